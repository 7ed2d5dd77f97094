/* What `new` and `extract` write for a maker to paint a skin from. */
#pragma once

#include "folder/file_set.h"
#include "game/world.h"

/*
 * Adds the world's own skin to its files, or else a skin.yaml of comments; and in skin/_templates,
 * where they are set aside, each picture at the highest density as the enhanced view colours it.
 */
bool add_skin_templates(FileSet *files, const World *world, Error *error);
