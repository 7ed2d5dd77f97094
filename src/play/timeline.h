/*
 * A whole game and a place in it: every input, and keyframes from which to replay them. Going back
 * only moves the place. The steps beyond it stay until timeline_cut().
 */
#pragma once

#include "game/replay.h"
#include "play/keyframes.h"

/* A Timeline of zeros may be begun or freed. */
typedef struct {
    Game game;
    size_t steps;  /* that `game` has taken: the place */
    uint64_t time; /* their authentic durations */
    Recording recording;
    bool resumed; /* the recording begins at a snapshot, and so is no use without it */

    /* These are the player's, so going back leaves them as they are. */
    uint8_t assists; /* for the steps that are added, with the marks */
    KindSet met;     /* the kinds of thing that have been in view */

    Keyframes keyframes; /* the first is at step 0 */
    size_t keyframe_due; /* the step at which another may be wanted */
    Keyframe end;        /* as it was when the place last left it */
    size_t checksums;    /* of the recording, that have been passed */

    /* Unless NULL, called with `owner` before any steps are forgotten. */
    void (*before_cut)(void *owner);
    void *owner;
} Timeline;

/* Stands before the first step of a copy of `recording`. Changes nothing if it fails. */
bool timeline_begin(Timeline *timeline, const Keyframe *first, const Recording *recording,
                    Error *error);
void timeline_free(Timeline *timeline);

static inline bool timeline_is_at_end(const Timeline *timeline)
{
    return timeline->steps == timeline->recording.steps;
}

/* How long the game is, if it has been played to its end. */
static inline uint64_t timeline_length(const Timeline *timeline)
{
    return timeline_is_at_end(timeline) ? timeline->time : timeline->end.time;
}

/* The game at that end. */
static inline const Game *timeline_last_game(const Timeline *timeline)
{
    return timeline_is_at_end(timeline) ? &timeline->game : &timeline->end.game;
}

/* The assists of the last step, with its marks. */
uint8_t timeline_last_assists(const Timeline *timeline);

/* Takes copies of the keyframes of a timeline with the same recording, as far as memory lasts. */
void timeline_share_keyframes(Timeline *timeline, const Timeline *other);

/* Forgets the steps that are yet to come, but for the marks that they earned. */
void timeline_cut(Timeline *timeline);

/* Cuts, and adds a step at the end for timeline_step() to take. */
bool timeline_add(Timeline *timeline, Input input, Error *error);

/*
 * Takes the next step. `canvas` has every earlier one drawn on it. False if the game then differs
 * from the recording's checksum.
 */
bool timeline_step(Timeline *timeline, const Canvas *canvas, const Output *output, Error *error);

/* Takes steps and draws them until `steps` have been taken. `draws` is room to work in. */
bool timeline_advance(Timeline *timeline, size_t steps, Canvas *canvas, DrawList *draws,
                      Error *error);

/* Call before `canvas`, which has every step drawn on it, is used for something else. */
void timeline_keep_end(Timeline *timeline, const Canvas *canvas);

/* Moves the place to a keyframe, and such a canvas likewise. */
void timeline_jump(Timeline *timeline, const Keyframe *keyframe, Canvas *canvas);

/* The last keyframe at or before a step. */
const Keyframe *timeline_keyframe_by(const Timeline *timeline, size_t steps);

/* The steps that had begun by a time in the past: at least one, unless there are none. */
size_t timeline_steps_by(const Timeline *timeline, uint64_t time);

/* In bytes. */
size_t timeline_memory(const Timeline *timeline);
