#!/bin/bash
# Checks that no two C files define a type of the same name. It reads them as clang-format has them.
# Usage: check-type-names.sh [CHECKOUT]
set -euo pipefail
cd "${1:-$(dirname "$0")/..}"

mapfile -t files < <(find . -name '*.[ch]' -not \( -path './.*' -o -path './build/*' \
    -o -path './node_modules/*' \) -printf '%P\n' | sort)

awk '
    # Each system defines the types of files/disk.h for itself, and a build has only one.
    function is_of_a_system(file) { return file ~ /\/(posix|windows|web)\/(disk|draft)\.c$/ }

    # Notes the last word of the text as the name of a type.
    function define(text, name) {
        match(text, /[A-Za-z_0-9]+$/)
        name = substr(text, RSTART)
        if (name in places && files[name] != FILENAME &&
            !(is_of_a_system(FILENAME) && is_of_a_system(files[name]))) {
            print FILENAME ":" FNR ": the type " name " is also defined at " places[name]
            status = 1
        } else {
            files[name] = FILENAME
            places[name] = FILENAME ":" FNR
        }
    }

    { gsub(/ *\/\*[^*]*(\*\/|$)/, ""); sub(/ __attribute__\(\(.*\)\)/, "") }
    closing != "" && index($0, closing) == 1 { closing = ""; sub(/[;[].*/, ""); define($0); next }
    /^(struct|union|enum) [A-Za-z_0-9]+ \{/ { define($2); next }
    !/^ *typedef / || (/^typedef struct [A-Za-z_0-9]+ [A-Za-z_0-9]+;/ && $3 ";" == $4) { next }
    /\{$/ { closing = substr($0, 1, index($0, "t") - 1) "} "; next }
    /\}/ { sub(/.*\} /, "") }
    { sub(/\(\*/, ""); sub(/[()[;].*/, ""); define($0) }
    END { exit status }
' "${files[@]}" >&2
