/*
 * Made-up rules for testing what lies above any game. A step turns the first cell red, holds that
 * for half its time and then turns it green, and hums throughout. The title gives the first cell
 * the hero's number and one more, and plays a second of a higher note.
 */
#pragma once

#include "game/game.h"

enum { TOY_HUM = 3500, TOY_TITLE_NOTE = 1750, TOY_PAUSE_TSTATES = 35000 };

typedef struct {
    About about;
    Tstates step_time; /* a multiple of TOY_HUM */
    uint32_t length;   /* the steps until the game is won and finished */
    uint8_t heroes;    /* of "ant", "bee" and "cat" */
} ToyWorld;

typedef struct {
    Clock clock;
    uint32_t steps;
    uint64_t trail; /* follows from every input so far */
    uint8_t hero;
} ToyState;

/* A sealed world, for free(). */
World *toy_world(ToyWorld toy);

static inline ToyState *toy_state(Game *game)
{
    return (ToyState *)&game->state;
}
