#!/usr/bin/env bash
# Installs the Lua language server, which Debian lacks, where test/engines/programs.ts looks.
set -euo pipefail

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/pathloom/lua-language-server"
if [ -x "$prefix/bin/lua-language-server" ] || command -v lua-language-server >/dev/null; then exit 0; fi

if ! command -v micromamba >/dev/null; then
  echo "No lua-language-server: put it on PATH, or install micromamba so that this script can." >&2
  exit 1
fi
micromamba create -y -p "$prefix" -c conda-forge lua-language-server
