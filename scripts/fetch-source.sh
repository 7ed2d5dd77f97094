#!/bin/bash
# Fetches and unpacks Debian's source packages, unless the user's cache has them, and prints the
# folder that has a folder for each. They come from the mirrors that apt uses; root is not needed.
# Usage: fetch-source.sh PACKAGE...
set -euo pipefail

sources=${XDG_CACHE_HOME:-$HOME/.cache}/flipscreen/sources
mkdir -p "$sources/.apt/lists/partial"
cd "$sources"
exec {lock}>.lock
flock "$lock"

apt=(apt-get -qq -o "Dir::Etc::SourceList=$sources/.apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$sources/.apt/lists" -o "Dir::Cache=$sources/.apt"
    -o "APT::Sandbox::User=$(id -un)")

for package in "$@"; do
    [[ ! -d $package ]] || continue
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Created-By: Packages' 'Component: main' | grep '/debian\(-security\)\?/ ' |
        sort -u >.apt/sources.list
    "${apt[@]}" update >&2
    rm -rf "$package.new" "$package.download"
    mkdir "$package.download"
    (cd "$package.download" && "${apt[@]}" source --download-only --only-source "$package" >&2)
    # apt has checked the files against the archive's signed lists.
    dpkg-source --no-check --no-copy -q --extract "$package.download"/*.dsc "$package.new" >&2
    mv "$package.new" "$package"
done
echo "$sources"
