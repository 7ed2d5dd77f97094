/* Saying what was reached and what was not. */
#pragma once

#include "games/aticatac/solve/attempt.h"
#include "solve/solver.h"

void report_door(Solver *solver, const CastlePilot *pilot, AticDoorEnd door, bool reached);
void report_item(Solver *solver, const CastlePilot *pilot, uint8_t item, bool reached);

/* Where an attempt that did not win came to a stop. */
void report_attempt(Solver *solver, const Attempt *attempt);
