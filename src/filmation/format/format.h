/*
 * The folder format of the isometric games: kinds, rooms drawn as grids, pages and tunes. A game
 * describes what is its own in one constant IsoFormat, and its FormatHooks pass that to
 * iso_read_world() and iso_write_world().
 */
#pragma once

#include "filmation/format/kinds.h"
#include "filmation/rules/profile.h"

struct IsoFormat {
    const IsoProfile *profile;

    /* The first behaviour is the default. The shared code knows some by name: see kinds.h. */
    const BehaviourSpec *behaviours;
    size_t behaviour_count;
    const char *item; /* the behaviour of what is carried, and a room's word for a place for one */
    uint8_t most_items;

    /* These follow the shared links and roles, and add the game's own. */
    void (*link_row)(const KindTable *kinds, const KindSpec *spec, RowPlace place, IsoKind *row);
    void (*cast_roles)(const KindTable *kinds, IsoWorld *world);
    void (*finish_prefab)(const KindTable *kinds, Prefab *prefab);

    uint8_t posts_out[FACINGS]; /* how far beyond each wall its doorposts stand */
    const Key *room_keys;       /* `sill`, and any more that go into a RoomSettings */

    /* The keys for the places of the panel's and the summary's numbers. `score` may be NULL. */
    const char *score, *clock, *numbers[COUNT(MEMBER_(Summary, numbers))];
    bool has_won_tune;

    /* More keys of the top map, which go into the game's World: its numbers, and its looks. */
    const Key *world_keys, *look_keys;
    /* Reads those, once all else has been. */
    void (*read_own)(Reader *reader, const KindTable *kinds, void *world);
    /* Writes those of the first table that it calls its OWN. May be NULL. */
    void (*write_own)(Writer *writer, const void *world);
};

/* What a base hands down in every isometric game, for a list of FormatHooks.inherited. */
#define ISO_INHERITED                                                                              \
    "kinds", "spare-kinds", "palette", "legend", "styles", "walls", "doorway", "sill",             \
        "page-colour", "border", "panel", "arrival-page", "summary-page", "tunes", "scale"

/* `world` is the game's own, which begins with an IsoWorld. */
void iso_read_world(const IsoFormat *format, Reader *reader, void *world);
void iso_write_world(const IsoFormat *format, Writer *writer, const void *world);
