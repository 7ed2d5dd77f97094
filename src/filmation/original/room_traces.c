#include "filmation/original/room_traces.h"

#include <stdlib.h>

#include "filmation/rules/world.h"

/* Walls and doors stand at the floor's edge or beyond, and are much the same in every room. */
void iso_trace_rooms(Tracer *tracer, const void *any_world)
{
    enum { EDGE = 4 };
    const IsoWorld *world = any_world;
    for (uint32_t index = 0; index < world->room_count; index++) {
        const IsoRoom *room = &world->rooms[index];
        Part parts[MAX_ROOM_THINGS];
        TracePoint things[MAX_ROOM_THINGS];
        size_t count = 0;
        const uint32_t part_count = iso_room_parts(world, index, parts);
        for (const Part *part = parts; part < parts + part_count; part++) {
            const TracePoint at = {part->at.x - ROOM_CENTRE, part->at.y - ROOM_CENTRE,
                                   part->at.z - room->floor};
            if (abs(at.x) < room->half[X] - EDGE && abs(at.y) < room->half[Y] - EDGE)
                things[count++] = at;
        }
        trace_room(tracer, things, count);
    }
}
