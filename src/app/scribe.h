/* Writes saves in the background, since a disk may take longer than the sound can wait. */
#pragma once

#include <SDL.h>

#include "game/world.h"

typedef struct {
    const World *world; /* must last until the work is finished */
    size_t slot;
    bool sets_aside; /* the autosave first */
    uint8_t *bytes;  /* which the Scribe frees */
    size_t size;
} Errand;

/* Start with zeros. */
typedef struct {
    Errand errand;
    SDL_Thread *thread;
    SDL_atomic_t busy;
    bool failed;
    Error error;
} Scribe;

/* The last errand must have been finished. */
void scribe_begin(Scribe *scribe, Errand errand);

static inline bool scribe_is_busy(Scribe *scribe)
{
    return SDL_AtomicGet(&scribe->busy);
}

/* Waits for the errand, if there is one. False, once, if it failed. */
bool scribe_finish(Scribe *scribe, Error *error);
