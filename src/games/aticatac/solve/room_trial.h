/* The doors and items of a game's first room, each tried on its own from the start. */
#pragma once

#include "games/aticatac/solve/chore.h"
#include "solve/verdict.h"

typedef struct {
    WorkCount work;
    CastlePilot start; /* as soon as he has control */
    size_t count;
    RoomAim aims[ATIC_MAX_FIXTURES + ATIC_MAX_ITEMS];

    /* Of the try in hand. */
    CastlePilot pilot;
    Chore chore;
    JobStatus status;
} CastleTrial;

/* Its VerdictHooks. */
void *castle_trial_new(const Game *game);
void castle_trial_free(void *any_trial);
bool castle_describe_goal(const void *any_trial, size_t index, VerdictGoal *goal);
void castle_begin_try(void *any_trial, size_t index, uint32_t round);
GoalState castle_try_further(void *any_trial, GoalWay *way);

/* As in "north door to hall, which needs red-key". */
void name_castle_door(const CastlePilot *pilot, AticDoorEnd door, char name[GOAL_WORDS_SIZE]);
