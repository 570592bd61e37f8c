#!/bin/bash
# Unpacks into FOLDER the source of the libraries that have to be compiled again for the browser, as apt offers them.
# It needs no root, and leaves the system's own lists of packages alone.
# Usage: fetch-sources.sh FOLDER
set -euo pipefail

folder=$1
missing=()
for library in fmtlib utf8proc yaml-cpp; do
    [ -d "$folder/$library" ] || missing+=("$library")
done
[ ${#missing[@]} -gt 0 ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Unpack the source of ${missing[*]} under those names in $folder, and try again." >&2
    exit 2
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/none" "$folder"
private=(-o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")

# The places that the libraries' own packages come from. Each line ends "| ADDRESS SUITE/COMPONENT MACHINE Packages".
origins() {
    apt-cache "$@" madison libfmt-dev libutf8proc-dev libyaml-cpp-dev |
        sed -n 's,.*| \([^ ]*\) \([^ ]*\)/\([^ /]*\) .*Packages$,deb-src \1 \2 \3,p' | sort -u
}
origins >"$work/sources.list"
if [ ! -s "$work/sources.list" ]; then
    # A container often comes with its lists of packages removed.
    apt-get -qq "${private[@]}" update || echo "Going on with the lists that could be fetched." >&2
    origins "${private[@]}" >"$work/sources.list"
fi
private+=(-o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none")
apt-get -qq "${private[@]}" update
(cd "$work" && apt-get -qq "${private[@]}" source --download-only "${missing[@]}")

for library in "${missing[@]}"; do
    mkdir "$work/$library"
    tar -xf "$work/$library"_*.orig.tar.?z -C "$work/$library" --strip-components=1 --no-same-owner
    mv "$work/$library" "$folder"
done
