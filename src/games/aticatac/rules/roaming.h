/* How creatures and monsters keep within their walls. */
#pragma once

#include "games/aticatac/rules/play.h"

enum { ROAMING_SPEED = 2 }; /* the most that one has, and what it leaves a wall with */

static inline bool is_beyond(uint8_t coordinate, int32_t centre, int32_t half_size)
{
    return abs(coordinate - centre) >= half_size;
}

/* 1 or -1 for the way back from beyond the limit; 0 within it. */
static inline int32_t way_back(uint8_t coordinate, int32_t centre, int32_t half_size)
{
    if (!is_beyond(coordinate, centre, half_size))
        return 0;
    return coordinate < centre ? 1 : -1;
}

static inline void turn_heading(uint8_t *heading, uint8_t bit, int32_t way)
{
    if (way)
        *heading = (uint8_t)(way > 0 ? *heading | bit : *heading & ~bit);
}

static inline void move_along(AticCreature *creature, uint8_t *coordinate, int8_t *speed,
                              uint8_t bit, int32_t centre, int32_t half_size)
{
    const uint8_t to = (uint8_t)(*coordinate + *speed);
    const int32_t back = way_back(to, centre, half_size);
    turn_heading(&creature->heading, bit, back);
    if (back)
        *speed = (int8_t)(back * ROAMING_SPEED);
    else
        *coordinate = to;
}

static inline void move_within(AticCreature *creature, AticPlace half_size)
{
    AticPlace *at = &creature->sprite.at;
    move_along(creature, &at->x, &creature->dx, ATIC_RIGHTWARD, ATIC_CENTRE_X, half_size.x);
    move_along(creature, &at->y, &creature->dy, ATIC_DOWNWARD, ATIC_CENTRE_Y, half_size.y);
}

/* How many of its behaviour's moves a kind makes in this pass. */
uint32_t atic_moves_due(const Play *play, const AticKind *kind);

/*
 * After a move, takes back as much of it as left the room's outline, or the kind's range from
 * `home`. One that was outside already is let come in.
 */
void atic_confine(const AticWorld *world, AticCreature *creature, AticPlace from, AticPlace home);
