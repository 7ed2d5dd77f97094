/* `hint` and `solve --after`, as a player runs them. */
#include <stdlib.h>
#include <string.h>

#include "files/recording_file.h"
#include "folder/writing.h"
#include "support/program.h"
#include "support/test.h"

#define ROOMS                                                                                      \
    "valves: cube\nstart: b\nmap: |\n a b c\nrooms:\n a: {things: [valve 0 0 0, valve 7 0 0]}\n"   \
    " b: {}\n c: {things: [cube-socket 0 7 0]}\n"

static void fumble_in(const char *yaml)
{
    put_world("ship", load_text(yaml));
    assert_int_equal(flipscreen("run ship --random --seed 4 --steps 60 --record game.replay")->code,
                     0);
}

static void assert_goes_on_from(const char *whole_path, const char *part_path)
{
    Recording whole = {0};
    Recording part = {0};
    assert_true(read_recording(whole_path, &whole, &(Error){0}));
    assert_true(read_recording(part_path, &part, &(Error){0}));
    assert_true(whole.steps > part.steps && recording_begins_with(&whole, &part));
    assert_true(recording_assists(&whole) & ASSIST_HINTED);
    recording_free(&whole);
    recording_free(&part);
}

TEST(hint_after_hint_in_one_file_wins_the_game)
{
    fumble_in(SHIP ROOMS);
    const Result *result = flipscreen("hint ship --after game.replay -o more.replay --json");
    assert_contains(result->out, "{\"goal\":\"Take the cube from ");
    assert_contains(result->out, "\"steps\":");
    assert_contains(result->out, "\"seconds\":");
    assert_goes_on_from("more.replay", "game.replay");
    for (int i = 0; i < 4; i++)
        assert_int_equal(flipscreen("hint ship --after more.replay -o more.replay")->code, 0);
    assert_contains(flipscreen("run ship --replay more.replay")->out, "outcome: won");
    assert_contains(flipscreen("hint ship --after more.replay")->out, "goal: The game is won");
}

TEST(solve_goes_on_from_a_file_and_writes_the_whole_game)
{
    fumble_in(SHIP ROOMS);
    assert_contains(flipscreen("solve ship --after game.replay -o win.replay")->out,
                    "outcome: won");
    assert_goes_on_from("win.replay", "game.replay");
    assert_contains(flipscreen("run ship --replay win.replay")->out, "outcome: won");
}

TEST(without_a_win_it_gives_the_cause_and_where_to_rewind_to_and_writes_nothing)
{
    put_world("ship", load_text(SHIP "light-years: 100\n" ROOMS));
    assert_int_equal(flipscreen("run ship --steps 650 --record late.replay")->code, 0);
    const Result *result = flipscreen("hint ship --after late.replay -o more.replay --json");
    assert_int_equal(result->code, 1);
    assert_contains(result->out, "\"goal\":null");
    assert_contains(result->out, "\"cause\":\"Too little time");
    assert_contains(result->out, "\"rewind_to\":");
    assert_contains(result->err, "no proof");
    assert_false(read_recording("more.replay", &(Recording){0}, &(Error){0}));
}

TEST(a_file_that_does_not_fit_is_refused)
{
    fumble_in(SHIP ROOMS);
    assert_refuses("hint derelict --after game.replay", "another world");
    assert_refuses("hint ship --after game.replay --seed 1", "--after takes no --seed");
    assert_refuses("solve ship --after game.replay --room a", "--after takes no --seed");
    assert_refuses("hint ship --after nowhere.replay", "nowhere.replay");
}

#define SANDBOXED(test) cmocka_unit_test_setup_teardown(test, enter_sandbox, leave_sandbox)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(hint_after_hint_in_one_file_wins_the_game),
        SANDBOXED(solve_goes_on_from_a_file_and_writes_the_whole_game),
        SANDBOXED(without_a_win_it_gives_the_cause_and_where_to_rewind_to_and_writes_nothing),
        SANDBOXED(a_file_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
