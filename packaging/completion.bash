# shellcheck shell=bash
# Completion for flipscreen. Commands and options are read from the program's own help.

_flipscreen_offer() {
    local word
    for word in "$@"; do
        [[ $word == "$typed"* ]] && COMPREPLY+=("$word")
    done
    return 0
}

# What help shows in capitals: a value or an operand.
_flipscreen_value() {
    local names=("${XDG_DATA_HOME:-$HOME/.local/share}"/flipscreen/games/*) files
    [[ -e ${names[0]-} ]] || names=()
    names=("${names[@]##*/}")
    case $1 in
    VIEW) _flipscreen_offer classic enhanced crt ;;
    VOICE) _flipscreen_offer soft beeper ;;
    RULES) _flipscreen_offer @RULES@ ;;
    WORLD) _flipscreen_offer @BUILT_IN@ ;;
    GAME) _flipscreen_offer @BUILT_IN@ ;;&
    GAME | COPY) _flipscreen_offer "${names[@]%%.*}" ;;&
    GAME | COPY | FILE | DIR)
        mapfile -t files < <(compgen "$([[ $1 == DIR ]] && echo -d || echo -f)" -- "$typed")
        COMPREPLY+=("${files[@]}")
        ;;
    esac
}

_flipscreen() {
    local program=${1/#\~/$HOME} typed=${2//\\/} commands command=() help at=1 operand=0
    COMPREPLY=()
    mapfile -t commands < <("$program" --help 2>/dev/null | sed -n '/^Commands/,$s/^  \([^ ]*\).*/\1/p')
    if ((COMP_CWORD > 1)) && [[ " ${commands[*]} " == *" ${COMP_WORDS[1]} "* ]]; then
        command=("${COMP_WORDS[at++]}")
    fi
    help=$("$program" "${command[@]}" --help 2>/dev/null)

    for (( ; at < COMP_CWORD; at++)); do
        local word=${COMP_WORDS[at]/#-o/--output}
        if [[ $word != -* ]]; then
            operand=$((operand + 1))
        elif [[ $help =~ $'\n  '"$word "([A-Z,]+)' ' ]]; then
            [[ ${COMP_WORDS[at + 1]} == = ]] && at=$((at + 1))
            if ((++at >= COMP_CWORD)); then
                _flipscreen_value "${BASH_REMATCH[1]}"
                return
            fi
        fi
    done

    local words
    if [[ $typed == -* ]]; then
        mapfile -t words < <(sed -n 's/^  \(--[^ ]*\).*/\1/p' <<<"$help")
        _flipscreen_offer "${words[@]}"
        return
    fi
    ((COMP_CWORD == 1)) && _flipscreen_offer "${commands[@]}"
    read -ra words <<<"${help//[][]/}"
    _flipscreen_value "${words[2 + ${#command[@]} + operand]-}"
}

complete -o filenames -F _flipscreen flipscreen
