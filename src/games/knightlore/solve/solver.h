/* Knight Lore as the solver for the isometric games sees it: charms are deliveries, in order. */
#pragma once

#include "filmation/solve/guide.h"
#include "filmation/solve/whole_game.h"

extern const IsoSolver knightlore_iso_solver;

SolveGame solve_knightlore;
void *new_knightlore_guide(const Game *game);
