/* Tries every door, loose thing and receiver of the room that the game starts in. */
#pragma once

#include "filmation/solve/observed.h"
#include "solve/solver.h"

bool try_one_room(Solver *solver, const IsoSolver *hooks);
