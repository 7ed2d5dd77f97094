/* Writes a Store's saves in the background, since a disk may take longer than a frame can wait. */
#pragma once

#include <SDL.h>

#include "play/store.h"

/* Start with zeros. */
typedef struct {
    Store *store; /* while one of its saves is being written */
    SDL_Thread *thread;
    SDL_atomic_t busy;
} SaveWriter;

/* Call for every frame. It never waits. */
void save_writer_run(SaveWriter *writer, Store *store);

/* Waits until all has been tried, even what has just failed. */
void save_writer_finish(SaveWriter *writer, Store *store);
