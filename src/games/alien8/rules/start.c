#include "games/alien8/rules/start.h"

#include <string.h>

#include "filmation/rules/rooms.h"
#include "filmation/rules/start.h"
#include "games/alien8/rules/light_years.h"

void a8_new_game(Turn *turn)
{
    IsoState *state = turn->state;
    if (state->phase == ISO_SWITCHED_ON) {
        state->seed = chance(&turn->step);
        /* As if games had been played before. The original's first always has the same deal. */
        state->random = chance(&turn->step);
    }
    *voyage_of(turn) = (Voyage){0};
    a8_wind_clock(voyage_of(turn), a8_world(turn)->light_years);
    iso_new_game(turn);
}

static void deal(Turn *turn)
{
    const uint32_t first_variety = turn->state->seed + chance(&turn->step);
    IsoKindId round[LIFE_EVERY];
    a8_round_of_deal(turn->world, first_variety, turn->state->random + LIFE_EVERY - 1U, round);
    iso_deal(turn, round, LIFE_EVERY, 0);
}

void a8_begin_play(Turn *turn)
{
    deal(turn);
    memset(a8_state(turn)->lit, 0, sizeof a8_state(turn)->lit);
    iso_begin_play(turn);
    iso_new_life(turn);
}
