/* Writes the smallest mod that turns a game into an edited form of it. */
#pragma once

#include "folder/folder.h"

typedef struct {
    const char *name;             /* of the game, for `mod-of` */
    const FileSet *game, *edited; /* each without its skin */
    uint64_t id;                  /* of the edited world */
} ModPlan;

/* Refuses if the files would not load as the edited world. `mod` starts empty. */
bool make_mod(const ModPlan *plan, const Base *bases, FileSet *mod, Error *error);
