/* What once lost a game, done to the real program under Xvfb. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "library/stored_games.h"
#include "released/released.h"
#include "support/desktop.h"
#include "support/program.h"
#include "support/test.h"

/* Keys for the pause menu. */
#define SAVE "key Escape Down Down Down Down Down Return"
#define SAVED_GAMES "key Escape Down Down Down Down Down Down Return"
#define WATCH_AGAIN "key Escape Down Down Down Down Down Down Down Return"
#define READ_GOAL "sleep 1 key Return"
#define CONTINUE "key Return"

static uint32_t steps; /* of the game that is there before each test, which is over a minute long */

static int start_desktop(void **fixture)
{
    char home[PATH_SIZE];
    const int failed = enter_sandbox(fixture);
    steps = store_marked_game("belfry", 5, 77);
    start_xvfb("-screen 0 640x480x24");
    /* The system's graphics libraries keep memory that the leak checker would blame on us. */
    return failed || setenv("SDL_AUDIODRIVER", "dummy", true) ||
           setenv("HOME", getcwd(home, sizeof home), true) ||
           setenv("ASAN_OPTIONS", "detect_leaks=0", true);
}

static int stop_desktop(void **fixture)
{
    stop_xvfb();
    return leave_sandbox(fixture);
}

/* It is given the game's title just before its first picture. */
static pid_t await_window(pid_t process)
{
    char words[128];
    (void)snprintf(words, sizeof words,
                   "search --sync --all --onlyvisible --pid %d --name Belfry sleep 0.5", process);
    xdotool(words);
    return process;
}

static pid_t open_window(const char *words)
{
    return await_window(start_flipscreen(words));
}

static void close_window(pid_t process)
{
    xdotool("sleep 0.3");
    kill(process, SIGTERM);
    assert_int_equal(await_flipscreen(process)->code, 0);
}

/* Holds a key until the game that was played last passes a test. */
static void hold_until(const char *key, bool (*is_done)(void))
{
    char words[64];
    (void)snprintf(words, sizeof words, "keydown %s sleep 0.3 keyup %s", key, key);
    for (size_t tries = 0; xdotool(words), !is_done(); tries++)
        assert_true(tries < 200);
}

static bool has_gone_on(void)
{
    return stored_games()->entries[0].label.steps > steps;
}

static bool is_short(void)
{
    return stored_games()->entries[0].label.steps < steps / 2;
}

static bool is_rewound(void)
{
    return latest_place() < steps - 20;
}

static bool is_far_rewound(void)
{
    return latest_place() < 100;
}

TEST(watching_it_again_and_taking_over_leaves_the_game_whole)
{
    const pid_t window = open_window("belfry");
    xdotool(CONTINUE " " WATCH_AGAIN " sleep 0.3 key Return");
    hold_until("Left", is_short);
    close_window(window);
    assert_int_equal(count_stored(steps), 1);
}

TEST(closing_an_idle_window_neither_puts_back_its_game_nor_erases_a_new_one)
{
    const pid_t idle = open_window("belfry");
    xdotool(CONTINUE " sleep 0.3");
    pid_t busy = open_window("belfry");
    xdotool(CONTINUE);
    hold_until("Left", has_gone_on);
    close_window(busy);
    const uint32_t longer = latest_place();
    busy = open_window("belfry");
    xdotool("key Down Return " READ_GOAL);
    hold_until("Left", is_short);
    close_window(busy);
    const uint32_t fresh = latest_place();
    close_window(idle);
    assert_int_equal(latest_place(), fresh);
    assert_int_equal(count_stored(longer), 1);
    assert_int_equal(stored_games()->count, 3);
}

TEST(loading_a_mark_twice_erases_nothing)
{
    const pid_t window = open_window("belfry");
    xdotool(CONTINUE " " SAVED_GAMES " Down Return F7");
    close_window(window);
    assert_int_equal(latest_place(), stored_games()->entries[1].label.steps);
    assert_int_equal(stored_games()->entries[0].label.steps, steps);
}

TEST(rewinding_while_paused_and_closing_keeps_what_was_rewound)
{
    pid_t window = open_window("belfry");
    xdotool(CONTINUE);
    hold_until("r", is_rewound);
    close_window(window);
    assert_int_equal(count_stored(steps), 1);
    window = open_window("belfry");
    xdotool(CONTINUE " key Escape Down Return");
    close_window(window);
    assert_int_equal(latest_place(), steps);
}

TEST(playing_on_from_far_back_keeps_both_games)
{
    const pid_t window = open_window("belfry");
    xdotool(CONTINUE " key F7");
    hold_until("r", is_far_rewound);
    hold_until("Left", is_short);
    close_window(window);
    assert_int_equal(count_stored(steps), 1);
    assert_contains(flipscreen("saves belfry")->out, "Belfry: Branch at 0:0");
}

TEST(a_short_replay_and_a_false_start_push_nothing_out)
{
    flipscreen("run belfry --random --steps 20 --record short.replay");
    pid_t window = open_window("belfry --replay short.replay");
    xdotool("sleep 1");
    close_window(window);
    assert_int_equal(stored_games()->count, 2);
    window = open_window("belfry --seed 1");
    xdotool("key Return " READ_GOAL);
    hold_until("Left", is_short);
    close_window(window);
    assert_int_equal(count_stored(steps), 1);
}

TEST(on_a_full_disk_the_old_save_stays_and_the_exit_code_says_so)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4000, usual.rlim_max});
    const pid_t window = start_flipscreen("belfry");
    setrlimit(RLIMIT_FSIZE, &usual);
    await_window(window);
    xdotool(CONTINUE " keydown Left sleep 0.5 keyup Left key p");
    await_words("stderr", "The game was not saved.");
    kill(window, SIGTERM);
    const Result *result = await_flipscreen(window);
    assert_int_equal(result->code, 2);
    assert_contains(result->err, "not saved anywhere");
    assert_int_equal(latest_place(), steps);
}

TEST(a_save_that_failed_is_written_as_soon_as_it_can_be)
{
    const pid_t window = open_window("belfry");
    xdotool(CONTINUE " sleep 0.3");
    assert_int_equal(rename("data/flipscreen/saves", "away"), 0);
    put_file("data/flipscreen/saves", "", 0);
    xdotool("keydown Left sleep 0.5 keyup Left key p");
    await_words("stderr", "The game was not saved.");
    assert_true(unlink("data/flipscreen/saves") == 0 &&
                rename("away", "data/flipscreen/saves") == 0);
    hold_until("shift", has_gone_on);
    kill(window, SIGKILL);
    await_command(window);
}

TEST(a_hang_up_writes_the_save_and_a_recording_beside_the_one_that_is_there)
{
    put_file("game.replay", "mine", 4);
    (void)signal(SIGHUP, SIG_DFL);
    const pid_t window = open_window("belfry --record game.replay");
    xdotool("key Return sleep 1");
    kill(window, SIGHUP);
    assert_int_equal(await_flipscreen(window)->code, 0);
    char words[32];
    (void)snprintf(words, sizeof words, "steps: %u\n", latest_place());
    assert_true(is_short());
    assert_contains(flipscreen("run belfry --replay game-2.replay")->out, words);
    const Bytes first = contents_of("game.replay");
    assert_string_equal((char *)first.data, "mine");
    free(first.data);
}

TEST(a_mark_takes_the_name_that_is_typed)
{
    const pid_t window = open_window("belfry");
    xdotool(CONTINUE " " SAVE " sleep 2 key W a s space d o o r x BackSpace sleep 0.2 key Return");
    close_window(window);
    assert_contains(flipscreen("saves")->out, "Belfry: Was door, 1:17,");
}

TEST(a_released_data_folder_is_continued_and_loses_only_its_stale_drafts)
{
    assert_int_equal(await_command(start_command("rm -r data/flipscreen", "stdout", "stderr")), 0);
    assert_int_equal(symlink(released_path("data"), "old"), 0);
    assert_int_equal(await_command(start_command("cp -r old/ data/flipscreen", "stdout", "stderr")),
                     0);
    put_file("data/flipscreen/saves/aticatac.belfry/auto.save.99999999.part", "FLIP", 4);
    const pid_t window = open_window("belfry");
    xdotool(CONTINUE);
    steps = 466;
    hold_until("Left", has_gone_on);
    close_window(window);
    assert_int_equal(await_command(start_command(
                         "diff -r old/saves/aticatac.belfry data/flipscreen/saves/aticatac.belfry",
                         "stdout", "stderr")),
                     0);
}

int main(void)
{
#define ON_DESKTOP(test) cmocka_unit_test_setup_teardown(test, start_desktop, stop_desktop)
    const struct CMUnitTest tests[] = {
        ON_DESKTOP(watching_it_again_and_taking_over_leaves_the_game_whole),
        ON_DESKTOP(closing_an_idle_window_neither_puts_back_its_game_nor_erases_a_new_one),
        ON_DESKTOP(loading_a_mark_twice_erases_nothing),
        ON_DESKTOP(rewinding_while_paused_and_closing_keeps_what_was_rewound),
        ON_DESKTOP(playing_on_from_far_back_keeps_both_games),
        ON_DESKTOP(a_short_replay_and_a_false_start_push_nothing_out),
        ON_DESKTOP(on_a_full_disk_the_old_save_stays_and_the_exit_code_says_so),
        ON_DESKTOP(a_save_that_failed_is_written_as_soon_as_it_can_be),
        ON_DESKTOP(a_hang_up_writes_the_save_and_a_recording_beside_the_one_that_is_there),
        ON_DESKTOP(a_mark_takes_the_name_that_is_typed),
        ON_DESKTOP(a_released_data_folder_is_continued_and_loses_only_its_stale_drafts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
