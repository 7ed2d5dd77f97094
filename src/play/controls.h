/* What the player holds, as steps see it: a tap shorter than a step is never lost. */
#pragma once

#include "core/rules.h"

typedef struct {
    Input held;
    Input pressed; /* and not yet given to a step */
    Input given;   /* to the last step */
} Controls;

/* For a hero who has to turn. Any other goes the way that is held. */
typedef enum {
    STEERING_GRID,   /* each direction is a way along the room's grid: up is up and to the right */
    STEERING_SCREEN, /* he goes the way that is held on the screen, turning as little as he can */
    STEERING_TURN,   /* left and right turn, and up walks */
    STEERINGS,
} Steering;

/* Call at every change, with all the buttons that are now down. Returns those newly down. */
Input controls_hold(Controls *controls, Input held);

/* The input for the next step. */
Input controls_take(Controls *controls);

/* What the rules are to be given for the buttons held. `facing` is from the game's Status. */
Input steered(Input held, Steering steering, Input facing);

/* The other way: the buttons that come nearest to an input, for a player who steers so. */
Input held_for(Input input, Steering steering, Input facing);
