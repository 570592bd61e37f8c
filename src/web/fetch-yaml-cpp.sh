#!/bin/sh
# Unpacks the source of the yaml-cpp that apt offers into FOLDER, since it has to be compiled again for the browser.
# It needs no root, and leaves the system's own lists of packages alone.
# Usage: fetch-yaml-cpp.sh FOLDER
set -eu

folder=$1
[ ! -f "$folder/include/yaml-cpp/yaml.h" ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Unpack the source of yaml-cpp 0.7 or later as $folder, and run make web again." >&2
    exit 2
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/none"

# Each line of apt-cache madison ends "| ADDRESS SUITE/COMPONENT ARCHITECTURE Packages".
origins() { apt-cache "$@" madison libyaml-cpp-dev | sed -n 's,.*| \([^ ]*\) \([^ ]*\)/\([^ /]*\) .*Packages$,deb-src \1 \2 \3,p'; }
private="-o Dir::State::Lists=$work/lists -o Dir::Cache=$work -o APT::Sandbox::User=$(id -un)"
origins >"$work/sources.list"
# shellcheck disable=SC2086 # Each word is an option.
if [ ! -s "$work/sources.list" ]; then
    # A container often comes with its lists of packages removed.
    apt-get -qq $private update || true
    origins $private >"$work/sources.list"
fi
private="$private -o Dir::Etc::SourceList=$work/sources.list -o Dir::Etc::SourceParts=$work/none"
# shellcheck disable=SC2086
(cd "$work" && apt-get -qq $private update && apt-get -qq $private source --download-only yaml-cpp)

mkdir -p "$folder"
tar -xf "$work"/yaml-cpp_*.orig.tar.* -C "$folder" --strip-components=1
