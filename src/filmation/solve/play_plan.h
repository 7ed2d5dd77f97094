/*
 * Plays a plan's first tasks in the real game, where chance and the time of day are not as
 * practised. The practised script nearly always serves, and if not, a search mends it.
 */
#pragma once

#include "filmation/solve/plan.h"

typedef enum { PLAN_UNDER_WAY, PLAN_PLAYED, PLAN_BLOCKED, PLAN_OUT_OF_TIME } PlanOutcome;

/* The real game at the start of a task. */
typedef struct {
    ObservedGame game;
    size_t inputs; /* that lead to it */
    uint32_t retries;
} TaskStart;

/* Zeros may be freed. */
typedef struct {
    TaskCosts *costs;
    const TaskPlan *plan;
    size_t count; /* of tasks to play */
    bool careful; /* with the first, as it is for a person to follow */
    bool hurried; /* it tries each only lightly */

    TaskStart *starts; /* one more than `count` */
    size_t next;       /* the tasks before it have been played */
    Trail inputs;
    uint32_t first_wait; /* turns before the first task */
    bool first_sorts;    /* it puts the hand in order */
    uint32_t effort;     /* with the next, as the failures whose budget it gets */
} PlanRun;

/* Fill in the first part, and call this. */
void run_begin(PlanRun *run, const ObservedGame *game);
void run_free(PlanRun *run);

/*
 * While this returns PLAN_UNDER_WAY, finish the search that it leaves in the batch and call it
 * again. The task that blocks it is noted in the costs.
 */
PlanOutcome run_further(PlanRun *run, SearchBatch *batch);
