/* Assists that are switched in mid-game, and the marks that they leave. */
#include <stdlib.h>
#include <string.h>

#include "play/instant.h"
#include "play/saving.h"
#include "play/sessions.h"
#include "support/test.h"
#include "support/toy.h"

enum { STEP = 70000, SECOND = 60 };

static World *world;
static Session *session, *other;
static Error error;

/* The toy's assists change its State at every step, so a switch that is a step out shows. */
static int open_all(void **fixture)
{
    (void)fixture;
    world = toy_world((ToyWorld){.step_time = STEP, .length = UINT32_MAX});
    session = session_new(world, &(StartOptions){0}, 0, &error);
    other = session_new(world, &(StartOptions){0}, 0, &error);
    assert_true(session_start(session, &error));
    return 0;
}

static int close_all(void **fixture)
{
    (void)fixture;
    session_free(session);
    session_free(other);
    free(world);
    return 0;
}

static void play_steps(size_t count)
{
    for (const size_t end = session->timeline.steps + count; session->timeline.steps < end;)
        pass_frames(session, 1);
}

static const char *steps_as_text(const Recording *recording)
{
    static char text[4096];
    text[recording_write(recording, text, sizeof text - 1)] = '\0';
    return strstr(text, "\n\n") + 2;
}

static void load_into_other(void)
{
    Save save = {0};
    size_t size = 0;
    assert_true(session_save(session, &save));
    uint8_t *bytes = save_write(&save, &size);
    save_free(&save);
    assert_true(save_read(&save, bytes, size, &error));
    assert_true(session_load(other, &save, &error));
    save_free(&save);
    free(bytes);
}

TEST(a_switch_counts_from_the_next_step_and_is_a_line_of_the_recording)
{
    play_steps(3);
    session_switch_assists(session, ASSIST_NO_CLOCK);
    play_steps(2);
    session_switch_assists(session, 0);
    play_steps(4);
    assert_string_equal(steps_as_text(&session->timeline.recording),
                        "3 g\nassists no-clock\n2 g\nassists earlier\n4 g\nend\n");

    Game game;
    assert_true(game_start(&game, world, &(StartOptions){0}, &error));
    for (size_t step = 0; step < 9; step++) {
        game.assists = step == 3 || step == 4 ? ASSIST_NO_CLOCK : 0;
        game_step(&game, INPUT_DIRECT, NULL);
    }
    assert_int_equal(game_hash(&session->timeline.game), game_hash(&game));
}

TEST(a_switch_that_is_taken_back_before_a_step_leaves_nothing)
{
    play_steps(3);
    session_switch_assists(session, ASSIST_NO_CLOCK);
    session_switch_assists(session, 0);
    play_steps(2);
    char text[256] = "";
    recording_write(&session->timeline.recording, text, sizeof text - 1);
    assert_contains(text, "flipscreen recording 1\n");
    assert_contains(text, "\n\n5 g\nend\n");
    assert_true(game_is_unaided(&session->timeline.game));
}

TEST(a_hint_marks_the_game_for_good_and_changes_no_step)
{
    assert_true(session_start(other, &error));
    pass_frames(session, SECOND);
    session_mark_hinted(session);
    pass_frames(session, SECOND);
    pass_frames(other, 2UL * SECOND);
    assert_int_equal(game_hash(&session->timeline.game), game_hash(&other->timeline.game));
    session_go_to(session, 2);
    session_switch_assists(session, 0);
    play_steps(1);
    assert_string_equal(steps_as_text(&session->timeline.recording),
                        "2 g\nassists hints\n1 g\nend\n");
    assert_false(game_is_unaided(&session->timeline.game));
}

TEST(going_back_keeps_an_assist_on_and_keeps_the_mark_of_one_that_is_off)
{
    play_steps(10);
    session_switch_assists(session, ASSIST_ENDLESS_LIVES);
    play_steps(10);
    session_go_to(session, 5);
    play_steps(1);
    assert_int_equal(session->timeline.game.assists, ASSIST_ENDLESS_LIVES);
    session_go_to(session, 2);
    session_switch_assists(session, 0);
    play_steps(1);
    assert_int_equal(session->timeline.game.assists, ASSIST_EARLIER);
}

TEST(a_switch_or_a_hint_since_the_last_step_is_saved)
{
    play_steps(10);
    session_switch_assists(session, ASSIST_NO_HUNGER);
    session_mark_hinted(session);
    load_into_other();
    assert_int_equal(session_assists(other), ASSIST_NO_HUNGER | ASSIST_HINTED);
}

TEST(rewinding_saves_states_and_replays_agree_however_assists_are_switched)
{
    static Instant instant;
    uint64_t chance = 1;
    for (uint64_t round = 0; round < 150; round++) {
        session_switch_assists(session, (uint8_t)(next_random(&chance) % (ASSIST_ALL + 1)));
        play_at_random(session, round, 2 + next_random(&chance) % (round % 2 ? 5 : 3 * SECOND));
        if (round % 3 == 0)
            session_go_back(session, session->timeline.time * 9 / 10);
        const Game *game = &session->timeline.game;
        assert_follows_recording(session);

        load_into_other();
        assert_int_equal(other->timeline.steps, session->timeline.steps);
        assert_true(
            recording_begins_with(&other->timeline.recording, &session->timeline.recording));
        assert_int_equal(session_assists(other), session_assists(session));

        session_freeze(session, 0, &instant);
        assert_true(session_thaw(other, &instant, &error));
        assert_int_equal(game_hash(&other->timeline.game), game_hash(game));
        assert_int_equal(other->timeline.game.assists, game->assists);
    }
}

static bool read_steps(Recording *recording, const char *steps)
{
    char text[256] = "flipscreen recording 2\nrules toy 3\nworld 1 Toy\n";
    strncat(text, steps, sizeof text - strlen(text) - 1);
    return recording_read(recording, text, strlen(text), &error);
}

TEST(typed_switches_keep_their_marks_and_tell_two_games_apart)
{
    Recording plain = {0};
    Recording switched = {0};
    assert_true(read_steps(&plain, "4 u\nassists no-clock\nend\n"));
    assert_true(read_steps(&switched, "1 u\nAssists  No-Clock hints\n1 u\nassists -\n2 u\nend\n"));
    assert_string_equal(steps_as_text(&plain), "4 u\nend\n");
    assert_int_equal(recording_assists(&switched), ASSIST_HINTED | ASSIST_EARLIER);
    assert_false(recording_begins_with(&plain, &switched));
    assert_false(recording_begins_with(&switched, &plain));
    const Recording start = recording_until(&switched, 1);
    assert_true(recording_begins_with(&plain, &start));
    recording_free(&plain);
    recording_free(&switched);
    assert_false(read_steps(&plain, "1 u\nassists wings\nend\n"));
    assert_error_says(&error, "line 5: an assist is");
}

#define PLAYED(test) cmocka_unit_test_setup_teardown(test, open_all, close_all)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_switch_counts_from_the_next_step_and_is_a_line_of_the_recording),
        PLAYED(a_switch_that_is_taken_back_before_a_step_leaves_nothing),
        PLAYED(a_hint_marks_the_game_for_good_and_changes_no_step),
        PLAYED(going_back_keeps_an_assist_on_and_keeps_the_mark_of_one_that_is_off),
        PLAYED(a_switch_or_a_hint_since_the_last_step_is_saved),
        PLAYED(rewinding_saves_states_and_replays_agree_however_assists_are_switched),
        cmocka_unit_test(typed_switches_keep_their_marks_and_tell_two_games_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
