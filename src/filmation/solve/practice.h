/* Searches for the tasks of a plan from staged entries, to learn their costs. */
#pragma once

#include "filmation/solve/plan.h"

/* Adds a search for each task that is unsolved, harder than before. */
void practise_unsolved(SearchBatch *batch, const ObservedGame *blank, const TaskCosts *costs,
                       const TaskPlan *plan);

/* Adds searches for quicker ways to do each task. Each round has other luck. */
void practise_afresh(SearchBatch *batch, const ObservedGame *blank, const TaskCosts *costs,
                     const TaskPlan *plan, uint32_t round);

/* Notes those that are over, clears the batch, and returns whether any task is left unsolved. */
bool note_practice(SearchBatch *batch, TaskCosts *costs);
