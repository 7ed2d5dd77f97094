#compdef flipscreen
# Commands and options are read from the program's own help.

local program=${~words[1]} line name
local -a commands command help specs match mbegin mend
local -a library=(${XDG_DATA_HOME:-$HOME/.local/share}/flipscreen/games/*(N:t))
library=(${(q)library%%.*})

# How to complete what help shows in capitals: a value or an operand.
local -A actions=(
    VIEW '(classic enhanced crt)'
    VOICE '(soft beeper)'
    RULES '(@RULES@)'
    WORLD '(@BUILT_IN@)'
    GAME "_alternative 'games:game:(@BUILT_IN@ $library)' files:file:_files"
    COPY "_alternative 'games:game:($library)' files:file:_files"
    FILE _files
    DIR '_files -/'
)

for line in ${(f)"$($program --help 2>/dev/null)"#*$'\n'Commands}; do
    [[ $line =~ '^  ([a-z-]+) [][A-Z. ]* ([A-Z][a-z].*)' ]] && commands+=("$match[1]:$match[2]")
done
if ((CURRENT > 2 && $commands[(I)${(b)words[2]}:*])); then
    command=($words[2])
    shift words
    ((CURRENT--))
elif ((CURRENT == 2)); then
    _describe -t commands command commands
fi

help=(${(f)"$($program $command --help 2>/dev/null)"})
for name in ${${=help[1]//[][]/}[3+$#command,-2]}; do
    specs+=(":${(L)name}:${actions[$name]:- }")
done
for line in $help; do
    [[ $line =~ '^  (--[a-z-]+) ([A-Z,]*) +(.*)' ]] || continue
    name=$match[2]
    line="[${match[3]//(#m)[][:]/\\$MATCH}]${name:+:${(L)name}:${actions[$name]:- }}"
    specs+=("$match[1]${name:+=}$line")
    [[ $match[1] == --output ]] && specs+=("-o+$line")
done
_arguments $specs
