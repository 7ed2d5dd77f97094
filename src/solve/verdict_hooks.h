/*
 * One game's part in verdicts. Its module.c fills this table. A trial is the game's own list of the
 * goals of one start, with its searches for them. Like a guide, it uses no thread, clock or file.
 */
#pragma once

#include "solve/verdict.h"

typedef struct {
    const Rules *rules;
    uint32_t rounds;       /* of tries at a goal, each harder than the last */
    uint32_t first_rounds; /* of those, after which it is GOAL_NOT_FOUND */

    /* Both are quick. The game has just been started. Freeing does not look at the World. */
    void *(*new_trial)(const Game *game);
    void (*free_trial)(void *trial);

    /* Fills the first part of a goal of zeros. False past the last. */
    bool (*describe_goal)(const void *trial, size_t index, VerdictGoal *goal);

    /* Takes up a goal, once the last try is over. */
    void (*begin_try)(void *trial, size_t index, uint32_t round);

    /*
     * Does about a millisecond of counted work. Returns GOAL_LOOKING until the try is over. With
     * GOAL_STRANDS or GOAL_REACHED, it fills `inputs`, `first_move` and `how` in a way of zeros.
     */
    GoalState (*try_further)(void *trial, GoalWay *way);
} VerdictHooks;

#define GAME(name, title) extern const VerdictHooks name##_verdicts;
#include "games/list.h"
