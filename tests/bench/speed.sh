#!/bin/sh
# Times sponno beside its peers and prints the table of docs/performance.md, then runs the other benchmarks.
# Usage: speed.sh SPONNO PEERS [BENCHMARK...]
set -eu
export LC_ALL=C

sponno=$(realpath "$1")
peers=$(realpath "$2")
shift 2
for tool in hyperfine neato asy /usr/bin/time; do
    if ! command -v "$tool" >/dev/null; then
        echo "speed.sh: $tool is missing; install hyperfine, graphviz, asymptote and time" >&2
        exit 2
    fi
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$peers" inputs .

# Prints the median seconds of a command. The arguments are hyperfine's.
median() {
    hyperfine -N --style none --export-csv times.csv "$@" >hyperfine.log 2>&1 || { cat hyperfine.log >&2; exit 1; }
    awk -F, 'NR == 2 { print $(NF - 4) }' times.csv
}

# Prints the median of the rounds of one measurement.
of() {
    sort -g "$1".round* | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'
}

ratio() {
    awk -v a="$1" -v b="$2" 'BEGIN { print a / b }'
}

peak_megabytes() {
    /usr/bin/time -f %M -o memory.txt "$sponno" render "$1" -o svg -j 1 --quiet
    ratio "$(cat memory.txt)" 1024
}

# WORK BESIDE OURS THEIRS UNIT most|least TARGET
row() {
    awk -v work="$1" -v beside="$2" -v ours="$3" -v theirs="$4" -v unit="$5" -v bound="$6" -v target="$7" 'BEGIN {
        ratio = ours / theirs
        holds = bound == "most" ? ratio <= target : ratio >= target
        scale = unit == "ms" ? 1000 : 1
        figure = (unit == "times" ? "%.2f " : "%.1f ") unit
        printf "| %s | %s | " figure " | " figure " | %.3f | at %s %s | %s |\n",
            work, beside, ours * scale, theirs * scale, ratio, bound, target, holds ? "holds" : "MISSES"
    }'
}

echo "$(nproc) cores of$(awk -F: '/model name/ { print $2; exit }' /proc/cpuinfo)"
echo
echo "| Work | Beside | sponno | Peer | Ratio | Target | Result |"
echo "|---|---|---|---|---|---|---|"

# The peers take turns, so that a slow spell of the machine falls on both.
render() {
    median --runs 1 --prepare "rm -rf svg" "'$sponno' render $1 -o svg -j $2 --quiet"
}
for round in 1 2 3 4 5; do
    median --warmup 3 --runs 30 "'$sponno' render one.yaml -o one.pdf --quiet" >"cold.round$round"
    median --warmup 3 --runs 30 "neato -n -Tpdf one.dot -o neato.pdf" >"neato.round$round"
    median --runs 1 "asy -f pdf -o asymptote one.asy" >"asymptote.round$round"
    rm -rf bare
    "$peers" bare bare >"bare.round$round"
    render thousand 1 >"one_job.round$round"
    render thousand 2 >"two_jobs.round$round"
    render hundred 1 >"hundred.round$round"
    median --runs 1 "'$peers' spin 1" >"one_spin.round$round"
    median --runs 1 "'$peers' spin 2" >"two_spins.round$round"
done
row "One scene to PDF, cold" "Graphviz" "$(of cold)" "$(of neato)" ms most 0.65
row "The same" "Asymptote" "$(of cold)" "$(of asymptote)" ms most 0.04
row "1,000 scenes to SVG, -j 1" "bare Cairo and Pango" "$(of one_job)" "$(of bare)" ms most 2
row "Speed-up at -j 2" "a pure CPU loop's" "$(ratio "$(of one_job)" "$(of two_jobs)")" \
    "$(ratio "$(of one_spin)" "$(of two_spins)")" times least 0.85
row "Time for 1,000 scenes" "100 scenes" "$(of one_job)" "$(of hundred)" ms most 11
memory=$(peak_megabytes thousand)
row "Memory for 1,000 scenes" "100 scenes" "$memory" "$(peak_megabytes hundred)" MB most 1.5
row "The same" "a fixed limit" "$memory" 100 MB most 1

full=$(median --runs 2 --prepare "rm -rf site" "'$sponno' build thousand -o site --quiet")
# Moves the warband 3 mm, and back the next time.
printf '%s\n' 's/\[0, 0\]/[3, 0]/' t 's/\[3, 0\]/[0, 0]/' >nudge.sed
again=$(median --runs 7 --prepare "sed -i -f nudge.sed thousand/scene0500.yaml" "'$sponno' build thousand -o site --quiet")
row "Rebuild with one of 1,000 changed" "the full build" "$again" "$full" ms most 0.05

cd "$OLDPWD"
for benchmark in "$@"; do
    printf '\n%s\n' "$(basename "$benchmark")"
    "$benchmark"
done
