#!/bin/bash
# A command ends each recording in the state that recordings.txt gives.
# Usage: test_same_hash.sh NATIVE_PROGRAM COMMAND...     with GAME and RECORDING among its words
set -euo pipefail
list=$("$(dirname "$0")/list_recordings.sh" "$1")
shift

XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -rf "$XDG_DATA_HOME"' EXIT

passed=0
failed=0
while IFS=$'\t' read -r game recording hash _; do
    command=()
    for word in "$@"; do
        case $word in
        GAME) command+=("$game") ;;
        RECORDING) command+=("$recording") ;;
        *) command+=("$word") ;;
        esac
    done
    if said=$("${command[@]}" </dev/null) && [[ $hash && $said == *"$hash"* ]]; then
        ((++passed))
    else
        ((++failed))
        echo "$recording should end at $hash, but: $said" >&2
    fi
done <<<"$list"
echo "$passed passed, $failed failed"
((failed == 0))
