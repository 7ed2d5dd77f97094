#!/bin/bash
# Writes the man page from the program's own help, so that the two cannot differ.
# Usage: manual.sh PROGRAM DATE PAGE TITLES
set -euo pipefail
program=$1

# Turns one --help into roff: its usage, summary, details and options, but not its list of commands.
describe() {
    "$program" "$@" --help | sed 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/' | awk '
        { while (sub(/`/, "\\fB")) sub(/`/, "\\fR") }
        /^Commands/ { listing = 1 }
        listing { next }
        sub(/^Usage: /, "") { print ".SS " $0; next }
        /^$/ { gap = 1; next }
        /^Options:/ { gap = 0; next }
        /^  \\-/ {
            value = $2 ~ /^[A-Z,]+$/ ? $2 : ""
            print ".TP\n\\fB" $1 "\\fR" (value ? " \\fI" value "\\fR" : "")
            sub("^  [^ ]+ +" value " *", "")
        }
        /^  [a-z]/ { print ".TP\n\\fB" $1 "\\fR"; sub(/^  [^ ]+ +/, "") }
        gap { print ".PP"; gap = 0 }
        { print }'
}

{
    cat <<END
.TH FLIPSCREEN 6 $2 "$("$program" --version)" Games
.SH NAME
flipscreen \- play $4 from your own copy, and worlds made for their rules
.SH SYNOPSIS
.B flipscreen
.RI [ COMMAND "] [" GAME "] [" OPTION ]...
.SH DESCRIPTION
END
    describe
    echo .SH COMMANDS
    for command in $("$program" --help | awk 'listing && /^  / { print $1 } /^Commands/ { listing = 1 }'); do
        describe "$command"
    done
    cat <<'END'
.SH EXIT STATUS
.TP
0
Done.
.TP
1
The answer is no: a mismatch, a world's errors, or no win found.
.TP
2
Bad usage, or a file that cannot be read or written.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/flipscreen/settings.yaml
The settings; under
.I ~/.config
if the variable is not set.
.TP
.I $XDG_DATA_HOME/flipscreen/games
The library of your copies; under
.I ~/.local/share
if the variable is not set.
.TP
.I $XDG_DATA_HOME/flipscreen/saves
The saved games, a file each.
.TP
.I $XDG_DATA_HOME/flipscreen/my\-worlds
The worlds that you have begun from the launcher, a folder each.
.SH SEE ALSO
The manual, in
.I share/doc/flipscreen
under the prefix that holds the program.
END
} >"$3.new"
mv "$3.new" "$3"
