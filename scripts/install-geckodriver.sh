#!/usr/bin/env bash
# Installs Firefox's WebDriver, which Debian lacks, where test/browser/webdriver.ts looks.
set -euo pipefail

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/pathloom/geckodriver"
if [ -x "$prefix/bin/geckodriver" ] || command -v geckodriver >/dev/null; then exit 0; fi

if ! command -v micromamba >/dev/null; then
  echo "No geckodriver: put it on PATH, or install micromamba so that this script can." >&2
  exit 1
fi
micromamba create -y -p "$prefix" -c conda-forge geckodriver
