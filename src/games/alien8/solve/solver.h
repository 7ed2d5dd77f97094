/* Alien 8 as the solver for the isometric games sees it: a socket is a delivery, in any order. */
#pragma once

#include "filmation/solve/guide.h"
#include "filmation/solve/room_trial.h"

extern const IsoSolver alien8_iso_solver;

void *new_alien8_learning(const Game *game);
void *new_alien8_guide(const Game *game);
void *new_alien8_trial(const Game *game);
