/*
 * A game with its past: every input, and now and then a keyframe from which to replay them. Going
 * back keeps the later inputs until timeline_cut(), so a recording can be watched to and fro.
 */
#pragma once

#include "game/replay.h"
#include "game/save.h"

/* When they run out, every other one is dropped: memory is bounded however long the game. */
enum { MAX_KEYFRAMES = 1024, FIRST_KEYFRAME_SPACING = 64 };

/* The classic screen keeps history, so it is kept too. */
typedef struct {
    Game game;
    Canvas canvas;
    uint64_t time;
} Keyframe;

/* A Timeline of zeros may be begun or freed. */
typedef struct {
    Game game;
    size_t steps;  /* that `game` has taken */
    uint64_t time; /* their authentic durations */
    Recording recording;
    bool resumed; /* the recording begins at a snapshot, and so is no use without it */

    Keyframe *keyframes; /* one every `spacing` steps, from step 0 */
    size_t keyframe_count, spacing;
    size_t checksums; /* of the recording, that have been passed */
} Timeline;

/* Stands before the first step of a copy of `recording`. Changes nothing if it fails. */
bool timeline_begin(Timeline *timeline, const Keyframe *first, const Recording *recording,
                    Error *error);
void timeline_free(Timeline *timeline);

static inline bool timeline_is_at_end(const Timeline *timeline)
{
    return timeline->steps == timeline->recording.steps;
}

/* Forgets the steps that are yet to come. */
void timeline_cut(Timeline *timeline);

/* Adds a step at the end, for timeline_step() to take. */
bool timeline_add(Timeline *timeline, Input input, Error *error);

/*
 * Takes the next step. `canvas` has every earlier one drawn on it. False if the game then differs
 * from the recording's checksum.
 */
bool timeline_step(Timeline *timeline, const Canvas *canvas, const Output *output, Error *error);

/* Takes steps and draws them until `steps` have been taken. `draws` is room to work in. */
bool timeline_advance(Timeline *timeline, size_t steps, Canvas *canvas, DrawList *draws,
                      Error *error);

/* Goes back to when `steps` had been taken, and rebuilds the screen. */
void timeline_go_back(Timeline *timeline, size_t steps, Canvas *canvas, DrawList *draws);

/* The steps that had begun by a time in the past: at least one, unless there are none. */
size_t timeline_steps_by(const Timeline *timeline, uint64_t time);

/* In bytes. */
size_t timeline_memory(const Timeline *timeline);
