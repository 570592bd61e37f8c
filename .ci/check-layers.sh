#!/bin/bash
# Checks that data flows one way through src/, and that each library stays where it belongs.
set -euo pipefail
cd "$(dirname "$0")/../src"

# A folder includes only itself and those before it.
layers=(geometry model rules solver embedded yaml scene report drawing figure editor fonts render page site handout project
    serve cli web)

# The start of a header's name, and the only folders that may include it.
declare -A homes=(
    [yaml-cpp/]="yaml"
    [pango/]="fonts render"
    [hb.h]="fonts"
    [utf8proc]="yaml"
    [fontconfig/]="fonts"
    [cairo]="fonts render"
    [gdk-pixbuf/]="render"
    [md4c]="page"
    [kainjow/]="site"
    [httplib]="serve"
    [CLI/]="cli"
    [fstream]="project"
    [fcntl.h]="project"
)

declare -A rank
for index in "${!layers[@]}"; do rank[${layers[index]}]=$index; done

status=0
fault() {
    echo "src/$file:$line: error: $1" >&2
    status=1
}

while IFS=: read -r file line text; do
    folder=${file%%/*}
    header=${text#*[\"<]}
    header=${header%%[\">]*}
    if [[ ! -v rank[$folder] ]]; then
        fault "$folder/ is not among the layers in .ci/check-layers.sh"
    elif [[ $text == *\"* ]]; then
        ((${rank[${header%%/*}]:-99} <= ${rank[$folder]})) || fault "$folder/ may not include $header"
    else
        for library in "${!homes[@]}"; do
            if [[ $header == "$library"* && " ${homes[$library]} " != *" $folder "* ]]; then
                fault "<$header> belongs in ${homes[$library]}"
            fi
        done
    fi
done < <(grep -rn --include='*.cpp' --include='*.h' '^#include' -- *)
exit "$status"
