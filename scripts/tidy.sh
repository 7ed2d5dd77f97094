#!/bin/bash
# Runs clang-tidy on C files, each as it is compiled: natively if it is, and else for its own
# target. One that asks whether it is on Windows is also read as it is there.
# Usage: tidy.sh NATIVE_BUILD WINDOWS_BUILD WASM_BUILD FILE...
set -euo pipefail
native=$1 windows=$2 wasm=$3
shift 3

compiles() {
    grep -qF "\"file\": \"$(realpath "$2")\"" "$1/compile_commands.json"
}

# Each line is the arguments of one run.
list_runs() {
    for file in "$@"; do
        if compiles "$windows" "$file" && { [[ $file == */windows/* ]] || grep -q _WIN32 "$file"; }; then
            echo "-p '$windows' --extra-arg=--target=x86_64-w64-mingw32 '$file'"
        elif ! compiles "$native" "$file" && ! compiles "$wasm" "$file"; then
            echo "No build compiles $file" >&2
            return 1
        fi
        if compiles "$native" "$file"; then
            echo "-p '$native' '$file'"
        elif compiles "$wasm" "$file"; then
            echo "-p '$wasm' '$file'"
        fi
    done
}

list_runs "$@" | xargs -L 1 -P "${JOBS:-$(nproc)}" clang-tidy --quiet --extra-arg=-fno-caret-diagnostics
