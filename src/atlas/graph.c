#include "atlas/graph.h"

#include <assert.h>
#include <string.h>

#include "atlas/hooks.h"

const char *const WAY_NAMES[WAYS + 1] = {"north", "east",       "south", "west",
                                         "down",  "teleporter", NULL};

static void add_start(Graph *graph, uint8_t room)
{
    if (!memchr(graph->starts, room, graph->start_count))
        graph->starts[graph->start_count++] = room;
}

void graph_of(const World *world, Graph *graph)
{
    const AtlasHooks *hooks = atlas_hooks(world->rules);
    assert(hooks);
    *graph = (Graph){.room_count = world_room_count(world)};
    for (uint32_t i = 0; i < MAX_STARTS; i++)
        add_start(graph, hooks->start_room(world->data, i));
    for (uint32_t room = 0; room < graph->room_count; room++) {
        hooks->link_room(world->data, (uint8_t)room, graph);
        graph->first[room + 1] = (uint16_t)graph->link_count;
    }
}

void graph_distances(const Graph *graph, uint8_t start, Passable *passable, const void *context,
                     int16_t distances[MAX_GRAPH_ROOMS])
{
    uint8_t queue[MAX_GRAPH_ROOMS] = {start};
    for (size_t room = 0; room < MAX_GRAPH_ROOMS; room++)
        distances[room] = room == start ? 0 : UNREACHED;
    for (size_t next = 0, queued = 1; next < queued; next++) {
        for (size_t i = graph->first[queue[next]]; i < graph->first[queue[next] + 1]; i++) {
            const Link *link = &graph->links[i];
            if (distances[link->to] != UNREACHED || (passable && !passable(link, context)))
                continue;
            distances[link->to] = (int16_t)(distances[link->from] + 1);
            queue[queued++] = link->to;
        }
    }
}
