#!/bin/bash
# The window of Windows, on an X server of its own. The native program reads what it saves.
# Usage: wine.sh PREFIX test_window.sh NATIVE_PROGRAM WINDOWS_BUILD [PART_OF_A_NAME]
# shellcheck source=tests/windows/support.sh
source "$(dirname "$0")/support.sh"

Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
xvfb=$!
trap 'wineserver --kill; kill $xvfb; rm -rf "$scratch"' EXIT
await test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software
# Wine's desktop stays on the display that it began on.
wineserver --kill
wineserver --wait
wineserver --persistent
wine cmd /c exit

windows_named() { xdotool search --onlyvisible --name "$1" || true; }
has_windows() { (($(windows_named "$1" | wc -l) == $2)); }

# Wine takes up a window that has lost the focus only when it is clicked.
focus() { xdotool windowraise "$1" windowfocus --sync "$1" mousemove --window "$1" 2 2 click 1; }

# Starts the program, and sets `program` and `window`. Usage: start TITLE [WORD]...
start() {
    local before
    before=$(windows_named "$1")
    wine "$build/flipscreen.exe" "${@:2}" 2>>told.txt 9>&- &
    program=$!
    await has_windows "$1" $(($(wc -w <<<"$before") + 1))
    window=$(windows_named "$1" | grep -vxF "${before:-none}")
    xdotool windowfocus --sync "$window"
}

press() {
    local key
    for key; do xdotool keydown "$key" sleep 0.15 keyup "$key" sleep 0.15; done
}

# The steps of each game and branch, the latest first.
saved_steps() { native saves | grep -v 'Quick save' | grep -oP '\d+(?= steps)' || true; }
has_games() { (($(saved_steps | wc -l) == $1)); }
has_passed() { (($(saved_steps | head -1) + 0 > $1)); }
has_mark() { [[ $(native saves) == *"Quick save"* ]]; }

# Presses whatever leads on, through any title or text, until a condition holds.
play_until() { "$@" || { press Return Right && false; }; }

close_window() {
    wine taskkill /im flipscreen.exe >/dev/null
    wait "$program"
}

expect_whole_saves() {
    local save
    for save in "$data"/saves/*; do native run belfry --replay "$save" >/dev/null; done
    expect_equal "$(find "$data" -name '*.part')" ""
}

a_game_is_played_saved_and_continued_after_quitting() {
    start Flipscreen
    await play_until has_passed 0
    press F6 F12
    await has_mark
    await compgen -G "$profile/Pictures/Flipscreen/*.png" >/dev/null
    close_window
    local steps
    steps=$(saved_steps)
    expect_in "$(flipscreen saves)" '\AppData\Roaming\Flipscreen\saves\belfry-'

    start Flipscreen
    await play_until has_passed "$steps"
    close_window
    has_games 1
    expect_whole_saves
}

two_windows_on_one_game_branch() {
    start Belfry belfry
    await play_until has_passed 0
    close_window
    start Flipscreen
    local first=$window first_program=$program
    await play_until has_windows Belfry 1
    press Escape
    start Flipscreen
    await play_until has_passed $(($(saved_steps) + 100))
    focus "$first"
    await play_until has_games 2
    close_window
    wait "$first_program"
    expect_whole_saves
}

logging_off_saves_the_last_step() {
    start Belfry belfry --record é.replay
    await play_until has_passed 0
    wine wineboot --end-session
    wait "$program"
    expect_in "$(native run belfry --replay é.replay)" "steps: $(saved_steps)"$'\n'
}

control_c_in_its_terminal_saves_the_last_step() {
    in_console "wine '$build/flipscreen.com' belfry --record é.replay" \
        < <(await test -e played && printf '\3' && await test -e é.replay) &
    await has_windows Belfry 1
    xdotool windowfocus --sync "$(windows_named Belfry)"
    await play_until has_passed 0
    touch played
    wait $!
    expect_in "$(native run belfry --replay é.replay)" "steps: $(saved_steps)"$'\n'
}

has_draft() { [[ $(find "$data/saves" -name '*.part' -size +0) ]]; }

a_kill_in_the_middle_of_saving_leaves_the_earlier_save() {
    start Belfry belfry
    await play_until has_passed 0
    hold scan "$(echo "$data"/saves/*.save)"
    local steps
    steps=$(saved_steps)
    await play_until has_draft
    kill -KILL "$program"
    wait "$program" 2>/dev/null || true
    let_go
    expect_equal "$(saved_steps)" "$steps"
    start Flipscreen
    await play_until has_passed "$steps"
    close_window
    expect_whole_saves
}

a_save_waits_for_the_lock_and_is_made_when_that_is_free() {
    mkdir -p "$data/saves"
    hold lock "$data/saves"
    start Belfry belfry
    await play_until grep -q 'keeps it locked' told.txt
    has_games 0
    let_go
    await has_games 1
    close_window
}

a_world_dropped_on_the_window_or_the_icon_plays() {
    native new aticatac мир >/dev/null
    sed -i 's/^title: .*/title: Dropped/' мир/world.yaml
    start Flipscreen
    neighbour drop "$(windows_path "$PWD/мир")"
    await play_until has_windows Dropped 1
    close_window

    neighbour click "\"$(windows_path "$build/flipscreen.exe")\" \"$(windows_path "$PWD/мир")\"" &
    program=$!
    await has_windows Dropped 1
    close_window
}

a_double_click_that_fails_says_so_in_a_box() {
    neighbour click "\"$(windows_path "$build/flipscreen.exe")\" нет.tzx" &
    await has_windows '^Flipscreen$' 1
    xdotool windowfocus --sync "$(windows_named '^Flipscreen$')"
    press Return
    await has_windows '^Flipscreen$' 0
    wait $!
}

run_tests \
    a_game_is_played_saved_and_continued_after_quitting \
    two_windows_on_one_game_branch \
    logging_off_saves_the_last_step \
    control_c_in_its_terminal_saves_the_last_step \
    a_kill_in_the_middle_of_saving_leaves_the_earlier_save \
    a_save_waits_for_the_lock_and_is_made_when_that_is_free \
    a_world_dropped_on_the_window_or_the_icon_plays \
    a_double_click_that_fails_says_so_in_a_box
