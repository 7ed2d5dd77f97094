/* The worlds that the player has begun from the launcher: a folder each, in the data folder. */
#pragma once

#include "core/rules.h"
#include "library/library.h"

/* Its `files` are the folders' names. */
bool own_worlds_list(Library *worlds, Error *error);

/* Each makes a folder, and gives its path. A mod's `game` is as its `mod-of` is to say it. */
bool begin_own_world(const Rules *rules, char folder[PATH_SIZE], Error *error);
bool begin_own_mod(const char *game, const char *title, char folder[PATH_SIZE], Error *error);
