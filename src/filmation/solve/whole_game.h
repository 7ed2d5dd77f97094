/* `solve` for an isometric game. The Solver's learning is an IsoGuide for whole games. */
#pragma once

#include "solve/solver.h"

SolveGame solve_filmation;

/* Leaves what it found in the guide's question. */
bool iso_finds_win(Solver *solver, const Game *game);
