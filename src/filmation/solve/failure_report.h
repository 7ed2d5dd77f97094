/* Where a search for a win stuck, in plain words. */
#pragma once

#include "filmation/solve/task_costs.h"
#include "solve/solver.h"

/* `attempt` is the best that was played from `opening`. */
void report_failure(Solver *solver, const TaskCosts *costs, const ObservedGame *opening,
                    const ObservedGame *attempt);
