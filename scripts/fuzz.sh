#!/bin/bash
# Runs one fuzz target, seeded from the worlds in the tree and the copies in the game library.
# Its corpus, and any input that fails, stay under build/fuzz/.
# Usage: fuzz.sh copy|world|skin|recording SECONDS
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."

target=$1
corpus=build/fuzz/corpus/$target
mkdir -p "$corpus"

# A folder's files in a row, as fuzz/exercise.c splits them.
join_files() {
    find "$1" -name '_*' -prune -o \( -name '*.yaml' -o -name '*.png' \) -print | sort | while read -r file; do
        printf '\n\f\f%s\n' "${file#"$1"/}"
        cat "$file"
    done
}

case $target in
copy)
    originals=${FLIPSCREEN_ORIGINALS:-${XDG_DATA_HOME:-$HOME/.local/share}/flipscreen/games}
    for copy in "$originals"/*; do
        cp "$copy" "$corpus"
    done
    ;;
world)
    for folder in src/games/*/starter worlds/*; do
        join_files "$folder" >"$corpus/${folder//\//-}"
    done
    # The tutorial's worlds are small, and so are quickly tried.
    awk -v to="$corpus/tutorial-" '/^```/ { file = "" } file { print >file }
        /^# .*world.yaml/ && last == "```yaml" { file = to NR; printf "\n\f\fworld.yaml\n" >file }
        { last = $0 }' docs/worlds.md
    for rules in src/games/*/; do
        rules=$(basename "$rules")
        awk -v to="$corpus/mod-$rules-" -v rules="$rules" '/^```/ { file = "" } file { print >file }
            /^```yaml/ { file = to NR; printf "\n\f\fworld.yaml\nflipscreen: 1\nmod-of: %s\n", rules >file }
        ' docs/mods.md
    done
    ;;
skin)
    for folder in fuzz/skins/*; do
        cmake -E tar cf build/fuzz/seed.zip --format=zip "$folder"
        for world in 0 1 2; do
            seed=$corpus/${folder##*/}-$world
            { printf %s $world && join_files "$folder"; } >"$seed"
            { printf %s $world && cat build/fuzz/seed.zip; } >"$seed.zip"
        done
    done
    ;;
recording)
    for recording in worlds/*/win.replay; do
        { head -n 60 "$recording" && echo end; } >"$corpus/${recording//\//-}"
    done
    ;;
esac

exec "build/fuzz/fuzz/fuzz_$target" -max_total_time="$2" -timeout=20 -print_final_stats=1 \
    -artifact_prefix="build/fuzz/$target-" "$corpus"
