#!/bin/bash
# The zips for Windows and ARM hold what a player needs, and need only their system's own libraries.
# Usage: test_archives.sh NATIVE_BUILD
set -euo pipefail
export LC_ALL=C
build=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: expect WHAT WORDS COMMAND...
expect() {
    local said
    said=$("${@:3}" | sort -u | xargs)
    [[ $said == "$2" ]] || { echo "$1: expected '$2', but found '$said'" >&2 && exit 1; }
}

enter_zip() {
    mkdir "$scratch/$1" && cd "$scratch/$1"
    cpack --config "$build/$1/CPackConfig.cmake" -B . >/dev/null
    cmake -E tar xf ./*.zip
    cd flipscreen-*/
}

foreign_dlls() {
    x86_64-w64-mingw32-objdump -p flipscreen.exe flipscreen.com libretro/*.dll |
        awk '/DLL Name/ && $3 !~ /^lib|^SDL|^zlib/ { print "system" } /DLL Name: (lib|SDL|zlib)/'
}

needed_on_arm() {
    aarch64-linux-gnu-objdump -p libretro/*.so | awk '$1 == "NEEDED" && !/ld-linux/ { print $2 }'
}

papers="LICENSE.txt NOTICES.txt README.txt"
notices=(sed -n 's/^== \(.*\) ==$/\1/p' NOTICES.txt)

enter_zip windows
expect "files for Windows" \
    "$papers flipscreen.com flipscreen.exe flipscreen_libretro.dll flipscreen_libretro.info" \
    find . -type f -printf '%f\n'
expect "libraries on Windows" system foreign_dlls
expect "notices for Windows" "bzip2 cjson giflib libarchive libsdl2 libspng libyaml libzstd \
mingw-w64-common wasi-libc xz-utils z80ex zlib" "${notices[@]}"

enter_zip arm
expect "files for ARM" "$papers flipscreen_libretro.info flipscreen_libretro.so" \
    find . -type f -printf '%f\n'
expect "libraries on ARM" "libc.so.6 libm.so.6" needed_on_arm
expect "notices for ARM" "bzip2 libarchive libspng libyaml libzstd xz-utils z80ex zlib" "${notices[@]}"
