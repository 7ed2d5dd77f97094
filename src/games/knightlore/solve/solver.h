/* Knight Lore as the solver for the isometric games sees it: charms are deliveries, in order. */
#pragma once

#include "filmation/solve/guide.h"
#include "filmation/solve/room_trial.h"

extern const IsoSolver knightlore_iso_solver;

void *new_knightlore_learning(const Game *game);
void *new_knightlore_guide(const Game *game);
void *new_knightlore_trial(const Game *game);
