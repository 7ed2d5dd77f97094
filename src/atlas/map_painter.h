/* What the player's two maps share: the visited rooms of one floor, at any size and place. */
#pragma once

#include "atlas/map.h"

typedef struct {
    Map *map;
    const Game *game;
    const Surface *surface;
    uint32_t floor;
    Dot origin;     /* of the middle of the first lot */
    float size;     /* of a lot, in pixels */
    bool near_only; /* rooms that lie off the surface are left out */
} MapPainter;

typedef enum { NO_GOAL, UNMET_GOAL, MET_GOAL } RoomGoal;

bool is_on_map(const MapPainter *painter, uint32_t room);
bool is_on_route(const MapPainter *painter, uint32_t room);

/* So many lots east and south of a room's middle. */
Dot dot_in_lot(const MapPainter *painter, uint32_t room, float east, float south);

/* A share of a lot, but at least a pixel. */
float map_thickness(const MapPainter *painter, float share);

RoomGoal goal_of_room(const Scene *scene);

/* The rooms with their items and ways, the route, and the hero. */
void paint_map_floor(const MapPainter *painter);

/* These are for a key too. */
uint32_t goal_room_colour(RoomGoal goal);
void paint_climb_arrow(const Surface *surface, Dot at, float size, int32_t climb, uint32_t colour);
void paint_padlock(const Surface *surface, Dot at, float size, uint8_t hue);
void paint_hero_ring(const Surface *surface, Dot at, float width);
