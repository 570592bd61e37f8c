#!/bin/sh
# Times sponno beside its peers and prints the figures of docs/performance.md, then runs the other benchmarks.
# Usage: speed.sh SPONNO PEERS [BENCHMARK...]
set -eu
export LC_ALL=C

sponno=$(realpath "$1")
peers=$(realpath "$2")
released=$(realpath "$(dirname "$0")/../released/1.0/scenes")
shift 2
for tool in hyperfine neato fc-list pdfinfo /usr/bin/time; do
    if ! command -v "$tool" >/dev/null; then
        echo "speed.sh: $tool is missing; install hyperfine, graphviz, fontconfig, poppler-utils and time" >&2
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

# The arguments are sponno's.
peak_megabytes() {
    /usr/bin/time -f %M -o memory.txt "$sponno" "$@" --quiet 2>sponno.log || { cat sponno.log >&2; exit 1; }
    ratio "$(cat memory.txt)" 1024
}

kilobytes() {
    ratio "$(wc -c <"$1")" 1000
}

# Graphviz's start depends on how many fonts and rules for fonts a machine has. So it is given the least that will do:
# the two files that sponno reads, and a cache of them that is ready.
mkdir fonts
for weight in regular bold; do
    cp "$(fc-list --format='%{file}\n' "Liberation Sans:weight=$weight:slant=roman:width=normal" | sort | head -n 1)" fonts
done
echo "<fontconfig><dir>$work/fonts</dir><cachedir>$work/font-cache</cachedir></fontconfig>" >fonts.conf
few_fonts() (
    export FONTCONFIG_FILE="$work/fonts.conf"
    "$@"
)

# WORK BESIDE OURS THEIRS UNIT most|least TARGET
row() {
    awk -v work="$1" -v beside="$2" -v ours="$3" -v theirs="$4" -v unit="$5" -v bound="$6" -v target="$7" 'BEGIN {
        ratio = ours / theirs
        holds = bound == "most" ? ratio <= target : ratio >= target
        scale = unit == "ms" ? 1000 : 1
        figure = (unit == "times" ? "%.2f " : unit == "sheets" || unit == "kB" ? "%.0f " : "%.1f ") unit
        printf "| %s | %s | " figure " | " figure " | %.3f | at %s %s | %s |\n",
            work, beside, ours * scale, theirs * scale, ratio, bound, target, holds ? "holds" : "MISSES"
    }'
}

echo "$(nproc) cores of$(awk -F: '/model name/ { print $2; exit }' /proc/cpuinfo), with $(fc-list | wc -l) fonts"
echo
echo "| Work | Beside | sponno | Peer | Ratio | Target | Result |"
echo "|---|---|---|---|---|---|---|"

# The peers take turns, so that a slow spell of the machine falls on both.
render() {
    median --runs 1 --prepare "rm -rf svg" "'$sponno' render $* -o svg --quiet"
}
graphs() {
    few_fonts median --runs 1 --prepare "find graphs -name '*.svg' -delete" "neato -n -T$1 -O $(echo graphs/*.dot)"
}
cold_neato="neato -n -Tpdf graphs/010.dot -o neato.pdf"
for round in 1 2 3 4 5; do
    median --warmup 3 --runs 30 "'$sponno' render batch/010.yaml -o one.pdf --quiet" >"cold.round$round"
    few_fonts median --warmup 3 --runs 30 "$cold_neato" >"neato.round$round"
    median --warmup 3 --runs 30 "$cold_neato" >"neato_as_installed.round$round"
    render batch -j 1 >"outlines.round$round"
    graphs svg:cairo >"neato_outlines.round$round"
    render batch -j 1 --lettering text >"text.round$round"
    graphs svg >"neato_text.round$round"
done
for round in 1 2 3; do
    render thousand -j 1 >"one_job.round$round"
    render thousand -j 2 >"two_jobs.round$round"
    render hundred -j 1 >"hundred.round$round"
    median --runs 1 "'$peers' spin 1" >"one_spin.round$round"
    median --runs 1 "'$peers' spin 2" >"two_spins.round$round"
done
row "One scene to PDF, cold" "Graphviz, with this machine's fonts" "$(of cold)" "$(of neato_as_installed)" ms most 0.65
row "The same" "Graphviz, with two fonts" "$(of cold)" "$(of neato)" ms most 0.65
if command -v asy >/dev/null; then
    row "The same" "Asymptote" "$(of cold)" "$(median --runs 5 "asy -f pdf -o asymptote one.asy")" ms most 0.04
fi
row "500 scenes to SVG with outlines, -j 1" "neato -Tsvg:cairo" "$(of outlines)" "$(of neato_outlines)" ms most 1
row "The same with --lettering text" "neato -Tsvg" "$(of text)" "$(of neato_text)" ms most 3
row "Speed-up at -j 2" "a pure CPU loop's" "$(ratio "$(of one_job)" "$(of two_jobs)")" \
    "$(ratio "$(of one_spin)" "$(of two_spins)")" times least 0.85
row "Time for 1,000 scenes" "100 scenes" "$(of one_job)" "$(of hundred)" ms most 11
memory=$(peak_megabytes render thousand -o svg -j 1)
row "Memory for 1,000 scenes" "100 scenes" "$memory" "$(peak_megabytes render hundred -o svg -j 1)" MB most 1.5
row "The same" "a fixed limit" "$memory" 100 MB most 1

full=$(median --runs 1 --prepare "rm -rf site" "'$sponno' build thousand -o site --quiet")
# Moves the warband 3 mm, and back the next time.
printf '%s\n' 's/\[0, 0\]/[3, 0]/' t 's/\[3, 0\]/[0, 0]/' >nudge.sed
again=$(median --runs 7 --prepare "sed -i -f nudge.sed thousand/scene0500.yaml" "'$sponno' build thousand -o site --quiet")
row "Rebuild with one of 1,000 changed" "the full build" "$again" "$full" ms most 0.05

"$sponno" build "$released" -o pages --size fit --quiet 2>sponno.log || { cat sponno.log >&2; exit 1; }
find pages/figures -name '*.svg' -exec wc -c {} \; | awk '{ print $1 / 1000 }' >svg_sizes.round
row "rules.html" "a fixed limit" "$(kilobytes pages/rules.html)" 400 kB most 1
row "The median SVG, with outlines" "a fixed limit" "$(of svg_sizes)" 60 kB most 1
row "The spontaneous page's handout, --size fit" "a fixed limit" \
    "$(pdfinfo pages/handouts/spontaneous.pdf | awk '/^Pages:/ { print $2 }')" 5 sheets most 1
row "Memory to build a bound of 140 moves" "a fixed limit" "$(peak_megabytes build long -o long_site)" 100 MB most 1
row "Its page" "a fixed limit" "$(kilobytes long_site/index.html)" 2000 kB most 1

cd "$OLDPWD"
for benchmark in "$@"; do
    printf '\n%s\n' "$(basename "$benchmark")"
    "$benchmark"
done
