#!/bin/bash
# Each check of the tree's shape passes a small sound tree, and fails at each kind of fault.
set -euo pipefail
scripts=$(cd "$(dirname "$0")/../../scripts" && pwd)
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

plant() {
    rm -rf "${tree:?}"/*
    mkdir -p "$tree"/{src/{core,view,games/{moon2,reef}/rules},web,docs,tests}
    printf 'GAME(moon2, "Moon 2")\nGAME(reef, "Coral Reef")\n' >"$tree/src/games/list.h"
    echo rover >"$tree/src/games/moon2/own-words.txt"
    printf 'typedef struct {\n    int x;\n} Rover; /* of Moon 2 */\n' >"$tree/src/games/moon2/rules/a.h"
    echo '#include "core/a.h" /* a rover, too */' >"$tree/src/games/reef/rules/a.c"
    echo 'typedef struct Dot Dot; /* controversy, DROVER */' | tee "$tree/src/core/a.h" >"$tree/src/view/a.h"
    echo '#include "core/a.h"' >"$tree/src/core/b.h"
    echo 'Moon 2 has a rover.' | tee "$tree/docs/a.txt" >"$tree/tests/a.c"
}

# Usage: fails CHECK FILE TEXT WHAT_IT_SAYS
fails() {
    local said
    plant
    mkdir -p "$(dirname "$tree/$2")"
    printf '%b\n' "$3" >>"$tree/$2"
    if said=$("$scripts/check-$1.sh" "$tree" 2>&1) || [[ $said != *"$4"* ]]; then
        echo "check-$1.sh did not say '$4' of '$3' in $2, but: $said" >&2
        exit 1
    fi
}

plant
for check in layers games type-names; do
    "$scripts/check-$check.sh" "$tree"
done

fails layers src/core/b.c '#include "view/a.h"' 'core may not include view'
fails layers src/games/reef/rules/b.c '#include "view/a.h"' 'may not include view'
fails layers src/attic/b.c '#include "core/a.h"' 'has no layer'
fails layers src/core/a.h '#include "core/b.h"' 'in a circle'

fails games src/view/b.c '#include "games/moon2/rules/a.h"' 'src/view/b.c:1: "moon2" belongs'
fails games src/games/reef/rules/b.c '#include "games/moon2/rules/a.h"' 'in src/games/moon2/'
fails games web/page.html '<p>Own CORAL REEF?</p>' 'in src/games/reef/'
fails games CMakeLists.txt 'set(moon-2 yes)' '"moon-2"'
for name in paint_rover_room ROVER_PITCH FirstRover RoverPlace rovers; do
    fails games src/view/b.c "int $name;" 'in src/games/moon2/'
done
fails games src/games/stray/module.c '' 'is not in src/games/list.h'

for type in 'typedef struct {\n    struct {\n    } in;\n} Rover;' 'typedef enum { A /* first */, B } Rover;' \
    'typedef int Rover[2];' 'typedef bool Rover(int a,\n int b);' 'typedef void (*Rover)(void);' \
    'struct Rover {\n};' '    typedef union {\n    } Rover;'; do
    fails type-names tests/b.c "$type" 'the type Rover is also defined at src/games/moon2/rules/a.h:3'
done
