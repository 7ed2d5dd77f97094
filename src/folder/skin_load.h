/*
 * A skin's files to a Skin (view/skin.h) that fits one World. Nothing here touches the disk, and
 * any bytes are safe. A picture with a mistake is left out, and the rest of the skin is used.
 *
 *     Skin *skin = skin_for_world(world, NULL, &trouble);
 *     surface.skin = skin;
 *     ...
 *     skin_free(skin);
 */
#pragma once

#include "folder/folder.h"
#include "view/skin.h"

/* The pixels are those of all its PNG files, and again those of all the pictures cut from them. */
enum { SKIN_VERSION = 1, MAX_SKIN_PIXELS = 4096 * 4096, MAX_SKIN_AREAS = 64 };

/* NULL, with an error among the findings, if none of it can be used. */
Skin *skin_load(const FileSet *files, const World *world, Purpose purpose, Findings *findings);

/* Quickly, only to ask which pictures it has. */
Skin *skin_without_pixels(const FileSet *files, const World *world);

/* Adds a skin's mistakes to the world's. `path` is where it came from, or NULL for its own. */
void skin_check(const FileSet *files, const World *world, const char *path, Findings *findings);

/*
 * The world's own skin, with a player's over it unless `added` is NULL. NULL if there is neither.
 * `trouble` becomes empty, or tells the first few things that were left out.
 */
Skin *skin_for_world(const World *world, const FileSet *added, Error *trouble);

/* The same without the world's own. */
Skin *skin_by_itself(const FileSet *files, const World *world, Error *trouble);

/* How much it gives its world: so much for each picture, and 1 if it has anything else. */
enum { SHARE_OF_PICTURE = 2 };
int32_t skin_share(const Skin *skin);

/* Also frees those under it. Takes NULL too. */
void skin_free(Skin *skin);
