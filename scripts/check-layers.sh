#!/bin/bash
# Checks that each folder of src/ includes only itself and the folders of earlier layers,
# and that no headers include each other in a circle.
# Usage: check-layers.sh [CHECKOUT]
set -euo pipefail
cd "${1:-$(dirname "$0")/..}/src"

layers=(core filmation/rules games/rules view game play atlas solve files folder sculpt original
    library api shell editor hosts cli)

declare -A depth
for layer in "${!layers[@]}"; do
    for folder in ${layers[layer]}; do
        depth[$folder]=$layer
    done
done

# Sets `layer` for a path under src/. Each part of a game is in the layer of its framework.
find_layer() {
    local first second third
    IFS=/ read -r first second third _ <<<"$1"
    case $first in
    games) layer=${third/#rules/games/rules} ;;
    filmation) layer=${second/#rules/filmation/rules} ;;
    *) layer=$first ;;
    esac
    layer=${layer/format/folder}
}

status=0
while IFS=: read -r file line text; do
    # The list is for any layer, a module has a table for each, and a benchmark is above them all.
    [[ $text == *\"games/list.h\" || $file == games/*/module.c || $file == games/*/bench/* ]] &&
        continue
    find_layer "$file"
    own=$layer
    find_layer "${text#*\"}"
    if [[ ! -v depth[$own] ]]; then
        echo "src/$file has no layer; give it one in $0" >&2
        status=1
    elif [[ $layer != "$own" ]] && ((${depth[$layer]:-${#layers[@]}} >= ${depth[$own]})); then
        echo "src/$file:$line: $own may not include $layer, which is not an earlier layer" >&2
        status=1
    fi
done < <(grep --recursive --line-number '^# *include "[^"]*/' -- *)

# tsort names the headers of each circle.
if ! grep --recursive --include='*.h' --only-matching '^# *include "[^"]*"' . |
    sed 's|^\./||; s|:.*"\(.*\)"| \1|' | tsort >/dev/null; then
    echo "these headers of src/ include each other in a circle" >&2
    status=1
fi
exit "$status"
