/* Finds the game that a mod changes, and loads the two as one world. */
#pragma once

#include "library/source.h"

/*
 * If a source that has been read is a mod, opens its `game`, that one's, and so on. It may be tried
 * again, as when the player has added a copy.
 */
bool open_modded_game(Source *source, Error *error);

/* That, and then loads the source's files, if it has any. */
bool source_load(Source *source, Error *error);

/* Gives an open source the files of its world, whatever it came from, but none of its skin. */
bool source_give_files(Source *game, Error *error);

/* Opens a game as a mod in the folder `mod` would name it, with the files that a mod changes. */
bool open_game_to_mod(Source *game, const char *mod, const char *name, Error *error);

/* Whether a path is that of a mod whose game cannot be had. */
bool lacks_modded_game(const char *path);

/* Changes whenever a file of the games under a mod does. */
uint64_t modded_games_fingerprint(const Source *source);
