/* Searches for a win in every case of a world, and looks at what those wins have in common. */
#pragma once

#include "solve/hooks.h"

enum { FINDINGS_OF_A_CASE = 3 };

typedef struct {
    const GameCase *which;
    size_t finding_count;
    GoalResult findings[FINDINGS_OF_A_CASE]; /* what it stuck at */
} CaseNotWon;

/* Zeros may be freed. */
typedef struct {
    SolveEnd end; /* SOLVE_STUCK if it tried everything, and a case was not won */
    GameCases cases;
    size_t tried;
    CaseNotWon *not_won;
    size_t not_won_count, not_won_capacity;
    Solution shown; /* the first case that was not won, or else the first */

    /* These go by the cases that were won. */
    Solution dead_ends; /* as its findings */
    bool entered[MAX_GRAPH_ROOMS];
    Puzzles puzzles;

    uint64_t milliseconds;
} AllSolutions;

/* Of the request it reads only the hero, the time limit and the watcher. Fills zeros. */
bool solve_all(const World *world, const SolveRequest *request, AllSolutions *all, Error *error);

void all_solutions_free(AllSolutions *all);
