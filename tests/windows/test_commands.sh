#!/bin/bash
# The command line of Windows. What it should give is taken from the native program.
# Usage: wine.sh PREFIX test_commands.sh NATIVE_PROGRAM WINDOWS_BUILD [PART_OF_A_NAME]
# shellcheck source=tests/windows/support.sh
source "$(dirname "$0")/support.sh"

results_and_binary_files_pass_through_a_pipe_as_they_do_natively() {
    local words=(run belfry --random --steps 200 --view classic --gif /dev/stdout)
    cmp <(flipscreen "${words[@]}" --wav a.wav 2>a.txt) <(native "${words[@]}" --wav b.wav 2>b.txt)
    cmp a.wav b.wav
    cmp a.txt b.txt
    cmp <(wine "$build/flipscreen.exe" --help) <(native --help)
    flipscreen run belfry --steps 1 --png NUL --gif nul >/dev/null
    expect_equal "$(ls -A)" "$(printf '%s\n' a.txt a.wav b.txt b.wav)"
}

every_command_works_in_a_long_path_with_any_letters() {
    local deep
    deep=$(printf 'очень длинное имя %s/' {1..16})мир
    local world
    world=$(windows_path "$PWD/$deep")
    flipscreen new alien8 "$world" >/dev/null
    native new alien8 same >/dev/null
    diff -r "$deep" same
    expect_equal "$(flipscreen info "$world\\world.yaml" --json)" "$(native info same --json)"
    expect_in "$(flipscreen check "$world\\")" "0 errors"
    expect_in "$(flipscreen solve "$world" -o "$world\\é.replay")" "outcome: won"
    expect_in "$(native run same --replay "$deep/é.replay")" "outcome: won"
    flipscreen map "$world" -o "$world\\_карта.png"
    native map same -o map.png
    cmp "$deep/_карта.png" map.png
    local models=$root/worlds/derelict/_models/blocks.yaml
    mkdir "$deep/art" same/art
    expect_equal "$(flipscreen sculpt "$models" -o "$world\\art\\a.png")" \
        "$(native sculpt "$models" -o same/art/a.png)"
}

a_member_of_a_zip_is_named_with_either_separator() {
    mkdir -p папка
    cp "$root/tests/hosts/methods.zip" 'папка/корабль é.zip'
    cmake -E tar cf игры.zip --format=zip папка
    local expected
    expected=$(native info 'папка/корабль é.zip' --json)
    expect_equal "$(flipscreen info '.\игры.zip#папка\корабль é.zip' --json)" "$expected"
    expect_equal "$(flipscreen info 'игры.zip#папка/корабль é.zip' --json)" "$expected"
}

a_refusal_names_the_path_as_it_was_typed_and_leaves_nothing() {
    expect_refusal 'C:\нет\é.tzx: cannot read it: No such file' flipscreen info 'C:\нет\é.tzx'
    expect_refusal 'нет\a.png: cannot write it' flipscreen map belfry -o 'нет\a.png'
    expect_refusal 'allows no such name' flipscreen map belfry -o 'a?.png'
    expect_refusal 'would overwrite é.png' flipscreen run belfry --steps 1 --png é.png --gif É.PNG
    expect_refusal 'cannot make it' flipscreen new alien8 'new\a|b'
    expect_equal "$(ls -A)" ""
}

a_folder_as_powershell_completes_it_is_found() {
    native new alien8 'my world' >/dev/null
    expect_in "$(flipscreen check '.\my world"')" "0 errors"
}

a_file_that_a_scanner_holds_is_awaited_and_never_harmed() {
    echo old >game.replay
    hold scan "$PWD/game.replay"
    expect_refusal "has it open" flipscreen run belfry --steps 9 --record game.replay
    expect_equal "$(cat game.replay)$(ls -A)" oldgame.replay

    flipscreen run belfry --steps 9 --record game.replay >/dev/null 9>&- &
    local writer=$!
    await has_written_draft
    let_go
    wait $writer
    expect_in "$(native run belfry --replay game.replay)" "steps: 9"
}

has_written_draft() { [[ $(find . -name '*.part' -size +0) ]]; }

above_every_folder_are_the_drives() {
    expect_equal "$(neighbour drives 'C:\a\é\b' | head -5)" "$(printf '%s\n' 'C:\a\é' 'C:\a' C:\\ '' C:\\)"
    expect_equal "$(neighbour drives '\\host\share\a\b' | head -3)" \
        "$(printf '%s\n' '\\host\share\a' \\\\host\\share\\ '')"
}

a_console_shows_any_letters_and_gets_the_exit_code() {
    local program
    cp "$build"/flipscreen.{exe,com} .
    for program in flipscreen flipscreen.exe; do
        printf '@%s info %%1\r\n@echo code=%%errorlevel%%\r\n@exit 0\r\n' $program >try.bat
        in_console "wine cmd /c try.bat нетé.tzx" </dev/null
        expect_in "$(cat console.txt)" нетé.tzx:
        expect_in "$(cat console.txt)" code=2
    done
}

steps_tried() { grep -oP 'steps tried: \K\d+'; }

control_c_cuts_a_search_short_and_its_best_is_written() {
    OMP_NUM_THREADS=1 in_console "wine '$build/flipscreen.com' solve derelict -o best.replay" \
        < <(await grep -qs ' s:' console.txt && printf '\3' && await test -e best.replay) || true
    (($(steps_tried <console.txt) < $(native solve derelict | steps_tried))) || fail "it went on"
    native run derelict --replay best.replay >/dev/null
}

run_tests \
    results_and_binary_files_pass_through_a_pipe_as_they_do_natively \
    every_command_works_in_a_long_path_with_any_letters \
    a_member_of_a_zip_is_named_with_either_separator \
    a_refusal_names_the_path_as_it_was_typed_and_leaves_nothing \
    a_folder_as_powershell_completes_it_is_found \
    a_file_that_a_scanner_holds_is_awaited_and_never_harmed \
    above_every_folder_are_the_drives \
    a_console_shows_any_letters_and_gets_the_exit_code \
    control_c_cuts_a_search_short_and_its_best_is_written
