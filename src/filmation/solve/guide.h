/*
 * The one search for a win in an isometric game, which serves hints and `solve`. It plans a whole
 * game as if every task that has not failed were easy, practises the plan's unsolved tasks, and
 * plans again. A plan with none is played for real: a few rooms of it, or for `solve`, all.
 */
#pragma once

#include "filmation/solve/kept_plans.h"
#include "filmation/solve/play_plan.h"
#include "solve/hint_hooks.h"

typedef struct IsoGuide IsoGuide;

/* Does a little, and names the stage that comes next. */
typedef void GuideStage(IsoGuide *guide);

/* What holds for one question. Zeros are none. */
typedef struct {
    GuideStage *stage; /* it waits until the batch is over; NULL once there is an answer */
    SearchBatch batch;
    ObservedGame game; /* as soon as the hero obeys the controls */
    Trail opening;     /* the inputs that lead there */
    RouteTable *routes;
    BeamSearch *beam;
    TaskPlan plan;
    PlanRun run;
    uint32_t polishes;
    bool arrived;           /* the opening walks him in by a door */
    bool recalled;          /* the plan is a kept one */
    bool tried_dying, died; /* to get out of a trap */
    bool out_of_time;       /* by the game's clock, at the last try */
    bool giving_up;         /* it only plays what it has worked out */

    bool found;
    Trail inputs;      /* the answer's, from `game`; without a win, those of the best attempt */
    ObservedGame best; /* as that attempt leaves it */
} Question;

struct IsoGuide {
    const IsoSolver *hooks;
    bool whole;    /* it tries harder, and plays to the end */
    bool hasty;    /* any win will do, so it polishes only for the clock */
    bool studying; /* the question is its own, to learn from, and any other waits */
    bool asked;
    Game waiting; /* the game to begin on next */

    WorldModel *blank_model; /* NULL until the first slice */
    ObservedGame blank;
    WorldModel model;
    TaskCosts costs;
    KeptPlans kept;
    Game first;     /* the game to study */
    uint64_t steps; /* of this slice */
    Question question;
};

IsoGuide *iso_guide_new(const Game *game, const IsoSolver *hooks, bool whole);

/* Reads the world, as the first slice would. */
void iso_guide_prepare(IsoGuide *guide);

/* Drops what is being searched, and makes the best of what is known. */
void iso_guide_give_up(IsoGuide *guide);

/* The rest of a game's HintHooks. */
void iso_guide_free(void *any_guide);
void iso_guide_ask(void *any_guide, const Game *game);
bool iso_guide_work(void *any_guide, Hint *hint, uint64_t *steps);
void iso_guide_pack(const void *any_guide, Trail *bytes);
void iso_guide_unpack(void *any_guide, const uint8_t *bytes, size_t size);

#define ISO_GUIDE_HOOKS                                                                            \
    .free_guide = iso_guide_free, .ask = iso_guide_ask, .work = iso_guide_work,                    \
    .pack = iso_guide_pack, .unpack = iso_guide_unpack
