/* The launcher and the menus, worked with only a keyboard and then with only a pad. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/recording_file.h"
#include "game/built_in.h"
#include "play/sessions.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

enum { SECOND = 60 };

static Error error;

static uint64_t current_hash(void)
{
    return game_hash(&open_session()->timeline.game);
}

/* It comes after the built-in games. */
static void open_launcher_at_small(void)
{
    open_app();
    for (const BuiltIn *game = BUILT_IN_WORLDS; game->name; game++)
        go("r");
}

static uint64_t play_a_while(void)
{
    pass(5 * SECOND);
    go("u");
    pass(2 * SECOND);
    go("m");
    return current_hash();
}

TEST(play_leads_to_the_title_and_one_press_continues_the_game_after_quitting)
{
    open_launcher_at_small();
    assert_true(shows("Atic Atac") && shows("? Drop it here."));
    go(".");
    assert_true(open_session()->phase == PHASE_TITLE && !driver.app->depth);
    begin_game();
    const uint64_t hash = play_a_while();
    go("u.");
    assert_true(app_window_request(driver.app).leaving);

    assert_int_equal(unlink("data/flipscreen/games/small"), 0);
    open_app();
    assert_true(shows("Continue"));
    go(".");
    assert_int_equal(current_hash(), hash);
    assert_follows_recording(open_session());
}

TEST(a_mark_is_saved_and_loaded_with_its_start_options_shown)
{
    open_launcher_at_small();
    go("d. dr <");
    begin_game();
    assert_int_equal(open_session()->timeline.recording.options.assists, ASSIST_ENDLESS_LIVES);
    const uint64_t hash = play_a_while();
    choose("Save");
    go(". <");
    assert_int_not_equal(play_a_while(), hash);
    choose("Saved games");
    assert_true(shows("1 of 2") && shows("Endless lives"));
    go("d.");
    assert_int_equal(current_hash(), hash);
}

TEST(a_new_game_keeps_the_last_one)
{
    open_launcher_at_small();
    go(".");
    begin_game();
    const uint64_t hash = play_a_while();
    choose("New game");
    begin_game();
    pass(SECOND);
    assert_int_not_equal(play_a_while(), hash);
    go("uu. dd. d.");
    assert_int_equal(current_hash(), hash);
}

TEST(a_game_is_watched_again_and_taken_over)
{
    open_launcher_at_small();
    go(".");
    begin_game();
    play_a_while();
    const size_t steps = open_session()->timeline.steps;
    choose("Watch it again");
    pass(3 * SECOND);
    assert_true(shows("Take over"));
    go(".");
    assert_false(open_session()->watching);
    assert_in_range(open_session()->timeline.recording.steps, 2, steps - 1);
}

TEST(settings_change_the_game_and_are_kept)
{
    open_launcher_at_small();
    go(". m uuu. dddll dr dl ddr dr");
    open_app();
    go(".");
    const Preferences *preferences = &open_session()->preferences;
    assert_int_equal(preferences->speed, 80);
    assert_int_equal(preferences->steering, STEERING_SCREEN);
    assert_int_equal(preferences->volume, 90);
    assert_true(preferences->less_flashing && app_window_request(driver.app).full_screen);
}

TEST(a_control_is_given_another_key_or_button_which_the_prompts_then_name)
{
    open_launcher_at_small();
    go(".");
    begin_game();
    go("m uuuu. dddd.");
    for (size_t time = 0; time < 2; time++) {
        if (driver.by_pad)
            push(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        else
            strike(SDL_SCANCODE_LSHIFT);
        go(time ? "" : "<<");
    }
    assert_true(shows(driver.by_pad ? "RS" : "Left Shift"));
    pass(2 * SECOND);
    const Recording *recording = &open_session()->timeline.recording;
    Input all = 0;
    for (size_t step = 0; step < recording->steps; step++)
        all |= recording->inputs[step];
    assert_int_equal(all & INPUT_BUTTONS, INPUT_FIRE);
}

static void put_other_world(const char *path)
{
    World *world = small_world_numbered(1);
    describe_world(world, "Other", "");
    put_world(path, world);
    free(world);
}

TEST(finding_games_searches_the_downloads_and_explains_each_refusal)
{
    char home[PATH_SIZE];
    assert_int_equal(setenv("HOME", getcwd(home, sizeof home), true), 0);
    const char folders[] = "# ours\nXDG_DOWNLOAD_DIR=\"$HOME/Fetched\"\n";
    put_file("data/user-dirs.dirs", folders, strlen(folders));
    assert_true(write_file_and_folders("Fetched/old/letter.TAP", "Dear Sir", 8, &error));
    put_other_world("Fetched/other.tzx");
    open_app();
    go("l. .");
    pass(2);
    assert_true(shows("letter.TAP") && shows("Refused") && shows("not a tape or a snapshot"));
    assert_true(shows("other.tzx") && shows("Added"));
    go(". .");
    assert_string_equal(app_window_request(driver.app).title, "Other");
}

TEST(a_dropped_game_is_added_and_anything_else_is_explained)
{
    open_app();
    put_file("letter", "Dear Sir", 8);
    drop_file("./letter");
    assert_contains(driver.told, "./letter: it is not a tape or a snapshot");
    put_other_world("other");
    drop_file("./other");
    assert_true(shows("Other is now among your games."));
    go(".");
    assert_string_equal(app_window_request(driver.app).title, "Other");
}

TEST(a_dropped_recording_is_watched)
{
    Session *session = endless_session(driver.world);
    play_at_random(session, 1, 5 * SECOND);
    Timeline *timeline = &session->timeline;
    assert_true(write_recording("game.replay", &timeline->recording, &timeline->game, &error));
    open_app();
    drop_file("game.replay");
    pass(6 * SECOND);
    assert_int_equal(current_hash(), game_hash(&timeline->game));
    session_free(session);
}

TEST(a_damaged_save_is_named_in_the_launcher)
{
    assert_true(
        write_file_and_folders("data/flipscreen/saves/alien8.small/1.save", "?", 1, &error));
    open_app();
    assert_contains(driver.told, "alien8.small/1.save: damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DRIVER(play_leads_to_the_title_and_one_press_continues_the_game_after_quitting),
        WITH_DRIVER(a_mark_is_saved_and_loaded_with_its_start_options_shown),
        WITH_DRIVER(a_new_game_keeps_the_last_one),
        WITH_DRIVER(a_game_is_watched_again_and_taken_over),
        WITH_DRIVER(settings_change_the_game_and_are_kept),
        WITH_DRIVER(a_control_is_given_another_key_or_button_which_the_prompts_then_name),
        WITH_DRIVER(finding_games_searches_the_downloads_and_explains_each_refusal),
        WITH_DRIVER(a_dropped_game_is_added_and_anything_else_is_explained),
        WITH_DRIVER(a_dropped_recording_is_watched),
        WITH_DRIVER(a_damaged_save_is_named_in_the_launcher),
    };
    return run_by_keyboard_and_pad(tests, COUNT(tests));
}
