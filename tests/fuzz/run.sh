#!/bin/sh
# Runs each fuzzer in turn. What it learns and what it finds are kept under BUILD/corpus and BUILD/finds.
# Usage, from the top of the repository: run.sh BUILD SECONDS [NAME...]
set -eu

build=$1
seconds=$2
shift 2
[ $# -gt 0 ] || set -- lengths types placeholders yaml editions wording placements drawing links

mkdir -p "$build/finds"
for name in "$@"; do
    case $name in
        lengths | types | placeholders) seeds=tests/fuzz/seeds length=64 ;;
        links)
            echo "== $name"
            esbuild tests/fuzz/links_fuzz.js --bundle --platform=node --log-level=warning --outfile="$build/links_fuzz.cjs"
            node "$build/links_fuzz.cjs" "$seconds" "$build/finds"
            continue
            ;;
        wording) seeds=tests/fuzz/seeds length=1024 ;;
        editions) seeds="tests/fuzz/seeds src/scene/editions" length=4096 ;;
        *) seeds="tests/fuzz/seeds scenes" length=2048 ;;
    esac
    mkdir -p "$build/corpus/$name"
    echo "== $name"
    # shellcheck disable=SC2086 # Each word of $seeds is a folder.
    "$build/tests/fuzz/${name}_fuzz" -max_total_time="$seconds" -max_len="$length" -timeout=20 -verbosity=0 \
        -print_final_stats=1 -dict=tests/fuzz/words.dict -artifact_prefix="$build/finds/$name-" \
        "$build/corpus/$name" $seeds
done
