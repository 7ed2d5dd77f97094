/* Alien 8 as the solver for the isometric games sees it: a socket is a delivery, in any order. */
#pragma once

#include "filmation/solve/guide.h"
#include "filmation/solve/whole_game.h"

extern const IsoSolver alien8_iso_solver;

SolveGame solve_alien8;
void *new_alien8_guide(const Game *game);
