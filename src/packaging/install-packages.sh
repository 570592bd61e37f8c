#!/bin/sh
# Installs whichever packages of the named sets in packages.txt are missing.
# Usage: install-packages.sh SET...
set -eu

list="$(dirname "$0")/packages.txt"
wanted=""
for set in "$@"; do
    packages=$(sed -n "s/^$set: *//p" "$list" | tr '\n' ' ')
    [ -n "$packages" ] || { echo "There is no set of packages called $set in $list." >&2; exit 2; }
    wanted="$wanted $packages"
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    missing=""
    for program in c++ cmake ninja pkg-config; do
        command -v "$program" >/dev/null || missing="$missing $program"
    done
    for library in cairo pangocairo fontconfig glib-2.0 gdk-pixbuf-2.0 yaml-cpp md4c md4c-html fmt libxxhash libutf8proc; do
        pkg-config --exists "$library" 2>/dev/null || missing="$missing $library"
    done
    echo "There is no apt here, so nothing is installed for you. On Debian 12 this work needs:$wanted" >&2
    [ -z "$missing" ] || { echo "Install these, which are missing, and run make again:$missing" >&2; exit 2; }
    exit 0
fi

missing=""
for package in $wanted; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" -eq 0 ]; then
    echo "Installing with apt-get:$missing"
    as_root() { "$@"; }
elif command -v sudo >/dev/null; then
    echo "Installing with sudo apt-get, which may ask for your password:$missing"
    as_root() { sudo "$@"; }
else
    echo "Some packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
    exit 2
fi
# One broken source of packages need not stop an install from the others.
as_root apt-get -q update || echo "Not every list of packages could be refreshed; going on with those at hand." >&2
# shellcheck disable=SC2086 # Each word is a package.
as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 --no-install-recommends \
    install $missing
