/* What the player holds, as steps see it: a tap shorter than a step is never lost. */
#pragma once

#include "core/rules.h"

typedef struct {
    Input held;
    Input pressed; /* and not yet given to a step */
    Input given;   /* to the last step */
} Controls;

/* Call at every change, with all the buttons that are now down. Returns those newly down. */
Input controls_hold(Controls *controls, Input held);

/* The input for the next step. */
Input controls_take(Controls *controls);
