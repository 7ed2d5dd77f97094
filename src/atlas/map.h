/*
 * Maps: the player's, of the rooms visited, and the poster of a whole world. They need only the C
 * library. Call map_open() once for a world. A Map is large, so keep it off the stack.
 */
#pragma once

#include "atlas/hooks.h"
#include "game/game.h"
#include "view/surface.h"

typedef struct {
    const AtlasHooks *hooks;
    uint64_t world_id;
    Layout layout;
    Scene scene; /* of the room being painted */

    /* For the player's map to show: rooms in order, visited or not. map_open() leaves none. */
    const uint32_t *route;
    size_t route_length;
} Map;

/* False for a game that has no map. */
bool map_open(Map *map, const World *world, Error *error);

/*
 * The player's map shows the floor of one visited room, the chosen one, and gives that room's
 * title. It paints every pixel of any surface, with letters of up to its `scale`.
 */
void paint_player_map(Map *map, const Game *game, uint32_t chosen, const Surface *surface);

/* The rooms round the hero, over a black surface. The key changes whenever that picture does. */
void paint_nearby_map(Map *map, const Game *game, const Surface *surface);
uint64_t nearby_map_key(Map *map, const Game *game, const Surface *surface);

/* Each gives a visited room to choose next, or else `chosen`. */
uint32_t map_room_at(Map *map, const Game *game, uint32_t chosen, const Surface *surface, Dot at);
uint32_t map_room_towards(const Map *map, const Game *game, uint32_t chosen, int32_t east,
                          int32_t south);

/* On the next visited floor down, and then on the top one: the hero's room, if he is there. */
uint32_t map_room_on_next_floor(const Map *map, const Game *game, uint32_t chosen);

/* "12 of 40 rooms", or with floors "Cellar 1: 3 of 30 rooms, 68 of 144 in all". */
enum { MAP_COUNT_SIZE = 3 * NAME_SIZE };
void count_visited(const Map *map, const Game *game, uint32_t floor, char text[MAP_COUNT_SIZE]);

/* A surface without pixels, of the size that paint_poster() needs. */
Surface poster_size(const Map *map);

/* Paints every room, as it is in this game, on a surface that is black. */
void paint_poster(Map *map, const Game *game, const Surface *surface);

/* For the painters. */
bool map_has_visited(const Game *game, uint32_t room);
const Scene *map_scene(Map *map, const Game *game, uint32_t room);
/* The hue of the key that a passage needs as things stand, or BLACK. */
uint8_t map_lock(const Map *map, const Game *game, const Passage *passage);
uint8_t map_passage_hue(const Passage *passage);
