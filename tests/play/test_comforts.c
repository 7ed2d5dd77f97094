/* Skipping, retrying a room, seeking, and the title's picture. */
#include <stdlib.h>
#include <string.h>

#include "game/built_in.h"
#include "play/saving.h"
#include "play/sessions.h"
#include "support/test.h"
#include "view/pixels.h"

enum { SECOND = 60 };

static World *world;
static Session *session;
static Recording win;
static Error error;

static int close_all(void **fixture)
{
    (void)fixture;
    session_free(session);
    free(world);
    recording_free(&win);
    session = NULL;
    world = NULL;
    return 0;
}

#define CLOSED(test) cmocka_unit_test_teardown(test, close_all)

static void open_world(const BuiltIn *built_in)
{
    close_all(NULL);
    world = world_unpack(built_in->packed, built_in->size, &error);
    assert_true(recording_read(&win, (const char *)built_in->win, built_in->win_size, &error));
    session = session_new(world, &(StartOptions){0}, 0, &error);
}

static size_t seek(size_t steps)
{
    size_t frames = 0;
    for (session_seek(session, steps); session->seeking; frames++)
        pass_frames(session, 1);
    return frames;
}

static void tap(Input input)
{
    session_hold(session, input);
    session_hold(session, 0);
}

static void play_into_the_win(void)
{
    assert_true(session_watch(session, &win, &error));
    Game game = session->timeline.game;
    size_t steps = 0;
    while (game_status(&game).outcome != OUTCOME_WON)
        game_step(&game, win.inputs[steps++], NULL);
    seek(steps - 20);
    while (session_status(session).outcome != OUTCOME_WON)
        pass_frames(session, 1);
    session_take_over(session);
    session->phase = PHASE_PLAYING;
}

TEST(a_press_skips_the_opening_tune_and_leaves_the_recording_that_waiting_does)
{
    open_world(built_in_named("derelict"));
    Session *patient = session_new(world, &(StartOptions){0}, 0, &error);
    assert_true(session_start(patient, &error));
    pass_frames(patient, 6UL * SECOND);
    assert_true(session_start(session, &error));
    pass_frames(session, 2);
    assert_true(session_status(session).starting);
    tap(INPUT_FIRE);
    assert_true(session_status(session).in_play);
    pass_frames(session, SECOND);
    assert_true(recording_begins_with(&patient->timeline.recording, &session->timeline.recording));
    assert_follows_recording(session);
    session_free(patient);
}

TEST(keys_that_are_held_or_mashed_from_play_leave_a_win_to_run_its_course)
{
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++) {
        size_t lengths[3] = {0};
        for (size_t way = 0; way < COUNT(lengths); way++) {
            open_world(built_in);
            play_into_the_win();
            for (; session->phase != PHASE_TITLE; lengths[way]++) {
                const bool down = way == 1 || (way == 2 && lengths[way] % SECOND < 5);
                session_hold(session, down ? INPUT_FIRE : 0);
                pass_frames(session, 1);
            }
        }
        assert_true(lengths[0] > 5UL * SECOND);
        assert_true(lengths[1] == lengths[0] && lengths[2] == lengths[0]);
    }
}

TEST(after_a_quiet_moment_a_press_skips_an_ending_by_taking_its_steps)
{
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++) {
        uint64_t hashes[2];
        for (size_t skips = 0; skips < COUNT(hashes); skips++) {
            open_world(built_in);
            play_into_the_win();
            pass_frames(session, 5UL * SECOND);
            assert_true(session_can_skip(session));
            if (skips)
                tap(INPUT_TAKE);
            pass_frames(session, skips ? 1 : 120UL * SECOND);
            assert_int_equal(session->phase, PHASE_TITLE);
            hashes[skips] = game_hash(&session->timeline.game);
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
}

TEST(retrying_goes_to_where_the_hero_came_in_and_forgets_nothing)
{
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++) {
        open_world(built_in);
        assert_true(session_watch(session, &win, &error));
        Game game = session->timeline.game;
        size_t entered = 0;
        for (size_t steps = 1; steps < 3000; steps++) {
            const Status before = game_status(&game);
            game_step(&game, win.inputs[steps - 1], NULL);
            const Status after = game_status(&game);
            if (after.in_play && (!before.in_play || after.room != before.room))
                entered = steps;
            if (steps % 101 || steps == entered)
                continue;
            seek(steps);
            for (size_t again = 0; again < 2; again++) {
                session_retry_room(session);
                assert_int_equal(session->timeline.steps, entered + 1);
            }
            assert_int_equal(session->phase, PHASE_PAUSED);
            assert_int_equal(session->timeline.recording.steps, win.steps);
        }
        assert_follows_recording(session);
    }
}

TEST(seeking_goes_anywhere_and_to_a_place_that_has_been_passed_within_a_frame)
{
    uint64_t chance = 1;
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++) {
        open_world(built_in);
        assert_true(session_watch(session, &win, &error));
        assert_true(seek(SIZE_MAX) > 1);
        assert_int_equal(session->timeline.steps, win.steps);
        for (size_t round = 0; round < 5; round++) {
            const size_t steps = 1 + next_random(&chance) % win.steps;
            assert_int_equal(seek(steps), 1);
            assert_int_equal(session->timeline.steps, steps);
            assert_follows_recording(session);
        }
    }
}

TEST(seeking_stops_where_a_recording_differs)
{
    open_world(built_in_named("belfry"));
    win.checksums[1].hash ^= 1;
    assert_true(session_watch(session, &win, &error));
    session_seek(session, win.steps);
    while (session->seeking && session_run(session, FRAME, &error)) {
    }
    assert_error_says(&error, "differs");
    assert_int_equal(session->timeline.steps, win.checksums[1].steps);
}

TEST(what_has_been_in_view_stays_met_after_rewinding_saving_and_loading)
{
    open_world(built_in_named("belfry"));
    assert_true(session_start(session, &error));
    pass_frames(session, 1);
    KindSet at_first;
    KindSet later;
    memcpy(at_first, session->timeline.met, sizeof at_first);
    pass_frames(session, 20UL * SECOND);
    memcpy(later, session->timeline.met, sizeof later);
    assert_memory_not_equal(later, at_first, sizeof later);
    session_go_to(session, 1);
    Save save = {0};
    size_t size = 0;
    assert_true(session_save(session, &save));
    uint8_t *bytes = save_write(&save, &size);
    save_free(&save);
    assert_true(session_start(session, &error) && save_read(&save, bytes, size, &error));
    assert_true(session_load(session, &save, &error));
    assert_memory_equal(session->timeline.met, later, sizeof later);
    save_free(&save);
    free(bytes);
}

TEST(a_loading_screen_is_the_titles_picture_with_the_heroes_over_it)
{
    static uint32_t pixels[SCREEN_PIXELS];
    static Canvas green;
    uint32_t colours[PALETTE_SIZE];
    memset(green.colours, GREEN << PAPER_SHIFT, sizeof green.colours);
    open_world(built_in_named("belfry"));
    classic_colours(world_palette(world), colours);
    session->loading_screen = &green;
    session->preferences.look = LOOK_CLASSIC;
    const Surface surface = screen_surface(pixels, SCREEN_WIDTH, 1);
    session_paint(session, &surface);
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++)
        for (int32_t x = 0; x < SCREEN_WIDTH; x++) {
            const bool among_heroes = y >= 136 && x >= 32 && x < 224;
            assert_true((pixels[y * SCREEN_WIDTH + x] == colours[GREEN]) != among_heroes);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLOSED(a_press_skips_the_opening_tune_and_leaves_the_recording_that_waiting_does),
        CLOSED(keys_that_are_held_or_mashed_from_play_leave_a_win_to_run_its_course),
        CLOSED(after_a_quiet_moment_a_press_skips_an_ending_by_taking_its_steps),
        CLOSED(retrying_goes_to_where_the_hero_came_in_and_forgets_nothing),
        CLOSED(seeking_goes_anywhere_and_to_a_place_that_has_been_passed_within_a_frame),
        CLOSED(seeking_stops_where_a_recording_differs),
        CLOSED(what_has_been_in_view_stays_met_after_rewinding_saving_and_loading),
        CLOSED(a_loading_screen_is_the_titles_picture_with_the_heroes_over_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
