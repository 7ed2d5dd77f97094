/* Saying what was reached and what was not. */
#pragma once

#include "games/aticatac/solve/attempt.h"
#include "solve/solver.h"

/* Where an attempt that did not win came to a stop. */
void report_attempt(Solver *solver, const Attempt *attempt);
