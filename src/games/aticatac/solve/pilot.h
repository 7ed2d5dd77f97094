/* Plays one aim at a time, by the real rules, dodging and fighting on the way. */
#pragma once

#include "game/game.h"
#include "games/aticatac/solve/distance_field.h"
#include "games/aticatac/solve/work.h"
#include "solve/trail.h"

typedef enum {
    PILOT_STUCK,
    PILOT_DIED,     /* on his last life, whatever he did */
    PILOT_DIVERTED, /* it was too late to keep out of another door */
} PilotFailure;

typedef struct {
    const AticWorld *world;
    WorkCount *work;
    Game game;
    Trail trail;          /* from where he began to `game` */
    uint32_t care;        /* widens the search by so many times over */
    bool hasty;           /* he first tries a search that finds no way fit for a hint */
    FieldCache *fields;   /* may be NULL */
    PilotFailure failure; /* of the last aim that failed */
    struct Beam *beam;    /* NULL unless an aim is in hand */
} CastlePilot;

static inline const AticState *state_of(const Game *game)
{
    return (const AticState *)&game->state;
}

CastlePilot pilot_begin(const Game *game, WorkCount *work);
void pilot_free(CastlePilot *pilot);

/* False while he rises, sinks or falls, or the game has yet to answer a press or to end. */
bool pilot_has_control(const CastlePilot *pilot);

/* Plays one frame with nothing held. */
void pilot_wait(CastlePilot *pilot);

/* Takes up an aim, for pilot_advance(). If that fails, nothing has been played. */
void pilot_aim(CastlePilot *pilot, RoomAim aim);
JobStatus pilot_advance(CastlePilot *pilot);
