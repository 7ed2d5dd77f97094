/* Runs our rules beside the original's own code, comparing after every step. */
#pragma once

#include "game/recording.h"
#include "original/copy.h"

typedef struct {
    uint64_t number; /* from 1 */
    Status before, after;
    Tstates ours, theirs; /* its duration on each side */
    Tstates charged;      /* the work that our rules did in it, which may outlast a frame */
    bool comparable;      /* in duration: the original did not pass its menu or a pause */
} VerifiedStep;

typedef struct {
    StartOptions options;
    const Recording *recording; /* NULL for random play over every room, and staged scenes */
    uint64_t steps;
    bool contended; /* the original's durations include the waits of memory contention */
    void (*observe)(void *context, const VerifiedStep *step); /* may be NULL */
    void *context;
} VerifyPlan;

typedef struct {
    uint64_t steps;
    uint32_t rooms_visited;
    uint32_t instructions_covered, instructions;
    uint32_t instructions_in_menu; /* run only there, where nothing is compared */
    uint32_t mismatches;  /* in the first step that had any, which is where the run stops */
    Error first_mismatch; /* names the step and the field */
    Outcome outcome;
} VerifyReport;

/* False only if the run could not start. */
bool verify(const Copy *copy, const VerifyPlan *plan, VerifyReport *report, Error *error);
