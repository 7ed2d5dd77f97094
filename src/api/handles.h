/* What lies behind the public header's handles. */
#pragma once

#include <flipscreen.h>
#include <stdatomic.h>

#include "folder/skin_cache.h"
#include "game/replay.h"
#include "game/save.h"
#include "view/beeper.h"
#include "view/enhanced.h"

struct FlipWorld {
    World *world;
    uint64_t family;       /* the same for all its editions, and for its forms before an edit */
    atomic_size_t holders; /* its opener, and each of its games */
};

typedef struct {
    Canvas canvas;
    DrawList draws;
    Enhanced enhanced;
} GameScreen;

typedef struct {
    Beeper beeper;
    ToneList tones;
    Samples piece;
    int16_t *samples; /* of the last step */
    size_t count, capacity;
} GameSound;

struct FlipGame {
    FlipWorld *source;
    /* Each is NULL unless it is kept. */
    GameScreen *screen;
    GameSound *sound;
    Recording *recording;

    SkinCache *skins; /* NULL until the enhanced view is drawn */

    Recording *replayed; /* NULL unless there are steps to replay */
    Replay replay;
    uint64_t ticks;
    Game game;
};

/* This thread's, which flip_error() reads. */
Error *last_error(void);

/* Sets the error, and returns false. */
bool out_of_memory(void);

void missing(const char *function, const char *what);

/* Whether the argument is there. If not, the error names it and the function that needed it. */
#define GIVEN(argument) ((argument) ? true : (missing(__func__, #argument), false))

/* One more holder, until flip_close(). */
FlipWorld *hold_world(FlipWorld *world);

/*
 * Holds the form of `world` that a save plays in, or with a NULL `save`, a recording. Either may be
 * relabelled for it. NULL if there is none.
 */
FlipWorld *hold_form_for(FlipWorld *world, Recording *recording, Save *save);

/* Makes a holder's `held` another world, for which it was just counted, and lets the old go. */
void swap_world(FlipWorld **held, FlipWorld *world);

/* Frees one that was allocated, or NULL. */
void free_recording(Recording *recording);

/* Forgets the steps that were left to replay. */
void drop_replay(FlipGame *game);

/* NULL without memory. */
GameSound *sound_new(uint32_t rate);
void sound_free(GameSound *sound);

/* Replaces the samples with those of a step that has filled `tones`. */
bool sound_play(GameSound *sound, Tstates duration);

/* Takes on the tones that another is in the middle of, or silence for NULL. */
void sound_follow(GameSound *sound, const GameSound *other);
