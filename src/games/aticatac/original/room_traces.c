#include "games/aticatac/original/room_traces.h"

#include "games/aticatac/rules/world.h"

/* In half pixels, since the middle of the play area is between two. */
static TracePoint from_middle(AticPlace at)
{
    enum { LAST_PIXEL = 8 * ATIC_PLAY_CELLS - 1 };
    return (TracePoint){.x = 2 * at.x - LAST_PIXEL, .y = 2 * at.y - LAST_PIXEL};
}

/* Doors mostly stand in the middle of a wall, so a room with little else says nothing. */
static void trace_fixtures(Tracer *tracer, const AticRoom *room)
{
    TracePoint points[ATIC_MAX_FIXTURES];
    size_t furniture = 0;
    for (size_t i = 0; i < room->fixture_count; i++) {
        points[i] = from_middle(room->fixtures[i].at);
        furniture += !room->fixtures[i].is_door;
    }
    if (furniture > 1)
        trace_room(tracer, points, room->fixture_count);
}

void atic_trace_rooms(Tracer *tracer, const void *any_world)
{
    const AticWorld *world = any_world;
    for (size_t i = 0; i < world->room_count; i++)
        trace_fixtures(tracer, &world->rooms[i]);
    for (const AticShape *shape = world->shapes; shape < world->shapes + world->shape_count;
         shape++) {
        TracePoint points[ATIC_MAX_VERTICES];
        for (size_t i = 0; i < shape->vertex_count; i++)
            points[i] = from_middle(shape->vertices[i]);
        trace_shape(tracer, points, shape->vertex_count);
    }
}
