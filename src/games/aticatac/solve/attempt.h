/*
 * One try at the rest of a game, from any State: it follows an agenda room by room, eats, and plans
 * again if it must. It notes each leg of the way, from which hints are told.
 */
#pragma once

#include "games/aticatac/solve/chore.h"
#include "games/aticatac/solve/errands.h"

typedef struct {
    enum { LEG_WAIT, LEG_DOOR, LEG_MEAL, LEG_KEYS, LEG_SWITCH } sort;
    AticRoomId room, next_room;
    bool hungry; /* it is a detour for food */
    uint8_t fixture;
    AticKindId door;        /* as it was when the leg began */
    AticKindId plate;       /* that he treads on first */
    AticKindId take, leave; /* keys */
    Extent mark;
    size_t end;    /* in the pilot's trail */
    uint64_t hash; /* of the State there */
} GameLeg;

static inline bool leaves_room(const GameLeg *leg)
{
    return leg->sort == LEG_DOOR || leg->next_room != leg->room;
}

typedef enum {
    ATTEMPT_RUNNING,
    ATTEMPT_WON,
    ATTEMPT_DIED,
    ATTEMPT_NO_PLAN,
} AttemptEnd;

typedef struct {
    CastlePilot pilot;
    DoorSurvey survey;
    uint32_t round; /* each has its own routes and appetite */
    bool settles;   /* for gathering keys, when it has no plan that wins */
    Setbacks setbacks;
    bool has_failed; /* at a chore */
    AttemptEnd end;
    KeySet found;

    ErrandPlanner *planner; /* NULL unless it is planning */
    uint32_t plans;
    bool had_plan; /* that would win */
    Agenda agenda;

    bool busy; /* with the chore */
    Chore chore;
    uint8_t meal; /* the item that he is making for, or NO_ITEM */
    bool ends_errand;
    GameLeg leg, *legs;
    size_t leg_count, leg_capacity;
} Attempt;

Attempt *attempt_new(const CastleChart *chart, const Game *game, WorkCount *work, uint32_t round);
void attempt_advance(Attempt *attempt);
void attempt_free(Attempt *attempt);

/* Brings the survey up to date. */
void attempt_look(Attempt *attempt);
