#include "play/timeline.h"

#include <stdlib.h>

static void restore(Timeline *timeline, size_t keyframe)
{
    const Keyframe *kept = &timeline->keyframes[keyframe];
    timeline->game = kept->game;
    timeline->time = kept->time;
    timeline->steps = keyframe * timeline->spacing;
    timeline->checksums = replay_from(&timeline->recording, timeline->steps).checksums;
}

bool timeline_begin(Timeline *timeline, const Keyframe *first, const Recording *recording,
                    Error *error)
{
    if (!timeline->keyframes)
        timeline->keyframes = malloc(MAX_KEYFRAMES * sizeof(Keyframe));
    if (!timeline->keyframes) {
        refuse(error, "out of memory");
        return false;
    }
    if (!recording_copy(&timeline->recording, recording, error))
        return false;
    timeline->keyframes[0] = *first;
    timeline->keyframe_count = 1;
    timeline->spacing = FIRST_KEYFRAME_SPACING;
    timeline->resumed = first->time > 0;
    restore(timeline, 0);
    return true;
}

void timeline_free(Timeline *timeline)
{
    recording_free(&timeline->recording);
    free(timeline->keyframes);
}

void timeline_cut(Timeline *timeline)
{
    if (timeline_is_at_end(timeline))
        return;
    timeline->recording = recording_until(&timeline->recording, timeline->steps);
    const size_t past = timeline->steps / timeline->spacing + 1;
    if (timeline->keyframe_count > past)
        timeline->keyframe_count = past;
}

bool timeline_add(Timeline *timeline, Input input, Error *error)
{
    Recording *recording = &timeline->recording;
    timeline_cut(timeline);
    if (timeline->steps && timeline->steps % STEPS_PER_CHECKSUM == 0 &&
        !recording_add_checksum(recording, game_hash(&timeline->game), error))
        return false;
    timeline->checksums = recording->checksum_count;
    return recording_add_inputs(recording, input, 1, error);
}

static void keep_frame(Timeline *timeline, const Canvas *canvas)
{
    Keyframe *keyframes = timeline->keyframes;
    if (timeline->keyframe_count == MAX_KEYFRAMES) {
        timeline->keyframe_count /= 2;
        timeline->spacing *= 2;
        for (size_t i = 1; i < timeline->keyframe_count; i++)
            keyframes[i] = keyframes[2 * i];
    }
    keyframes[timeline->keyframe_count++] = (Keyframe){timeline->game, *canvas, timeline->time};
}

bool timeline_step(Timeline *timeline, const Canvas *canvas, const Output *output, Error *error)
{
    if (timeline->steps == timeline->keyframe_count * timeline->spacing)
        keep_frame(timeline, canvas);
    Replay replay = {&timeline->recording, timeline->steps++, timeline->checksums};
    timeline->time += game_step(&timeline->game, replay_input(&replay), output);
    const bool same = replay_stepped(&replay, &timeline->game, error);
    timeline->checksums = replay.checksums;
    return same;
}

bool timeline_advance(Timeline *timeline, size_t steps, Canvas *canvas, DrawList *draws,
                      Error *error)
{
    bool same = true;
    while (same && timeline->steps < steps) {
        same = timeline_step(timeline, canvas, &(Output){.draws = draws}, error);
        canvas_draw(canvas, draws);
    }
    draws->count = 0;
    return same;
}

void timeline_go_back(Timeline *timeline, size_t steps, Canvas *canvas, DrawList *draws)
{
    const size_t nearest = steps / timeline->spacing;
    const size_t keyframe = nearest < timeline->keyframe_count ? nearest : nearest - 1;
    restore(timeline, keyframe);
    *canvas = timeline->keyframes[keyframe].canvas;
    Error passed_before;
    timeline_advance(timeline, steps, canvas, draws, &passed_before);
}

size_t timeline_steps_by(const Timeline *timeline, uint64_t time)
{
    size_t keyframe = timeline->keyframe_count - 1;
    while (keyframe && timeline->keyframes[keyframe].time > time)
        keyframe--;
    Game game = timeline->keyframes[keyframe].game;
    uint64_t ended = timeline->keyframes[keyframe].time;
    size_t steps = keyframe * timeline->spacing;
    while (steps < timeline->steps && (ended < time || !steps))
        ended += game_step(&game, timeline->recording.inputs[steps++], NULL);
    return steps;
}

size_t timeline_memory(const Timeline *timeline)
{
    return MAX_KEYFRAMES * sizeof(Keyframe) + timeline->recording.input_capacity * sizeof(Input) +
           timeline->recording.checksum_capacity * sizeof(Checksum);
}
