/* The end of a game: the arrival, the summary, and setting the scene that follows them. */
#pragma once

#include "games/alien8/rules/turn.h"

typedef struct {
    uint32_t activated, unactivated, crew_lost;
} ChamberTally;

/* A chamber is a room with a socket, and it counts as activated if a valve is seated there. */
ChamberTally a8_tally_chambers(const IsoWorld *world, const IsoState *state);

void a8_end_game(Turn *turn);
void a8_show_summary(Turn *turn);
void a8_set_scene(Turn *turn);

/* All of that scene but its actors. */
void a8_draw_stage(Turn *turn);

static inline const EndScene *a8_end_scene(const Turn *turn)
{
    return turn->state->game.won ? &a8_world(turn)->won_scene : &a8_world(turn)->lost_scene;
}
