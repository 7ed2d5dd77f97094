/* The doors, loose things and receiver of a game's first room, with the searches for each. */
#pragma once

#include "filmation/solve/room_search.h"
#include "solve/verdict.h"

enum { MOST_TARGETS = EXITS + LOOSE_SLOTS + 1, MOST_WAYS = 2 + LOOSE_SLOTS };

/* The first way to it is the plainest. A receiver has none unless he holds what it wants. */
typedef struct {
    const char *name;
    uint32_t identity;
    Extent place;
    uint8_t wants; /* a variety, or NO_VARIETY */
    size_t way_count;
    RoomSearch *ways;
} RoomTarget;

typedef struct {
    WorldModel *model;
    ObservedGame opening; /* at its first turn */
    Trail wait;           /* the inputs that lead there */
    uint64_t dice;
    size_t target_count;
    RoomTarget targets[MOST_TARGETS];
    RoomSearch searches[MOST_TARGETS * MOST_WAYS]; /* none has a budget at first */

    /* For a verdict, which has one search in hand at a time. */
    RoomTarget *tried;
    size_t way;
    Trail half;
} RoomTrial;

RoomTrial *room_trial_new(const Game *start, const IsoSolver *hooks, uint64_t seed);

/* The first that was found, else one that at least did the deed, else NULL. */
RoomSearch *best_way(const RoomTarget *target);

/* As in a GoalWay. `way` may be NULL. */
void say_how(const RoomTarget *target, const RoomSearch *way, char how[GOAL_WORDS_SIZE]);

/* The rest of a game's VerdictHooks. */
void room_trial_free(void *any_trial);
bool iso_describe_goal(const void *any_trial, size_t index, VerdictGoal *goal);
void iso_begin_try(void *any_trial, size_t index, uint32_t round);
GoalState iso_try_further(void *any_trial, GoalWay *way);

#define ISO_VERDICT_HOOKS                                                                          \
    .rounds = 4, .first_rounds = 2, .free_trial = room_trial_free,                                 \
    .describe_goal = iso_describe_goal, .begin_try = iso_begin_try, .try_further = iso_try_further
