#include <stdlib.h>

#include "play/session.h"
#include "support/sound.h"
#include "support/test.h"
#include "support/toy.h"

enum { RATE = 48000, TENTH = TSTATES_PER_SECOND / 10, STEP = 70000, LENGTH = 1000 };

static World *world;
static Session *session;
static Error error;

static void open_toy(Tstates step_time, uint8_t heroes, const StartOptions *options)
{
    world = toy_world((ToyWorld){.step_time = step_time, .length = LENGTH, .heroes = heroes});
    session = session_new(world, options, RATE, &error);
}

static void start_toy(Tstates step_time)
{
    open_toy(step_time, 0, &(StartOptions){.seed = 7});
    assert_true(session_start(session, &error));
}

static int close_toy(void **fixture)
{
    (void)fixture;
    session_free(session);
    free(world);
    return 0;
}

static void pass(uint64_t tstates)
{
    for (; tstates > TENTH; tstates -= TENTH)
        assert_true(session_run(session, TENTH, &error));
    assert_true(session_run(session, tstates, &error));
}

static void tap(Input button)
{
    session_hold(session, button);
    session_hold(session, 0);
}

static uint8_t first_cell(void)
{
    return session->show.canvas.colours[0];
}

/* In the time that last passed. */
static bool heard(Tstates wave)
{
    const Samples *samples = &session->show.samples;
    return strength_at(samples->left, samples->count, (double)TSTATES_PER_SECOND / wave / RATE) >
           2000;
}

TEST(the_title_plays_its_tune_once_and_takes_no_steps)
{
    open_toy(STEP, 0, &(StartOptions){0});
    pass(TENTH);
    assert_int_equal(first_cell(), 1);
    assert_true(heard(TOY_TITLE_NOTE));
    pass(12 * TENTH);
    assert_int_equal(peak(session->show.samples.left, session->show.samples.count), 0);
    assert_int_equal(session->phase, PHASE_TITLE);
    assert_int_equal(toy_state(&session->timeline.game)->steps, 0);
}

TEST(left_and_right_choose_the_hero_while_the_tune_goes_on)
{
    open_toy(STEP, 3, &(StartOptions){.hero = "BEE"});
    assert_string_equal(session_hero(session), "bee");
    pass(8 * TENTH);
    tap(INPUT_RIGHT);
    tap(INPUT_RIGHT);
    assert_string_equal(session_hero(session), "ant");
    tap(INPUT_LEFT);
    pass(TENTH);
    assert_int_equal(first_cell(), 3);
    assert_true(heard(TOY_TITLE_NOTE));
    pass(3 * TENTH);
    assert_false(heard(TOY_TITLE_NOTE));

    assert_true(session_start(session, &error));
    pass(1);
    assert_int_equal(toy_state(&session->timeline.game)->hero, 2);
    assert_string_equal(session->timeline.recording.options.hero, "cat");
    assert_int_equal(session->timeline.recording.inputs[0] & INPUT_BUTTONS, 0);
}

TEST(options_that_the_world_refuses_open_no_session)
{
    open_toy(STEP, 3, &(StartOptions){.hero = "dog"});
    assert_null(session);
    assert_error_says(&error, "dog");
}

TEST(every_display_gives_the_same_steps_and_samples_a_second)
{
    start_toy(STEP);
    const uint64_t displays[] = {30, 60, 144, 240};
    for (size_t i = 0; i < COUNT(displays); i++) {
        size_t samples = 0;
        for (uint64_t frame = 0; frame < displays[i]; frame++) {
            pass((frame + 1) * TSTATES_PER_SECOND / displays[i] -
                 frame * TSTATES_PER_SECOND / displays[i]);
            samples += session->show.samples.count;
        }
        assert_int_equal(session->timeline.recording.steps, 50 * (i + 1));
        assert_int_equal(samples, RATE);
    }
}

TEST(a_stall_is_not_made_up_for)
{
    start_toy(STEP);
    assert_true(session_run(session, 3600ULL * TSTATES_PER_SECOND, &error));
    assert_int_equal(session->timeline.recording.steps, 5);
}

TEST(a_long_step_shows_what_it_holds_and_then_the_rest)
{
    start_toy(TSTATES_PER_SECOND);
    pass(5 * TENTH - 1);
    assert_int_equal(first_cell(), RED);
    assert_true(heard(TOY_HUM));
    assert_false(heard(TOY_TITLE_NOTE));
    pass(1);
    assert_int_equal(first_cell(), GREEN);
    assert_int_equal(session->timeline.recording.steps, 1);
}

TEST(a_tap_and_the_steering_reach_the_next_step)
{
    start_toy(STEP);
    pass(STEP / 2);
    tap(INPUT_FIRE);
    pass(STEP);
    session->preferences.steering = STEERING_TURN;
    pass(STEP);
    const Input expected[] = {INPUT_DIRECT, INPUT_DIRECT | INPUT_FIRE, 0};
    assert_int_equal(session->timeline.recording.steps, 3);
    assert_memory_equal(session->timeline.recording.inputs, expected, sizeof expected);
}

TEST(a_pause_sounds_at_once_and_takes_no_steps)
{
    start_toy(TSTATES_PER_SECOND);
    pass(TENTH);
    session_toggle_pause(session);
    pass(TOY_PAUSE_TSTATES);
    assert_true(heard(1000));
    tap(INPUT_FIRE);
    pass(30 * TENTH);
    assert_false(heard(TOY_HUM));
    session_toggle_pause(session);
    pass(9 * TENTH);
    assert_int_equal(session->timeline.recording.steps, 1);
    pass(1);
    assert_int_equal(session->timeline.recording.steps, 2);
    assert_int_equal(session->timeline.recording.inputs[1], INPUT_DIRECT);
}

TEST(a_finished_game_leads_to_the_title_and_the_next_has_a_new_seed)
{
    start_toy(TOY_HUM);
    pass(LENGTH * TOY_HUM + TENTH);
    assert_int_equal(session->phase, PHASE_TITLE);
    assert_true(heard(TOY_TITLE_NOTE));
    assert_int_equal(session->timeline.recording.steps, LENGTH);
    assert_int_equal(session->timeline.recording.options.seed, 7);

    assert_true(session_start(session, &error));
    assert_int_equal(session->timeline.recording.steps, 0);
    assert_int_equal(session->timeline.recording.options.seed, 8);
}

/* Takes over the recording of twenty steps with some taps. */
static Recording play_a_little(void)
{
    start_toy(STEP);
    for (Input input = 0; input < 20; input++) {
        tap(input);
        pass(STEP);
    }
    Recording recording = session->timeline.recording;
    session->timeline.recording = (Recording){0};
    assert_true(recording_add_checksum(&recording, game_hash(&session->timeline.game), &error));
    return recording;
}

TEST(a_watched_recording_ignores_the_keys_and_then_pauses_for_the_player)
{
    Recording recording = play_a_little();
    const uint64_t trail = toy_state(&session->timeline.game)->trail;
    assert_true(session_watch(session, &recording, &error));
    session_hold(session, INPUT_TAKE);
    pass(30 * STEP);
    assert_int_equal(session->phase, PHASE_PAUSED);
    assert_int_equal(toy_state(&session->timeline.game)->trail, trail);

    session_take_over(session);
    session_toggle_pause(session);
    pass(TOY_PAUSE_TSTATES + 1);
    assert_int_equal(session->timeline.recording.steps, 21);
    assert_memory_equal(session->timeline.recording.inputs, recording.inputs, 20);
    assert_true(session->timeline.recording.inputs[20] & INPUT_TAKE);
    recording_free(&recording);
}

TEST(a_watched_recording_that_differs_says_so_and_pauses)
{
    Recording recording = play_a_little();
    recording.inputs[3] ^= INPUT_UP;
    assert_true(session_watch(session, &recording, &error));
    pass(19 * STEP);
    assert_false(session_run(session, STEP, &error));
    assert_error_says(&error, "between steps 0 and 20");
    assert_int_equal(session->phase, PHASE_PAUSED);
    recording_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_title_plays_its_tune_once_and_takes_no_steps, NULL,
                                        close_toy),
        cmocka_unit_test_setup_teardown(left_and_right_choose_the_hero_while_the_tune_goes_on, NULL,
                                        close_toy),
        cmocka_unit_test_setup_teardown(options_that_the_world_refuses_open_no_session, NULL,
                                        close_toy),
        cmocka_unit_test_setup_teardown(every_display_gives_the_same_steps_and_samples_a_second,
                                        NULL, close_toy),
        cmocka_unit_test_setup_teardown(a_stall_is_not_made_up_for, NULL, close_toy),
        cmocka_unit_test_setup_teardown(a_long_step_shows_what_it_holds_and_then_the_rest, NULL,
                                        close_toy),
        cmocka_unit_test_setup_teardown(a_tap_and_the_steering_reach_the_next_step, NULL,
                                        close_toy),
        cmocka_unit_test_setup_teardown(a_pause_sounds_at_once_and_takes_no_steps, NULL, close_toy),
        cmocka_unit_test_setup_teardown(
            a_finished_game_leads_to_the_title_and_the_next_has_a_new_seed, NULL, close_toy),
        cmocka_unit_test_setup_teardown(
            a_watched_recording_ignores_the_keys_and_then_pauses_for_the_player, NULL, close_toy),
        cmocka_unit_test_setup_teardown(a_watched_recording_that_differs_says_so_and_pauses, NULL,
                                        close_toy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
