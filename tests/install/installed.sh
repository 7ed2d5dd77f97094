# shellcheck shell=bash
# Installs the build named by $1 into a folder that is then moved, and works in another beside it.
set -euo pipefail

sandbox=$(mktemp -d)
trap 'rm -rf "$sandbox"' EXIT
prefix=$sandbox/prefix
cmake --install "$1" --prefix "$sandbox/first" >/dev/null
mv "$sandbox/first" "$prefix"
mkdir "$sandbox/elsewhere"
cd "$sandbox/elsewhere"
export PATH=$prefix/bin:$PATH XDG_DATA_HOME=$sandbox/data LC_ALL=C

# expect SENTENCE EXPECTED FOUND
expect() {
    if [[ $2 != "$3" ]]; then
        printf 'Not so: %s\nexpected: %s\n   found: %s\n' "$1" "$2" "$3" >&2
        exit 1
    fi
    echo "ok: $1"
}

# What the sources define, whatever the help says.
sources=$(dirname "$0")/../../src
# shellcheck disable=SC2034 # for the tests that source this
commands=$(grep -rhoP '^const Command \K\w+(?=_command =)' "$sources/cli" | grep -vx play | sort)

options_of() {
    flipscreen "$@" --help | grep -oP '^  \K--[a-z-]+' | sort
}
