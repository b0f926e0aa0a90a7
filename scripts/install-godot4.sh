#!/usr/bin/env bash
# Gives the tests Godot 4, which Debian has only in its unstable release. The packages are unpacked
# into a cache folder, so the system gains none of them. Run `apt-get update` first.
set -euo pipefail

home=${XDG_CACHE_HOME:-$HOME/.cache}/pathloom/godot4
launcher=$home/godot4

for program in "${PATHLOOM_GODOT4:-}" "$(command -v godot4 || true)" "$launcher"; do
  if [ -x "$program" ] && version=$("$program" --headless --version); then
    echo "Godot $version is at $program"
    exit 0
  fi
done

# shellcheck disable=SC2016  # The variable is apt's own.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
if [ -z "$mirror" ]; then
  echo "apt knows no Debian mirror: run apt-get update, or set PATHLOOM_GODOT4 to a Godot 4." >&2
  exit 1
fi

# An apt of our own, which believes that nothing is installed, and so fetches every library too.
state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
chmod 755 "$state"
mkdir -p "$state"/{lists,archives}/partial "$state/no-sources"
touch "$state/status"
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
echo "deb [signed-by=$keyring] $mirror unstable main" > "$state/unstable.list"
cat > "$state/apt.conf" <<CONF
Dir::Etc { SourceList "$state/unstable.list"; SourceParts "$state/no-sources"; };
Dir::State { Lists "$state/lists"; Status "$state/status"; };
Dir::Cache "$state";
Debug::NoLocking "true";
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
CONF
apt-get -qq -c "$state/apt.conf" update
apt-get -qq -c "$state/apt.conf" install --yes --download-only --no-install-recommends godot

rm -rf "$home"
mkdir -p "$home/root"
find "$state/archives" -name '*.deb' -exec dpkg-deb --extract {} "$home/root" \;

# Godot needs a newer C library than the system's, so it is started by that library's own loader.
# The launcher comes last: an install that was cut short is done again.
cat > "$launcher" <<'LAUNCHER'
#!/bin/sh
root=$(dirname "$(readlink -f "$0")")/root
libraries=$root/usr/lib/$(uname -m)-linux-gnu
exec "$libraries"/ld-linux-* --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
LAUNCHER
chmod +x "$launcher"
echo "Godot $("$launcher" --headless --version) is at $launcher"
