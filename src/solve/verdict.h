/*
 * Which of a room's doors, items and receivers the hero can reach from one way in. It is worked out
 * in slices of about a millisecond, on the caller's thread:
 *
 *     RoomVerdict *verdict = verdict_new(world, &(StartOptions){.room = "hall"}, &error);
 *     while (verdict_work(verdict))
 *         ... verdict_goal(verdict, 0)->state
 *
 * Work is counted and never timed. docs/solver.md says how ways are found.
 */
#pragma once

#include "game/game.h"
#include "solve/trail.h"

typedef enum {
    GOAL_LOOKING,
    GOAL_NOT_FOUND, /* which does not prove that there is no way */
    GOAL_STRANDS,   /* he got to it, but no way out was found from there */
    GOAL_AIDED,     /* reached, but only with an aid */
    GOAL_REACHED,
} GoalState;

enum { GOAL_WORDS_SIZE = 256, GOAL_AIDS = 2 };

/* What a goal is also tried with, as in StartOptions. Both are empty if nothing would help. */
typedef struct {
    char carry[sizeof MEMBER_(StartOptions, carry)], hero[NAME_SIZE];
} GoalAid;

/* Playing the inputs from `start` reaches the goal. */
typedef struct {
    Game start;
    Trail inputs;
    size_t first_move;         /* the inputs before it only wait for the hero to appear */
    char how[GOAL_WORDS_SIZE]; /* empty, or as in ", leaving a cube behind" */
    GoalAid aid;               /* that the start has */
} GoalWay;

typedef struct {
    uint32_t identity;          /* the same with any aid */
    char name[GOAL_WORDS_SIZE]; /* as in "north door" */
    Extent place;               /* in its Scene's coordinates */
    GoalAid aids[GOAL_AIDS];    /* the lesser first */

    GoalState state; /* it only ever rises */
    GoalWay way;     /* if has_way() */
} VerdictGoal;

static inline bool has_way(const VerdictGoal *goal)
{
    return goal->state > GOAL_NOT_FOUND;
}

typedef struct RoomVerdict RoomVerdict;

/*
 * Lists the goals of the room that a game starts in. NULL if it cannot start so. The World must
 * last through every call but verdict_free().
 */
RoomVerdict *verdict_new(const World *world, const StartOptions *start, Error *error);
void verdict_free(RoomVerdict *verdict);

/*
 * Does one slice, and returns whether there is more. It goes on after the last goal has ceased to
 * be GOAL_LOOKING, and harder, so a state may still rise.
 */
bool verdict_work(RoomVerdict *verdict);

size_t verdict_goal_count(const RoomVerdict *verdict);
const VerdictGoal *verdict_goal(const RoomVerdict *verdict, size_t index);

/* How many goals are in a state. */
size_t verdict_count(const RoomVerdict *verdict, GoalState state);
