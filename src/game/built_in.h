/* The worlds that are built into the program, packed. The build makes them from worlds/. */
#pragma once

#include "core/rules.h"

typedef struct {
    const char *name;      /* its folder's; NULL ends the list */
    const uint8_t *packed; /* for world_unpack() */
    size_t size;
    const uint8_t *win; /* its win.replay, for recording_read() */
    size_t win_size;    /* 0 if it has none */
} BuiltIn;

/* In the library packed_worlds, in the order of their names. */
extern const BuiltIn BUILT_IN_WORLDS[];

/* Likewise, with no world: for each game, a win of its original as that was published. */
extern const BuiltIn ORIGINAL_WINS[];

/* In any letter case. NULL if there is none. */
static inline const BuiltIn *built_in_named(const char *name)
{
    const BuiltIn *world = BUILT_IN_WORLDS;
    while (world->name && !same_name(world->name, name))
        world++;
    return world->name ? world : NULL;
}
