/*
 * The latest plans that won. While the player keeps to one, hints do too, so they cannot go round
 * in circles as new plans might. A plan is kept to while the rest of it still adds up to a win.
 */
#pragma once

#include "filmation/solve/plan.h"

enum { MAX_KEPT_PLANS = 16 };

typedef struct {
    TaskPlan plan; /* its first task has the door that he had come in by */
    size_t cursor; /* the task that he was last seen at */
} KeptPlan;

/* The latest first. Zeros are none. */
typedef struct {
    KeptPlan list[MAX_KEPT_PLANS];
    size_t count;
} KeptPlans;

/* Keeps a copy. */
void keep_plan(KeptPlans *kept, const TaskPlan *plan, uint8_t door);

/* Fills the empty `rest` with what is left of one that the game is on, and makes that latest. */
bool recall_plan(KeptPlans *kept, const RouteTable *routes, const TaskCosts *costs, TaskPlan *rest);

void forget_latest_plan(KeptPlans *kept);
