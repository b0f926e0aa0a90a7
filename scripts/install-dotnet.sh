#!/usr/bin/env bash
# Installs the .NET SDK, for its C# compiler and its runtime, where test/csharp/toolchain.ts looks.
set -euo pipefail

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/pathloom/dotnet"
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
for dotnet in "${PATHLOOM_DOTNET:-}" "$prefix/lib/dotnet/dotnet" dotnet; do
  if [ -n "$("$dotnet" --list-sdks 2>/dev/null)" ]; then exit 0; fi
done

if ! command -v micromamba >/dev/null; then
  echo "No .NET SDK: install version 8 or later, or micromamba so that this script can." >&2
  exit 1
fi
micromamba create -y -p "$prefix" -c conda-forge dotnet-sdk=8
