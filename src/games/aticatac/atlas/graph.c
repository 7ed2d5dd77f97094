/* The room that a game starts in, the doors between rooms, and their locks. */
#include <string.h>

#include "games/aticatac/atlas/atlas.h"
#include "games/aticatac/rules/state.h"

uint8_t castle_start_room(const void *world, uint32_t index)
{
    (void)index;
    return ((const AticWorld *)world)->start_room;
}

static uint8_t way_of(const AticKind *kind, const AticFixture *fixture)
{
    if (kind->behaviour == ATIC_TELEPORTER)
        return WAY_TELEPORTER;
    return is_among(kind->behaviour, ATIC_TRAPDOORS) ? WAY_DOWN : fixture->wall;
}

void link_castle_room(const void *world, uint8_t room, Graph *graph)
{
    const AticWorld *castle = world;
    for (uint8_t i = 0; i < castle->rooms[room].fixture_count; i++) {
        const AticFixture *fixture = &castle->rooms[room].fixtures[i];
        const AticKind *kind = &castle->kinds[fixture->kind];
        if (!fixture->is_door || kind->behaviour == ATIC_FURNITURE)
            continue;
        Link *link = &graph->links[graph->link_count++];
        *link = (Link){.from = room,
                       .to = atic_far_end(castle, fixture).room,
                       .way = way_of(kind, fixture),
                       .door = i,
                       .hero = kind->behaviour == ATIC_SECRET_PASSAGE ? kind->hero : 0};
        if (kind->behaviour == ATIC_LOCKED_DOOR)
            link->keys[0] = kind->keys[0];
        if (kind->behaviour == ATIC_GREAT_DOOR)
            memcpy(link->keys, kind->keys, sizeof link->keys);
    }
}

uint8_t castle_lock(const void *world, const void *state, const Passage *passage)
{
    const AticWorld *castle = world;
    const AticFixture *fixture = atic_door_end(castle, (AticDoorEnd){passage->from, passage->door});
    const AticKind *door = &castle->kinds[atic_fixture_kind(state, fixture)];
    if (!atic_is_live(fixture, ((const AticState *)state)->circuits))
        return WHITE;
    if (door->behaviour != ATIC_LOCKED_DOOR && door->behaviour != ATIC_GREAT_DOOR)
        return BLACK;
    for (size_t i = 0; i < castle->item_count && door->behaviour == ATIC_LOCKED_DOOR; i++)
        if (castle->items[i].kind == door->keys[0] && castle->items[i].colour & INK)
            return castle->items[i].colour & INK;
    return ORANGE;
}
