/* A win of a game for players to watch. */
#pragma once

#include "game/recording.h"

/*
 * Fills an empty recording with one that is built in, for a built-in world or an original as it was
 * published, or else with the win.replay in the folder `origin`. False if none is of this world.
 */
bool read_known_win(uint64_t world_id, const char *origin, Recording *win);
