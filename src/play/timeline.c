#include "play/timeline.h"

#include <string.h>

enum { KEYFRAME_SPACING = 64 };

static void restore(Timeline *timeline, const Keyframe *keyframe)
{
    timeline->game = keyframe->game;
    timeline->time = keyframe->time;
    timeline->steps = timeline->keyframe_due = keyframe->steps;
    timeline->checksums = replay_from(&timeline->recording, timeline->steps).checksums;
}

bool timeline_begin(Timeline *timeline, const Keyframe *first, const Recording *recording,
                    Error *error)
{
    Keyframes *keyframes = &timeline->keyframes;
    if (!keyframes->count && !keyframes_add(keyframes, first))
        return refuse(error, "out of memory");
    if (!recording_copy(&timeline->recording, recording, error))
        return false;
    keyframes_keep(keyframes, 1);
    *keyframes->list[0] = timeline->end = *first;
    timeline->resumed = first->time > 0;
    timeline->assists = timeline_last_assists(timeline);
    memset(timeline->met, 0, sizeof timeline->met);
    restore(timeline, first);
    return true;
}

void timeline_free(Timeline *timeline)
{
    recording_free(&timeline->recording);
    keyframes_keep(&timeline->keyframes, 0);
}

/* A recording that begins at a snapshot does not know the assists that it began with. */
uint8_t timeline_last_assists(const Timeline *timeline)
{
    if (timeline->recording.switch_count)
        return recording_assists(&timeline->recording);
    return timeline->keyframes.count ? timeline->keyframes.list[0]->game.assists : 0;
}

void timeline_share_keyframes(Timeline *timeline, const Timeline *other)
{
    for (size_t i = 1; i < other->keyframes.count; i++)
        keyframes_add(&timeline->keyframes, other->keyframes.list[i]);
}

void timeline_cut(Timeline *timeline)
{
    if (timeline_is_at_end(timeline))
        return;
    if (timeline->before_cut)
        timeline->before_cut(timeline->owner);
    timeline->assists = switched_assists(timeline_last_assists(timeline), timeline->assists);
    timeline->recording = recording_until(&timeline->recording, timeline->steps);
    keyframes_keep(&timeline->keyframes, keyframes_until(&timeline->keyframes, timeline->steps));
    timeline->end = *timeline->keyframes.list[0];
}

bool timeline_add(Timeline *timeline, Input input, Error *error)
{
    Recording *recording = &timeline->recording;
    timeline_cut(timeline);
    if (timeline->steps && timeline->steps % STEPS_PER_CHECKSUM == 0 &&
        !recording_add_checksum(recording, game_hash(&timeline->game), error))
        return false;
    timeline->checksums = recording->checksum_count;
    timeline->assists = switched_assists(timeline->game.assists, timeline->assists);
    return (timeline->assists == timeline->game.assists ||
            recording_switch_assists(recording, timeline->assists, error)) &&
           recording_add_inputs(recording, input, 1, error);
}

const Keyframe *timeline_keyframe_by(const Timeline *timeline, size_t steps)
{
    const Keyframes *keyframes = &timeline->keyframes;
    if (steps == timeline->recording.steps && steps == timeline->end.steps)
        return &timeline->end;
    return keyframes->list[keyframes_until(keyframes, steps) - 1];
}

/* Without memory for one, going back only takes longer. */
static void keep_frame(Timeline *timeline, const Canvas *canvas)
{
    timeline->keyframe_due =
        timeline_keyframe_by(timeline, timeline->steps)->steps + KEYFRAME_SPACING;
    if (timeline->keyframe_due > timeline->steps)
        return;
    keyframes_add(&timeline->keyframes,
                  &(Keyframe){timeline->game, *canvas, timeline->time, timeline->steps});
    timeline->keyframe_due = timeline->steps + KEYFRAME_SPACING;
}

bool timeline_step(Timeline *timeline, const Canvas *canvas, const Output *output, Error *error)
{
    if (timeline->steps >= timeline->keyframe_due)
        keep_frame(timeline, canvas);
    Replay replay = {&timeline->recording, timeline->steps++, timeline->checksums};
    timeline->time += game_step(&timeline->game, replay_input(&replay, &timeline->game), output);
    const bool same = replay_stepped(&replay, &timeline->game, error);
    timeline->checksums = replay.checksums;
    return same;
}

bool timeline_advance(Timeline *timeline, size_t steps, Canvas *canvas, DrawList *draws,
                      Error *error)
{
    bool same = true;
    while (timeline->steps < steps) {
        same &= timeline_step(timeline, canvas, &(Output){.draws = draws}, error);
        canvas_draw(canvas, draws);
    }
    draws->count = 0;
    return same;
}

void timeline_keep_end(Timeline *timeline, const Canvas *canvas)
{
    if (timeline_is_at_end(timeline) && timeline->end.steps != timeline->steps)
        timeline->end = (Keyframe){timeline->game, *canvas, timeline->time, timeline->steps};
}

void timeline_jump(Timeline *timeline, const Keyframe *keyframe, Canvas *canvas)
{
    timeline_keep_end(timeline, canvas);
    restore(timeline, keyframe);
    *canvas = keyframe->canvas;
}

size_t timeline_steps_by(const Timeline *timeline, uint64_t time)
{
    Keyframe *const *list = timeline->keyframes.list;
    size_t place = keyframes_until(&timeline->keyframes, timeline->steps) - 1;
    while (place && list[place]->time > time)
        place--;
    Game game = list[place]->game;
    uint64_t ended = list[place]->time;
    size_t steps = list[place]->steps;
    while (steps < timeline->steps && (ended < time || !steps))
        ended += game_step(&game, recorded_input(&timeline->recording, steps++, &game), NULL);
    return steps;
}

size_t timeline_memory(const Timeline *timeline)
{
    return timeline->keyframes.count * sizeof(Keyframe) +
           timeline->recording.input_capacity * sizeof(Input) +
           timeline->recording.checksum_capacity * sizeof(Checksum);
}
