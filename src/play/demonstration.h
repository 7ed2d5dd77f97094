/* A ghost who plays some inputs from where the player stands, over and over, as the game waits. */
#pragma once

#include "play/session.h"

/* It is large, so keep it off the stack. */
typedef struct {
    Game first, game;
    const Input *inputs;
    size_t count, played;
    Tstates elapsed, duration; /* of the step that shows, or of a rest at either end */
    bool stepping;
    Input controls; /* that the player would hold for that step */
    Enhanced view;
} Demonstration;

/* The inputs must outlast it. */
void demonstration_begin(Demonstration *demonstration, const Game *from, const Input *inputs,
                         size_t count);
void demonstration_run(Demonstration *demonstration, const Preferences *preferences, Tstates time);

/* The room as the ghost makes it, with the session's own hero where he waits. */
void demonstration_paint(const Demonstration *demonstration, const Session *session,
                         const Surface *plain);
