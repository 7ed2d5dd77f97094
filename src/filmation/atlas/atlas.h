/* The graph, the checks and the map of an isometric world, for a game's AtlasHooks. */
#pragma once

#include "atlas/hooks.h"
#include "filmation/rules/profile.h"
#include "filmation/rules/world.h"

/* Each `world` is a game's own, which begins with an IsoWorld. */
uint8_t iso_start_room(const void *world, uint32_t index);
void iso_link_room(const void *world, uint8_t room, Graph *graph);
void iso_lay_out(const void *world, const Graph *graph, Layout *layout);

/* Gives an entry the title and the picture of a kind, with whatever is placed along with it. */
void iso_begin_entry(const IsoProfile *profile, const IsoWorld *world, IsoKindId kind,
                     ManualEntry *entry);

/* Whether a room is placed with a thing of this behaviour. */
bool iso_room_has(const IsoWorld *world, uint32_t room, uint8_t behaviour);

static inline bool iso_is_narrow(const IsoRoom *room)
{
    return room->half[X] != room->half[Y];
}

/* A room that is being checked, with its things in slot order. */
typedef struct {
    const IsoWorld *world;
    const Inspection *inspection;
    uint32_t index;
    const char *name;
    const Position *origins; /* of its parts */
    uint32_t count;
    Part parts[MAX_ROOM_THINGS];
} CheckedRoom;

void iso_open_room(const IsoWorld *world, const Inspection *inspection, uint32_t index,
                   CheckedRoom *room);

static inline const IsoKind *kind_at(const CheckedRoom *room, uint32_t part)
{
    return &room->world->kinds[room->parts[part].kind];
}

/* Walls, doorposts and sills stand outside the floor, where they may touch as they like. */
bool iso_is_on_floor(const CheckedRoom *room, uint32_t part);

/* What a game's findings call things, such as "the knight" and "key". */
typedef struct {
    const IsoProfile *profile;
    const char *hero, *item;
} IsoChecks;

/* Reports doors without partners, things that overlap, and things in the hero's way at the start.
 */
void iso_check_room(const IsoChecks *checks, const CheckedRoom *room);
