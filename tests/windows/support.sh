# shellcheck shell=bash
# For scripts that wine.sh runs with NATIVE_PROGRAM and WINDOWS_BUILD. Each test is a function, and
# starts in an empty folder with an empty profile.
set -Eeuo pipefail
trap '((BASH_SUBSHELL)) || echo "${BASH_SOURCE[0]}:$LINENO: a command failed" >&2' ERR
native=$1
build=$2
only=${3:-}
# shellcheck disable=SC2034 # for the tests
root=$(realpath "$(dirname "$0")/../..")
profile=$WINEPREFIX/drive_c/users/$(id -un)
data=$profile/AppData/Roaming/Flipscreen
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# As a terminal finds it.
flipscreen() { wine "$build/flipscreen.com" "$@"; }
neighbour() { wine "$build/tests/windows/neighbour.exe" "$@"; }

# The native program, on the profile's games and saves.
native() {
    ln -sfn "$data" "$scratch/flipscreen"
    XDG_DATA_HOME=$scratch "$native" "$@"
}

# Runs a command in a terminal, which Wine makes a console of. What that shows goes to console.txt.
# A shell that stayed would hear Ctrl+C too, and might give its own exit code.
in_console() {
    SHELL=/bin/sh script --flush --quiet --return \
        --command "stty columns 200 rows 50; exec $1" console.txt >/dev/null
}

windows_path() { echo "Z:${1//\//\\}"; }

fail() {
    echo "$*" >&2
    exit 1
}

expect_equal() { [[ $1 == "$2" ]] || fail "expected '$2', not '$1'"; }
expect_in() { [[ $1 == *"$2"* ]] || fail "expected '$2' in '$1'"; }

# Usage: expect_refusal WORDS COMMAND...
expect_refusal() {
    local said code=0
    said=$("${@:2}" 2>&1 >/dev/null) || code=$?
    expect_equal $code 2
    expect_in "$said" "$1"
}

# Runs a command until it succeeds, for a minute at most.
await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.1
    done
}

# Usage: hold scan|lock PATH; ...; let_go. What starts meanwhile must close descriptor 9.
hold() {
    rm -f "$scratch/held"
    exec 9> >(neighbour "$1" "$(windows_path "$2")" >"$scratch/held")
    holding=$!
    await test -s "$scratch/held"
}

let_go() {
    exec 9>&-
    wait "$holding"
}

run_tests() {
    local test
    for test; do
        [[ $test == *"$only"* ]] || continue
        echo "$test"
        rm -rf "$data" "$profile/Pictures/Flipscreen" "$scratch/Игры é 日本"
        mkdir "$scratch/Игры é 日本"
        cd "$scratch/Игры é 日本"
        "$test"
    done
}
