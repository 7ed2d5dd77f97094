#!/bin/bash
# Both shells complete every command and option, and the values that can be known.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"
mkdir -p "$XDG_DATA_HOME/flipscreen/games" zone
touch "$XDG_DATA_HOME/flipscreen/games/zebra.tap" zoo.tzx

# Each prints what Tab offers at the end of a line.
bash_offers() {
    bash -c 'source "$1"
             read -ra COMP_WORDS <<<"$2"
             [[ $2 == *" " ]] && COMP_WORDS+=("")
             COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
             _flipscreen flipscreen "${COMP_WORDS[-1]}"
             printf "%s\n" "${COMPREPLY[@]}"' - \
        "$prefix/share/bash-completion/completions/flipscreen" "$1"
}

zsh_offers() {
    zsh -f "$(dirname "$0")/offers.zsh" "$prefix"/share/zsh/* "$1"
}

for shell in bash zsh; do
    offers() {
        "${shell}_offers" "flipscreen $1" | sort -u
    }
    expect "$shell offers every command" "$commands" "$(offers "" | grep -xF "$commands")"
    for command in "" $commands; do
        expect "$shell offers the options of flipscreen $command" \
            "$(options_of ${command:+"$command"})" "$(offers "$command --")"
    done
    expect "$shell offers built-in worlds" belfry "$(offers bel)"
    expect "$shell offers the library and files" $'zebra\nzone\nzoo.tzx' "$(offers "run --seed 1 z")"
    expect "$shell offers the views" $'classic\ncrt\nenhanced' "$(offers "run belfry --view ")"
    expect "$shell offers the rules" $'alien8\naticatac\nknightlore' "$(offers "new ")"
    expect "$shell offers only folders for a folder" zone "$(offers "new alien8 z")"
    expect "$shell offers files after -o" zoo.tzx "$(offers "map belfry -o zoo")"
    expect "$shell offers nothing for a number" "" "$(offers "run --steps z")"
done
