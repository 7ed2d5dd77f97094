/* One game's solver. Its module.c fills this table. */
#pragma once

#include "atlas/graph.h"
#include "solve/cases.h"
#include "solve/solver.h"

/* The kinds in each room that are to be used, such as crates and locks; and those that were. */
typedef struct {
    KindSet offered[MAX_GRAPH_ROOMS], used[MAX_GRAPH_ROOMS];
} Puzzles;

typedef struct {
    const Rules *rules;

    /* What one search learns of a world, and the next may use. */
    void *(*new_learning)(const Game *game);
    void (*free_learning)(void *learning);
    SolveGame *solve;

    /* Of a game just come into play: a hash of what chance has decided, and that in words. */
    uint64_t (*case_key)(const void *learning, const Game *game);
    void (*name_case)(const void *learning, const Game *game, CaseName *name);

    /* Called after each step of a win. */
    void (*note_puzzles)(const void *learning, const Game *game, Puzzles *puzzles);

    /*
     * Adds a finding for each dead end that it can walk into, given a win from each start. NULL
     * where `check` finds them all.
     */
    void (*find_dead_ends)(Solver *solver, const Recording *wins, size_t count);
} SolverHooks;

#define GAME(name, title) extern const SolverHooks name##_solver;
#include "games/list.h"

/* NULL if the game has none. */
const SolverHooks *solver_hooks(const Rules *rules);
