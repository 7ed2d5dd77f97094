#include "play/sessions.h"

#include <stdio.h>
#include <string.h>

#include "alien8/small_world.h"
#include "aticatac/cottage.h"
#include "game/random_play.h"
#include "play/saving.h"

World *small_world_numbered(size_t number)
{
    if (number == 0)
        return small_world();
    cottage_build();
    cottage_furnish();
    World *world = world_new(cottage.sealed->rules);
    Error error;
    memcpy(world->data, cottage.world, sizeof *cottage.world);
    assert_true(world_seal(world, &error));
    return world;
}

void describe_world(World *world, const char *title, const char *goal)
{
    About *about = (About *)world->data;
    Error error;
    (void)snprintf(about->title, sizeof about->title, "%s", title);
    (void)snprintf(about->goal, sizeof about->goal, "%s", goal);
    assert_true(world_seal(world, &error));
}

Session *endless_session(const World *world)
{
    Error error;
    Session *session = session_new(world, &(StartOptions){.assists = ASSIST_ALL}, 0, &error);
    assert_non_null(session);
    assert_true(session_start(session, &error));
    return session;
}

void pass_frames(Session *session, size_t frames)
{
    Error error;
    while (frames--)
        assert_true(session_run(session, FRAME, &error));
}

void play_at_random(Session *session, uint64_t seed, size_t frames)
{
    RandomPlayer player = {.sequence = seed};
    while (frames--) {
        session_hold(session, random_input(&player));
        pass_frames(session, 1);
    }
    session_hold(session, 0);
}

void replay_plainly(const Recording *recording, const World *world, size_t steps, Keyframe *end)
{
    static DrawList draws;
    Error error;
    *end = (Keyframe){0};
    assert_true(game_start(&end->game, world, &recording->options, &error));
    for (size_t step = 0; step < steps; step++) {
        end->time += game_step(&end->game, recorded_input(recording, step, &end->game),
                               &(Output){.draws = &draws});
        canvas_draw(&end->canvas, &draws);
    }
}

void assert_follows_recording(const Session *session)
{
    static Keyframe expected;
    static Snapshot shown;
    const Timeline *timeline = &session->timeline;
    replay_plainly(&timeline->recording, session->world, timeline->steps, &expected);
    session_snapshot(session, &shown);
    assert_int_equal(game_hash(&timeline->game), game_hash(&expected.game));
    assert_int_equal(timeline->time, expected.time);
    assert_memory_equal(&shown.canvas, &expected.canvas, sizeof(Canvas));
}
