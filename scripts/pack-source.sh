#!/bin/bash
# Writes the source that the GPL asks for beside a binary: this checkout as it stands, and Debian's
# source package of each library that other targets link statically.
# Usage: pack-source.sh FOLDER
set -euo pipefail
out=$(realpath "$1")
cd "$(dirname "$0")/.."

name=flipscreen-$(sed -n 's/^project(flipscreen VERSION \([^ ]*\).*/\1/p' CMakeLists.txt)-source
mapfile -t packages < <(basename --suffix=.cmake cmake/libraries/*.cmake)
sources=$(scripts/fetch-source.sh "${packages[@]}")

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$stage/$name"/{flipscreen,libraries}
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$stage/$name/flipscreen"
for package in "${packages[@]}"; do
    cp "$sources/$package.download"/* "$stage/$name/libraries"
done
tar --create --gzip --sort=name --owner=0 --group=0 --file "$out/$name.tar.gz" -C "$stage" "$name"
