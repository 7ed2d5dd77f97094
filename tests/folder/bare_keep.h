/* Worlds on Knight Lore's rules with no base: a kind of each behaviour, all showing a square. */
#pragma once

#include "folder/writing.h"

/*
 * `yaml` goes on from line 3 of world.yaml. Each kind is called after its behaviour, but for the
 * charms, which are cup, boot and gem. It may give a cauldron of its own. The files last until the
 * next call.
 */
const FileSet *bare_keep(const char *yaml);
