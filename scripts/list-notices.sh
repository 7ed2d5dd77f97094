#!/bin/bash
# Prints the licence of each library from build-library.sh that a linker's map names, and of each
# Debian package that is given.
# Usage: list-notices.sh MAP [PACKAGE]...
set -euo pipefail

notice() {
    printf '== %s ==\n\n' "$1"
    cat "$2"
    echo
}

while read -r folder; do
    name=${folder##*/}
    notice "${name%-*}" "$folder/NOTICE"
done < <(grep -oP '/[^(]*(?=/library\.a\()' "$1" | sort -u)
for package in "${@:2}"; do
    notice "$package" "/usr/share/doc/$package/copyright"
done
