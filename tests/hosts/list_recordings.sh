#!/bin/bash
# Prints GAME, RECORDING, HASH and KIND, with tabs between, for each line of recordings.txt that can
# be played here. GAME is a built-in world's name, or the full path of a folder, a zip or a copy.
# Usage: list_recordings.sh NATIVE_PROGRAM
set -euo pipefail
shopt -s nullglob
root=$(realpath "$(dirname "$0")/../..")
originals=${FLIPSCREEN_ORIGINALS:-${XDG_DATA_HOME:-$HOME/.local/share}/flipscreen/games}

declare -A copies
for copy in "$originals"/*; do
    rules=$("$1" info "$copy" 2>/dev/null | sed -n 's/^rules: //p') || continue
    copies[$rules]=$(realpath "$copy")
done

grep -v '^#' "$root/tests/hosts/recordings.txt" | while read -r kind game recording hash; do
    if [[ $kind == starter ]]; then
        game=$root/src/games/$game/starter
    elif [[ $kind == zip ]]; then
        game=$root/tests/hosts/$game.zip
    elif [[ $kind == original && -v copies[$game] ]]; then
        game=${copies[$game]}
    elif [[ $kind == original ]]; then
        echo "no copy of $game in $originals; see FLIPSCREEN_ORIGINALS" >&2
        continue
    fi
    printf '%s\t%s\t%s\t%s\n' "$game" "$root/$recording" "$hash" "$kind"
done
