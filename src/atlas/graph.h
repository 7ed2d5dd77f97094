/* The rooms of a world of any game, and the doors that lead from one to another. */
#pragma once

#include "game/world.h"

enum { MAX_GRAPH_ROOMS = 256, MAX_LINKS = 1280, MAX_STARTS = 4, LINK_KEYS = 3, UNREACHED = -1 };

typedef enum { WAY_NORTH, WAY_EAST, WAY_SOUTH, WAY_WEST, WAY_DOWN, WAY_TELEPORTER, WAYS } LinkWay;

/* One direction of a door. `keys` and `hero` are kinds, and 0 asks for nothing. */
typedef struct {
    uint8_t from, to;
    uint8_t way;  /* a LinkWay */
    uint8_t door; /* in `from`: its place among the room's contents */
    uint8_t keys[LINK_KEYS];
    uint8_t hero;
} Link;

typedef struct {
    uint32_t room_count, link_count, start_count;
    uint8_t starts[MAX_STARTS];          /* the rooms that a game may begin in, each once */
    uint16_t first[MAX_GRAPH_ROOMS + 1]; /* room r has the links from first[r] to first[r + 1] */
    Link links[MAX_LINKS];
} Graph;

/* For a game that has AtlasHooks. A door that has no room behind it makes no link. */
void graph_of(const World *world, Graph *graph);

typedef bool Passable(const Link *link, const void *context);

/* How many doors lie between `start` and each room, or UNREACHED. `passable` may be NULL. */
void graph_distances(const Graph *graph, uint8_t start, Passable *passable, const void *context,
                     int16_t distances[MAX_GRAPH_ROOMS]);

extern const char *const WAY_NAMES[WAYS + 1]; /* ended by NULL */
