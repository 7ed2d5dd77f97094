/* The game as the planner sees it, and the quickest ways from area to area. Costs are frames. */
#pragma once

#include "games/aticatac/atlas/chart.h"
#include "games/aticatac/solve/work.h"

/* A few of them can be added without overflow. */
enum { NO_WAY = 1 << 28 };

/* All that decides where the hero can go. */
typedef struct {
    KeySet held;
    KeySet found; /* held now or earlier */
    AreaId area;
    AreaId lying[MAX_KEYS];                   /* NOWHERE if it is held or lost */
    uint8_t unlocked[ATIC_MAX_DOORS / 8 + 1]; /* a bit for each door, since the survey */
    AticCircuits thrown;
    AticCircuits at_will; /* for finding his limits: those that count as both on and off */
} Situation;

/* What an attempt has tried and failed at, so that it plans another way. */
typedef struct {
    uint8_t doors[ATIC_MAX_ROOMS][ATIC_MAX_FIXTURES]; /* how often */
    bool items[ATIC_MAX_ITEMS];
} Setbacks;

/* The doors and keys at one moment of a game. */
typedef struct {
    const CastleChart *chart;
    WorkCount *work;
    const AticState *state;
    Situation now;
    bool shunned[MAX_SWITCHES]; /* he has failed to get to it */
    struct Toll {
        uint32_t frames;      /* NO_WAY if no key would help */
        const AticKind *lock; /* NULL if it asks for none */
        uint16_t door;
        const AticFixture *wired; /* the door, if switches open and shut it */
    } tolls[MAX_PASSAGES];
} DoorSurvey;

typedef struct {
    uint32_t frames[MAX_AREAS]; /* NO_WAY where there is none */
    uint16_t last_passage[MAX_AREAS];
} Routes;

static inline uint32_t frames_to(const Routes *routes, AreaId area)
{
    return area == NOWHERE ? NO_WAY : routes->frames[area];
}

/*
 * Fills in all but the chart and the count of work. A `whim` other than 0 varies the tolls a
 * little, so that attempts take different routes. No toll depends on what changes as he walks, such
 * as whether a timed door is open: so each door of a route brings him nearer.
 */
void survey_game(DoorSurvey *survey, const AticState *state, const Setbacks *setbacks,
                 uint64_t whim);

/* Whether a door is a secret passage of some other hero. */
bool is_for_another(const AticWorld *world, const AticState *state, const AticKind *door);

/* Of the kinds that a passage asks for, one that he lacks; or 0. */
AticKindId key_lacking(const DoorSurvey *survey, const Situation *situation, uint16_t passage);

bool is_switched_shut(const DoorSurvey *survey, const Situation *situation, uint16_t passage);

bool can_pass(const DoorSurvey *survey, const Situation *situation, uint16_t passage);

void find_routes(const DoorSurvey *survey, const Situation *from, Routes *routes);

/* The same, but a door that these keys would open costs only a long time for each that he lacks. */
void find_routes_by_force(const DoorSurvey *survey, const Situation *from, KeySet to_fetch,
                          Routes *routes);

/* NOWHERE if the routes reach no way out. */
AreaId nearest_exit(const CastleChart *chart, const Routes *routes);

/* These move the hero, and unlock the doors on his way. */
void go_through(const DoorSurvey *survey, Situation *situation, uint16_t passage);
void follow_route(const DoorSurvey *survey, const Routes *routes, Situation *situation, AreaId to);

/* NOWHERE if the routes start there. */
uint16_t first_passage_to(const CastleChart *chart, const Routes *routes, AreaId to);
