#include <stdlib.h>

#include "alien8/small_world.h"
#include "play/sessions.h"
#include "support/sound.h"
#include "support/test.h"
#include "support/toy.h"
#include "view/pixels.h"

enum { STEP = 70000, SECOND = 60 };

static World *world;
static Session *session;
static Error error;

static int close_all(void **fixture)
{
    (void)fixture;
    session_free(session);
    free(world);
    session = NULL;
    world = NULL;
    return 0;
}

static void start(World *chosen)
{
    close_all(NULL);
    world = chosen;
    session = endless_session(world);
}

static void start_toy(uint32_t length)
{
    start(toy_world((ToyWorld){.step_time = STEP, .length = length}));
}

static void watch_again(void)
{
    Session *played = session;
    session = endless_session(world);
    assert_true(session_watch_other(session, played, &error));
    session_free(played);
}

static void wind(Wind way, size_t frames)
{
    session_wind(session, way);
    pass_frames(session, frames);
    session_wind(session, WIND_NONE);
}

TEST(rewinding_and_playing_on_leave_the_game_and_screen_that_the_recording_gives)
{
    uint64_t chance = 1;
    for (size_t number = 0; number < SMALL_WORLDS; number++) {
        start(small_world_numbered(number));
        for (size_t round = 0; round < 12; round++) {
            play_at_random(session, round, 10 * SECOND + next_random(&chance) % (20 * SECOND));
            const size_t before = session->timeline.steps;
            wind(WIND_BACK, SECOND / 2 + next_random(&chance) % (2 * SECOND));
            assert_true(session->timeline.steps < before);
            assert_follows_recording(session);
        }
    }
}

TEST(an_hour_is_rewound_to_its_first_step_within_half_a_minute)
{
    start_toy(UINT32_MAX);
    play_at_random(session, 5, 3600 * SECOND);
    assert_in_range(timeline_memory(&session->timeline), 1, 32000000);
    wind(WIND_BACK, SECOND);
    assert_in_range(session->timeline.steps, 179900, 179950);
    assert_follows_recording(session);
    wind(WIND_BACK, 30 * SECOND);
    assert_int_equal(session->timeline.steps, 1);
    assert_follows_recording(session);
    pass_frames(session, SECOND);
    assert_in_range(session->timeline.recording.steps, 50, 51);
}

TEST(with_flashing_reduced_a_fast_rewind_changes_five_times_a_second)
{
    start_toy(UINT32_MAX);
    session->preferences.less_flashing = true;
    pass_frames(session, 100 * SECOND);
    session_wind(session, WIND_BACK);
    pass_frames(session, 3 * SECOND);
    size_t changes = 0;
    for (size_t frame = 0; frame < 2 * SECOND; frame++) {
        const size_t before = session->timeline.steps;
        pass_frames(session, 1);
        changes += session->timeline.steps != before;
    }
    assert_int_equal(changes, 10);
}

TEST(an_ending_can_be_rewound_from_the_title)
{
    start_toy(100);
    pass_frames(session, 3 * SECOND);
    assert_int_equal(session->phase, PHASE_TITLE);
    wind(WIND_BACK, SECOND / 2);
    assert_int_equal(session->phase, PHASE_PLAYING);
    assert_int_equal(session_status(session).outcome, OUTCOME_PLAYING);
}

TEST(winding_forward_goes_through_what_was_rewound_and_stops_at_its_end)
{
    start(small_world_numbered(1));
    play_at_random(session, 7, 20 * SECOND);
    const size_t steps = session->timeline.steps;
    const uint64_t hash = game_hash(&session->timeline.game);
    session_toggle_pause(session);
    wind(WIND_BACK, 4 * SECOND);
    assert_true(session->timeline.steps < steps - 400);
    wind(WIND_FORWARD, 20 * SECOND);
    assert_int_equal(session->phase, PHASE_PAUSED);
    assert_int_equal(session->timeline.recording.steps, steps);
    assert_int_equal(game_hash(&session->timeline.game), hash);
    assert_follows_recording(session);
}

TEST(any_step_of_a_long_game_is_reached_from_any_other)
{
    uint64_t chance = 8;
    start_toy(UINT32_MAX);
    play_at_random(session, 8, 2400 * SECOND);
    for (size_t jump = 0; jump < 20; jump++) {
        session_go_to(session, next_random(&chance) % (session->timeline.recording.steps + 1));
        assert_follows_recording(session);
    }
    assert_in_range(session->timeline.keyframes.count, 2, MAX_KEYFRAMES);
}

TEST(speed_and_fast_forward_change_the_steps_a_second)
{
    const uint32_t speeds[] = {50, 100, 140, 200};
    for (size_t i = 0; i < COUNT(speeds); i++) {
        start_toy(UINT32_MAX);
        session->preferences.speed = speeds[i];
        pass_frames(session, 2 * SECOND);
        assert_int_equal(session->timeline.steps, speeds[i]);
    }
    start_toy(UINT32_MAX);
    wind(WIND_FORWARD, SECOND);
    assert_int_equal(session->timeline.steps, 250);
}

static double hum_at(uint32_t rate, uint32_t speed, uint32_t volume)
{
    start_toy(UINT32_MAX);
    show_init(&session->show, rate);
    session->preferences.speed = speed;
    session->preferences.volume = volume;
    assert_true(session_run(session, MAX_BEEPER_RUN, &error));
    const Samples *samples = &session->show.samples;
    assert_int_equal(samples->count, rate / 10);
    return strength_at(samples->left, samples->count, 1000.0 / rate);
}

TEST(a_sound_keeps_its_pitch_at_any_speed_and_follows_the_volume)
{
    const double usual = hum_at(48000, 100, 100);
    assert_true(usual > 4000);
    assert_float_equal(hum_at(44100, 50, 100), usual, usual / 50);
    assert_float_equal(hum_at(48000, 200, 100), usual, usual / 50);
    assert_float_equal(hum_at(48000, 100, 50), usual / 4, usual / 50);
    assert_float_equal(hum_at(48000, 100, 0), 0, 0);
}

TEST(no_look_pace_or_setting_changes_what_a_recording_gives)
{
    static uint32_t pixels[SCREEN_PIXELS];
    const Surface surface = screen_surface(pixels, SCREEN_WIDTH, 1);
    uint64_t chance = 2;
    for (size_t number = 0; number < SMALL_WORLDS; number++) {
        start(small_world_numbered(number));
        play_at_random(session, 3, 30 * SECOND);
        const uint64_t hash = game_hash(&session->timeline.game);
        watch_again();
        while (session->phase == PHASE_PLAYING) {
            const uint64_t bits = next_random(&chance);
            session->preferences = (Preferences){(bits >> 32) % LOOKS,
                                                 (bits >> 8) % STEERINGS,
                                                 50 + (bits >> 16) % 151,
                                                 0,
                                                 bits & 2,
                                                 bits & 4,
                                                 (bits >> 40) % VOICES};
            session_hold(session, (Input)(bits >> 32));
            pass_frames(session, 10);
            session_paint(session, &surface);
        }
        assert_int_equal(game_hash(&session->timeline.game), hash);
    }
}

TEST(the_classic_look_is_whole_at_once_after_a_switch)
{
    static uint32_t pixels[SCREEN_PIXELS];
    static uint32_t expected[SCREEN_PIXELS];
    static Keyframe plain;
    start(small_world_numbered(1));
    play_at_random(session, 4, 20 * SECOND);
    wind(WIND_BACK, SECOND);
    session->preferences.look = LOOK_CLASSIC;
    session_paint(session, (Surface[]){screen_surface(pixels, SCREEN_WIDTH, 1)});
    replay_plainly(&session->timeline.recording, world, session->timeline.steps, &plain);
    paint_classic((Surface[]){screen_surface(expected, SCREEN_WIDTH, 1)}, &plain.canvas,
                  session->show.now);
    assert_memory_equal(pixels, expected, sizeof pixels);
}

TEST(a_watched_game_can_be_wound_both_ways_and_taken_over)
{
    start_toy(UINT32_MAX);
    play_at_random(session, 6, 100 * SECOND);
    watch_again();
    wind(WIND_FORWARD, 10 * SECOND);
    wind(WIND_BACK, 3 * SECOND);
    pass_frames(session, 10 * SECOND);
    assert_int_equal(session->timeline.recording.steps, 5000);

    const size_t taken_at = session->timeline.steps;
    session_take_over(session);
    session_hold(session, INPUT_TAKE);
    pass_frames(session, 60 * SECOND);
    const Recording *recording = &session->timeline.recording;
    assert_in_range(recording->steps, taken_at + 2999, taken_at + 3001);
    assert_int_equal(recording->inputs[taken_at] & INPUT_BUTTONS, INPUT_TAKE);
    watch_again();
    wind(WIND_FORWARD, 30 * SECOND);
    assert_follows_recording(session);
}

/* Holds the buttons for a second, and returns which way on the screen the robot then goes. */
static Dot walk(Steering steering, Input held)
{
    session->preferences.steering = steering;
    session_hold(session, held);
    pass_frames(session, SECOND * 2 / 3);
    Vector places[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        const Scene *scene = &session->enhanced.scene;
        for (uint32_t figure = 0; figure < scene->figure_count; figure++)
            if (scene->figures[figure].role == ROLE_HERO)
                places[i] = scene->figures[figure].at;
        pass_frames(session, SECOND / 6);
    }
    const int32_t east = places[1].x - places[0].x;
    const int32_t north = places[1].y - places[0].y;
    return (Dot){(float)sign(east + north), (float)sign(east - north)};
}

static void assert_goes(Dot way, float right, float down)
{
    assert_float_equal(way.x, right, 0);
    assert_float_equal(way.y, down, 0);
}

TEST(the_robot_is_steered_in_three_ways)
{
    World *bare = bare_world();
    assert_true(world_seal(bare, &error));
    start(bare);
    pass_frames(session, 10 * SECOND);
    assert_goes(walk(STEERING_GRID, INPUT_UP), 1, -1);
    assert_goes(walk(STEERING_GRID, INPUT_DOWN), -1, 1);
    assert_goes(walk(STEERING_SCREEN, INPUT_RIGHT), 1, 1);
    assert_goes(walk(STEERING_SCREEN, INPUT_UP), 1, -1);
    assert_goes(walk(STEERING_SCREEN, INPUT_LEFT), -1, -1);
    assert_goes(walk(STEERING_SCREEN, INPUT_DOWN | INPUT_LEFT), -1, 1);
    assert_goes(walk(STEERING_TURN, INPUT_UP), -1, 1);
    assert_goes(walk(STEERING_TURN, INPUT_RIGHT), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            rewinding_and_playing_on_leave_the_game_and_screen_that_the_recording_gives),
        cmocka_unit_test(an_hour_is_rewound_to_its_first_step_within_half_a_minute),
        cmocka_unit_test(with_flashing_reduced_a_fast_rewind_changes_five_times_a_second),
        cmocka_unit_test(an_ending_can_be_rewound_from_the_title),
        cmocka_unit_test(winding_forward_goes_through_what_was_rewound_and_stops_at_its_end),
        cmocka_unit_test(any_step_of_a_long_game_is_reached_from_any_other),
        cmocka_unit_test(speed_and_fast_forward_change_the_steps_a_second),
        cmocka_unit_test(a_sound_keeps_its_pitch_at_any_speed_and_follows_the_volume),
        cmocka_unit_test(no_look_pace_or_setting_changes_what_a_recording_gives),
        cmocka_unit_test(the_classic_look_is_whole_at_once_after_a_switch),
        cmocka_unit_test(a_watched_game_can_be_wound_both_ways_and_taken_over),
        cmocka_unit_test(the_robot_is_steered_in_three_ways),
    };
    return cmocka_run_group_tests(tests, NULL, close_all);
}
