/* The parts of check_castle() that walk the chart. */
#pragma once

#include "atlas/check.h"
#include "games/aticatac/atlas/quest.h"

/* Whether the doors and keys let every hero out, for every throw of the dice. */
bool can_always_win(Quest *quest);

/*
 * Reports doors off their walls, and furniture in the way. That is an error if the game is `lost`.
 * Returns whether there was an error.
 */
bool check_floors(const CastleChart *chart, const Inspection *inspection, bool lost);

/* Reports keys that cannot reach their doors. A loss may be `explained` by another error. */
void check_quests(Quest *quest, const Inspection *inspection, bool explained);

/* Reports one-way passages that a hero can take when he cannot win from beyond them. */
void check_dead_ends(Quest *quest, const Inspection *inspection);

/* Reports deadly things that cannot be avoided, and plates that spring back too soon. */
void check_traps(const CastleChart *chart, const Inspection *inspection);

/* Reports each shape whose outline the hero can walk through. */
void check_outlines(const AticWorld *castle, const Inspection *inspection);

/* As in "the east door of 'hall'". */
typedef struct {
    char text[2 * NAME_SIZE];
} DoorName;

DoorName name_of_door(const AticWorld *castle, AticDoorEnd door);
