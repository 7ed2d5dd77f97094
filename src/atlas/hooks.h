/*
 * What the graph, the checks, the maps and the manual have to know of one game. Its module.c fills
 * this table. The checks and the map both need the graph, but a game may have one of them without
 * the other.
 */
#pragma once

#include "atlas/check.h"
#include "atlas/layout.h"
#include "atlas/manual.h"

typedef struct AtlasHooks {
    const Rules *rules;

    /* The graph. `index` is below MAX_STARTS, and the same room may come again. */
    uint8_t (*start_room)(const void *world, uint32_t index);
    /* Appends a Link for each door of the room that has a room behind it. */
    void (*link_room)(const void *world, uint8_t room, Graph *graph);

    /* Reports what else would spoil the world than a room that cannot be reached. */
    void (*check)(const void *world, const Inspection *inspection);

    /* The map. Each Passage comes with its rooms, its door and its wall; this fills in the rest. */
    void (*lay_out)(const void *world, const Graph *graph, Layout *layout);
    /* The hue of the key that a passage needs as things stand, or BLACK. NULL without locks. */
    uint8_t (*lock)(const void *world, const void *state, const Passage *passage);
    /* In the map's key: a room with a goal, and one whose goal has what it wanted. */
    const char *goal_room, *finished_room;
    /* A word for a room that has only a number, such as "Cave". */
    const char *(*sort_of_room)(const void *world, uint32_t room);

    /* Fills an entry of zeros for one of the kinds that are `met`. False if it needs none. */
    bool (*describe)(const void *world, uint8_t kind, const KindSet met, ManualEntry *entry);
} AtlasHooks;

#define GAME(name, title) extern const AtlasHooks name##_atlas;
#include "games/list.h"

/* NULL if the game has none. */
const AtlasHooks *atlas_hooks(const Rules *rules);
