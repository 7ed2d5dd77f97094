/* A win of a game for players to watch. */
#pragma once

#include "game/recording.h"

/* Fills an empty recording, for a built-in world or an original as it was published. */
bool read_known_win(uint64_t world_id, Recording *win);

/* The same with the win.replay in the folder `origin`, if it still plays in the world. */
bool read_folders_win(const World *world, const char *origin, Recording *win);
