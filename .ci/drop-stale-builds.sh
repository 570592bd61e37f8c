#!/bin/sh
# Removes the builds in TREE if a compiler or library has been upgraded or removed since they were made.
# Ninja misses that, because a package's files keep the dates on which they were packed.
# Usage: drop-stale-builds.sh TREE RECORD
set -eu
export LC_ALL=C
tree=$1
record=$2

installed=$(dpkg-query -W -f '${db:Status-Status} ${binary:Package} ${Version}\n' \
    '*-dev' 'g++*' 'clang*' 'lld*' 'binutils' 'catch2' 'emscripten' 2>/dev/null | sed -n 's/^installed //p' | sort)
if [ ! -f "$record" ] || [ -n "$(echo "$installed" | comm -23 "$record" -)" ]; then
    echo "Nothing has been built with these versions of the compilers and libraries, so all is built afresh."
    # build-tidy stays, since tidy.py goes by the contents of files.
    rm -rf "$tree/build" "$tree/build-sanitize"
fi
echo "$installed" >"$record"
