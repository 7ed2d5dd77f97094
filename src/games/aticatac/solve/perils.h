/* How near the hero is to trouble, for the pilot to judge its copies of the game by. */
#pragma once

#include "games/aticatac/rules/state.h"

/* The pixels to the nearest thing that his weapon can hit; and to the nearest that can hurt him. */
int32_t clearance_of_crowd(const AticWorld *world, const AticState *state);
int32_t clearance_of_all(const AticWorld *world, const AticState *state);

/* Whether a door of his room that plates hold open will shut before he could get to it. */
bool is_too_late(const AticWorld *world, const AticState *state, uint8_t fixture);
