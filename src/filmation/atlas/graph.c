/* The rooms that a game starts in, and the doorways and teleporters between rooms. */
#include "filmation/atlas/atlas.h"

_Static_assert((int)START_ROOMS == (int)MAX_STARTS, "each start has a place in the graph");
_Static_assert(MAX_GRID_ROOMS *FACINGS + MAX_DEVICES <= MAX_LINKS, "and so has each way out");

uint8_t iso_start_room(const void *world, uint32_t index)
{
    return ((const IsoWorld *)world)->start_rooms[index];
}

void iso_link_room(const void *any_world, uint8_t room, Graph *graph)
{
    const IsoWorld *world = any_world;
    Part parts[MAX_ROOM_THINGS];
    bool linked[FACINGS] = {0};
    const int32_t count = smaller((int32_t)iso_room_parts(world, room, parts), MAX_ROOM_THINGS);
    for (int32_t i = 0; i < count; i++) {
        const Facing side = iso_doorway_side(parts[i].at, parts[i].mirrored);
        if (world->kinds[parts[i].kind].behaviour != ISO_DOORWAY || linked[side])
            continue;
        linked[side] = true;
        const int32_t beyond = iso_neighbour(world, room, side);
        if (beyond >= 0)
            graph->links[graph->link_count++] = (Link){.from = room,
                                                       .to = (uint8_t)beyond,
                                                       .way = (uint8_t)turned(side, -1),
                                                       .door = (uint8_t)i};
    }
    const IsoDevices devices = iso_devices_in(world, room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        const IsoDevice *destination = iso_destination_of(world, device);
        if (destination && destination->room != room)
            graph->links[graph->link_count++] = (Link){.from = room,
                                                       .to = destination->room,
                                                       .way = WAY_TELEPORTER,
                                                       .door = (uint8_t)(device->slot - ROOM_SLOT)};
    }
}

const IsoDevice *iso_device_across(const IsoWorld *world, uint32_t room, uint32_t door)
{
    Part parts[MAX_ROOM_THINGS];
    iso_room_parts(world, room, parts);
    if (world->kinds[parts[door].kind].behaviour != ISO_DOORWAY)
        return iso_device_at(world, room, door);
    return iso_gate_in(world, room, iso_doorway_side(parts[door].at, parts[door].mirrored));
}
