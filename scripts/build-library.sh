#!/bin/bash
# Builds a library for another target by its recipe in cmake/libraries/, unless the user's cache has
# it, and prints the folder that it is in.
# Usage: build-library.sh TOOLCHAIN_FILE PACKAGE
set -euo pipefail
toolchain=$1
package=$2
scripts=$(dirname "$0")
recipes=$scripts/../cmake/libraries
unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS MAKEFLAGS MAKELEVEL DESTDIR

# A recipe may include the headers of other packages.
mapfile -t others < <(grep -oP '\{SOURCES\}/\K[\w-]+' "$recipes/$package.cmake")
sources=$("$scripts/fetch-source.sh" "$package" "${others[@]}")
digest=$(cat "$toolchain" "$recipes/CMakeLists.txt" "$recipes/$package.cmake" \
    "$sources/$package/debian/changelog" | sha256sum)
folder=$(dirname "$sources")/$(basename "$toolchain" .cmake)/$package-${digest:0:12}

mkdir -p "$(dirname "$folder")"
exec {lock}>"$folder.lock"
flock "$lock"
if [[ ! -d $folder ]]; then
    echo "Building $package in $folder" >&2
    work=$folder.work
    rm -rf "$work"
    if ! {
        cmake -S "$recipes" -B "$work" --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
            -DSOURCES="$sources" -DPACKAGE="$package" &&
            cmake --build "$work" --parallel "$(nproc)" &&
            cmake --install "$work" --prefix "$work/installed"
    } >"$folder.log" 2>&1; then
        cat "$folder.log" >&2
        exit 1
    fi
    mv "$work/installed" "$folder"
    rm -rf "$work" "$folder.log"
fi
echo "$folder"
