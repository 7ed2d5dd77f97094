#!/bin/bash
# The installed files work where they are, with nothing from the checkout.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"
read -ra flags <<<"${CFLAGS-}"

installed() {
    find "$prefix" -name "$1"
}

exports() {
    nm --dynamic --defined-only --format=just-symbols "$1" | sort
}

expect "the program plays a built-in world" 1 \
    "$(flipscreen run belfry --random --steps 500 --png screen.png --json | grep -c state_hash)"
expect "it has the files to start a world from" "" \
    "$(flipscreen new aticatac mine --like belfry >/dev/null && flipscreen info mine >/dev/null || echo no)"

library=$(installed libflipscreen.so)
expect "the library exports what its header declares, and nothing else" \
    "$(grep -oP '^\w.*?\Kflip_\w+(?=\()' "$prefix/include/flipscreen.h" | sort)" "$(exports "$library")"
expect "the library has a soname" libflipscreen.so.0 \
    "$(objdump -p "$library" | awk '$1 == "SONAME" { print $2 }')"
expect "the library does not need SDL" "" "$(ldd "$library" | grep -i sdl)"
expect "nothing looks for libraries in the build" "" \
    "$(objdump -p "$library" "$prefix/bin/flipscreen" | grep -E 'R(UN)?PATH')"

examples=$prefix/share/doc/flipscreen/examples
export PKG_CONFIG_PATH=${library%/*}/pkgconfig
expect "pkg-config has the program's version" "$(flipscreen --version)" \
    "flipscreen $(pkg-config --modversion flipscreen)"
read -ra found < <(pkg-config --cflags --libs flipscreen)
"${CC:-cc}" "${flags[@]}" -std=c99 -pedantic -Wall -Wextra -Werror "$examples/look_ahead.c" \
    "${found[@]}" -o look_ahead
LD_LIBRARY_PATH=${library%/*} ./look_ahead >by_pkg_config.ppm
expect "the example, built with pkg-config, draws a room" "P3 256 192 255, 49153 lines, colourful" \
    "$(head -n 1 by_pkg_config.ppm), $(wc -l <by_pkg_config.ppm) lines, $(
        (($(sort -u by_pkg_config.ppm | wc -l) > 20)) && echo colourful)"
cmake -S "$examples" -B build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build build >/dev/null
expect "built with CMake, it draws the same" "$(cksum <by_pkg_config.ppm)" "$(build/look_ahead | cksum)"

core=$(installed flipscreen_libretro.so)
if [[ $core ]]; then
    expect "the core exports libretro's 25 functions, and nothing else" "25 25" \
        "$(exports "$core" | grep -c ^retro_) $(exports "$core" | wc -l)"
    expect "the core's description is whole" 0 "$(grep -c @ "$(installed flipscreen_libretro.info)")"
fi

entry=$prefix/share/applications/flipscreen.desktop
expect "the desktop entry is valid" "" "$(desktop-file-validate "$entry" 2>&1)"
expect "its icon is there" "$prefix/share/icons/hicolor/scalable/apps/flipscreen.svg" \
    "$(installed "$(sed -n 's/^Icon=//p' "$entry").svg")"

page=$prefix/share/man/man6/flipscreen.6.gz
expect "the man page is sound" "" "$(mandoc -T lint -W warning "$page" 2>&1)"
for command in "" $commands; do
    expect "the man page has the options of flipscreen $command" "$(options_of ${command:+"$command"})" \
        "$(zcat "$page" | sed 's/\\-/-/g' | sed -n "/^\.SS flipscreen ${command:-\\[GAME]} /,/^\.S[SH]/p" |
            grep -A 1 '^\.TP' | grep -oP '^\\fB\K--[a-z-]+' | sort)"
done
