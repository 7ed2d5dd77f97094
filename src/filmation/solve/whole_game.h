/* `solve` for the isometric games: a guide that plays to the end, with its searches on several
 * cores. */
#pragma once

#include "filmation/solve/hooks.h"
#include "solve/solver.h"

/* What a game's SolveGame does. */
bool solve_filmation(Solver *solver, const IsoSolver *hooks);
