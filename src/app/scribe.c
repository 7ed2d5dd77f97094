#include "app/scribe.h"

#include <stdlib.h>

#include "library/slots.h"

static int run_errand(void *context)
{
    Scribe *scribe = context;
    const Errand *errand = &scribe->errand;
    Error *error = &scribe->error;
    scribe->failed = (errand->sets_aside && !slot_set_autosave_aside(errand->world, error)) ||
                     !slot_write(errand->world, errand->slot, errand->bytes, errand->size, error);
    free(errand->bytes);
    SDL_AtomicSet(&scribe->busy, false);
    return 0;
}

void scribe_begin(Scribe *scribe, Errand errand)
{
    scribe->errand = errand;
    SDL_AtomicSet(&scribe->busy, true);
    scribe->thread = SDL_CreateThread(run_errand, "scribe", scribe);
    if (!scribe->thread)
        run_errand(scribe);
}

bool scribe_finish(Scribe *scribe, Error *error)
{
    SDL_WaitThread(scribe->thread, NULL);
    scribe->thread = NULL;
    const bool failed = scribe->failed;
    scribe->failed = false;
    return !failed || refuse(error, "The game was not saved. %s", scribe->error.text);
}
