/* Saved games as they stand at their places, for the few that a screen shows at a time. */
#pragma once

#include "play/store.h"

enum { PREVIEWS = 8 };

typedef struct {
    char name[STORED_NAME_SIZE];
    uint64_t revision;
    uint64_t skin_hash; /* of the world that was known, whose skin it has */
    World *world;       /* NULL if the save cannot be opened */
    Game game;
    Snapshot place;
} Preview;

/* Start with zeros. */
typedef struct {
    Preview list[PREVIEWS];
    size_t next;
} Previews;

/*
 * NULL if the save cannot be opened. It lasts while fewer than PREVIEWS others are asked for.
 * `known`, unless NULL, is the world that the save is likely to be of, which the store may lack.
 */
const Preview *preview_of(Previews *previews, const Store *store, const SaveEntry *entry,
                          const World *known);
void previews_free(Previews *previews);
