/*
 * What one game's solver has in hand. It must give the same inputs for the same request on any
 * number of threads, so it counts its budgets in steps, and lets time decide only when to stop.
 */
#pragma once

#include <stdatomic.h>

#include "solve/hint_hooks.h"
#include "solve/solve.h"
#include "solve/trail.h"

typedef struct {
    const SolveRequest *request;
    Solution *solution;
    Game start; /* at any step, but not won or lost */
    void *learning;
    Trail best; /* the solver leaves here the inputs, from `start`, of its win or best attempt */

    /* These belong to the functions below. */
    _Atomic uint64_t steps_tried;
    _Atomic SolveEnd stopped; /* SOLVE_DONE until it is */
    atomic_flag watching;
    int64_t began;
    char progress[128];
} Solver;

/* Starts its clock. The game and the learning are left to fill in. */
Solver solver_begin(const SolveRequest *request, Solution *solution);
uint64_t solver_milliseconds(const Solver *solver);

/* Returns whether it did all that was asked. */
typedef bool SolveGame(Solver *solver);

/*
 * Counts steps that were tried, and says whether to go on. Any thread may call it, and should
 * every few thousand steps. Once false, it stays so.
 */
bool keep_going(Solver *solver, uint64_t steps);

/* This and the next are for use between batches of jobs, never in one. */
void set_progress(Solver *solver, const char *format, ...) PRINTF_LIKE(2, 3);

void add_finding(Solver *solver, bool reached, const char *format, ...) PRINTF_LIKE(3, 4);

enum { MOST_THREADS = 4 };

/*
 * Runs job(context, 0) to job(context, count - 1) on several cores, in no fixed order. So a
 * job writes only to a place of its own, and reads nothing that another job of the batch writes.
 */
void run_jobs(void (*job)(void *context, size_t index), void *context, size_t count);
