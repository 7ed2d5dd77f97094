/* Hints and wins through the shared library. */
#include <flipscreen.h>
#include <stdlib.h>

#include "support/test.h"

static FlipWorld *world;
static FlipGame *game;

static int fumble(void **fixture)
{
    (void)fixture;
    world = flip_open("derelict");
    game = flip_start(world, &(FlipOptions){.seed = 3, .keep_recording = true});
    for (int step = 0; step < 50; step++)
        flip_step(game, FLIP_LEFT | FLIP_FIRE);
    return !game;
}

static int tidy(void **fixture)
{
    (void)fixture;
    flip_free(game);
    flip_close(world);
    return 0;
}

TEST(a_hint_comes_slice_by_slice_and_leads_to_the_next_room_of_its_route)
{
    FlipHinter *hinter = flip_hinter(world);
    assert_true(flip_ask(hinter, game));
    assert_int_equal(flip_hint(hinter, 1).verdict, FLIP_NO_ANSWER);
    const FlipHint hint = flip_hint(hinter, 0);
    assert_int_equal(hint.verdict, FLIP_FOUND);
    assert_contains(hint.goal, " the ");
    assert_int_equal(flip_status(game).room, hint.route[0]);
    for (size_t i = 0; i < hint.steps; i++)
        flip_step(game, hint.inputs[i]);
    assert_true(hint.rooms > 1);
    assert_int_equal(flip_status(game).room, hint.route[1]);
    flip_free_hinter(hinter);
}

TEST(a_game_is_played_on_to_a_win_that_its_recording_repeats)
{
    assert_true(flip_solve(game, 0));
    assert_int_equal(flip_status(game).outcome, FLIP_WON);
    const size_t size = flip_recording(game, NULL, 0);
    char *text = malloc(size);
    flip_recording(game, text, size);
    FlipGame *again = flip_start(world, NULL);
    assert_true(flip_replay(again, text, size));
    while (flip_status(again).steps_to_replay)
        assert_true(flip_step(again, FLIP_RECORDED));
    assert_int_equal(flip_hash(again), flip_hash(game));
    flip_free(again);
    free(text);
}

TEST(null_a_missing_question_and_another_world_are_refused)
{
    FlipWorld *other = flip_open("belfry");
    FlipHinter *hinter = flip_hinter(other);
    flip_close(other);
    assert_false(flip_ask(hinter, game));
    assert_contains(flip_error(), "the hinter is for");
    assert_null(flip_hint(hinter, 0).goal);
    assert_contains(flip_error(), "no question");
    assert_null(flip_hinter(NULL));
    assert_false(flip_ask(NULL, game) || flip_ask(hinter, NULL) || flip_solve(NULL, 0));
    assert_null(flip_hint(NULL, 0).goal);
    flip_free_hinter(hinter);
    flip_free_hinter(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_hint_comes_slice_by_slice_and_leads_to_the_next_room_of_its_route, fumble, tidy),
        cmocka_unit_test_setup_teardown(a_game_is_played_on_to_a_win_that_its_recording_repeats,
                                        fumble, tidy),
        cmocka_unit_test_setup_teardown(null_a_missing_question_and_another_world_are_refused,
                                        fumble, tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
