/*
 * Every part of this solver is resumable: one call does a small piece of its job, and adds what
 * that cost to a count. Budgets and slices go by the count, and never by a clock.
 */
#pragma once

#include "core/basics.h"

typedef struct {
    uint64_t steps; /* of the rules */
    uint64_t units; /* of all work. A step is one, and takes about a tenth of a microsecond */
} WorkCount;

/* The units of about a millisecond. */
enum { SLICE_WORK = 6000 };

typedef enum { JOB_RUNNING, JOB_DONE, JOB_FAILED } JobStatus;
