/* A guide's answer in a player's words, with the route and the place to mark. */
#pragma once

#include "filmation/solve/guide.h"

/* If too few items are left to win, a variety that is short; else NO_VARIETY. */
uint8_t lacking_variety(const RouteTable *routes);

void word_answer(const Question *question, const TaskCosts *costs, Hint *hint);

/* As a Scene has a thing's box, and a door or a teleporter. */
Extent extent_of(const ObservedGame *game, Point at, Point size);
Extent extent_of_exit(const ObservedGame *game, uint32_t room, uint32_t exit);
