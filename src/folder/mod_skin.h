/*
 * A mod's skin lies over its game's. The World holds the files of both, with the game's in a folder
 * that no maker's skin can have, and a list there of the pictures that the mod has drawn anew.
 */
#pragma once

#include "folder/file_set.h"
#include "game/world.h"
#include "view/skin.h"

/* The mod's world with its game's skin too. It is freed if that fails. */
World *with_games_skin(World *mod, const World *game, Error *error);

/* Loads one skin's files. `is_games` if they were made for another world, and so need not fit. */
typedef Skin *LayerLoader(const FileSet *files, const World *world, bool is_games, Error *trouble);

/* Loads the files that a World holds, as one skin over another. NULL if there is none. */
Skin *load_skin_layers(const FileSet *files, const World *world, LayerLoader *load, Error *trouble);
