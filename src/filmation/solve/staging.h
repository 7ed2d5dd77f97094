/*
 * Tasks are practised in a game that is set up for them. Such a game is only learnt from, and never
 * recorded, and nothing in it depends on the game that the player has.
 */
#pragma once

#include "filmation/solve/task.h"

/* Starts the game that practice begins from. Returns its model, for free(). */
WorldModel *begin_blank_game(ObservedGame *blank, const World *world, const IsoSolver *hooks);

/*
 * Changes a blank game as if the hero had walked in to do the task, with so many items and with
 * only the task's own things lying there. Returns the task in that game's terms.
 */
Task stage_entry(ObservedGame *game, Task task, uint32_t items, bool by_night);
