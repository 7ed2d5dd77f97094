/* The plan of a game: which keys to fetch and leave, and which doors to open, in what order. */
#pragma once

#include "games/aticatac/solve/routes.h"

enum { MAX_ERRANDS = 512 };

/* Go to an area, and there take a passage; or throw a switch; or take or leave a key, or both. */
typedef struct {
    AreaId area;
    uint16_t passage;         /* or NOWHERE */
    uint8_t take, leave;      /* or NO_KEY */
    uint32_t frames;          /* that the plan takes after it */
    const AreaSwitch *thrown; /* or NULL */
    bool was_on;              /* its circuit */
} KeyErrand;

typedef struct {
    bool wins; /* otherwise it only finds as many keys as it can */
    uint16_t count;
    KeyErrand errands[MAX_ERRANDS]; /* the next one comes last */
} Agenda;

typedef struct ErrandPlanner ErrandPlanner;

/* The survey must stay as it is. Unless it `settles`, it plans a win or nothing. */
ErrandPlanner *planner_new(const DoorSurvey *survey, bool settles);
/* Fills the agenda when it is done. */
JobStatus planner_advance(ErrandPlanner *planner, Agenda *agenda);
void planner_free(ErrandPlanner *planner);

/* Whether it can be done from the survey's situation, whose routes these are. */
bool is_possible(const DoorSurvey *survey, const Routes *routes, KeyErrand errand);

/* Leaves in `routes` where he could go if his pockets held everything that he found. */
void find_limits(const DoorSurvey *survey, Situation *situation, Routes *routes);
