#!/bin/bash
# Checks that each folder of src/ includes only itself and the folders of earlier layers.
set -euo pipefail
cd "$(dirname "$0")/../src"

layers=(core iso "alien8 aticatac" view game play atlas files folder sculpt original library api
    "app libretro" cli)

declare -A depth
for layer in "${!layers[@]}"; do
    for folder in ${layers[layer]}; do
        depth[$folder]=$layer
    done
done

status=0
for folder in */; do
    folder=${folder%/}
    if [[ ! -v depth[$folder] ]]; then
        echo "src/$folder has no layer; give it one in $0" >&2
        status=1
        continue
    fi
    while IFS=: read -r file line text; do
        used=${text#*\"}
        used=${used%%/*}
        if [[ $used != "$folder" ]] && ((${depth[$used]:-${#layers[@]}} >= ${depth[$folder]})); then
            echo "src/$file:$line: $folder may not include $used, which is not an earlier layer" >&2
            status=1
        fi
    done < <(grep --recursive --line-number '^# *include "[^"]*/' "$folder")
done
exit "$status"
