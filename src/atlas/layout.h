/*
 * Where each room of a world lies, on a grid with floors, and the passages between them. Each game
 * places its own rooms (atlas/hooks.h). This needs only the C library.
 */
#pragma once

#include "atlas/graph.h"

/* Columns run east and rows south. */
typedef struct {
    uint8_t floor; /* from the top one */
    int16_t column, row;
} Lot;

typedef struct {
    int16_t columns, rows;
    int16_t level; /* above the floor where a game starts */
} Storey;

typedef enum { BY_DOOR, BY_STAIRS, BY_TRAPDOOR, BY_SECRET, BY_TELEPORTER } PassageType;

/* A link of the graph, as a map needs it. */
typedef struct {
    uint8_t from, to;
    uint8_t door; /* as in its Link */
    PassageType type;
    int8_t east, south; /* the wall that it leaves by */
    Vector here, there; /* its two ends, in the scenes of their rooms */
    int8_t climb;       /* of stairs: 1 up, or -1 down */
} Passage;

typedef struct {
    bool isometric;
    uint32_t room_count, floor_count, passage_count;
    Lot lots[MAX_GRAPH_ROOMS];
    Storey floors[MAX_GRAPH_ROOMS];
    Passage passages[MAX_LINKS];
} Layout;

/* For a game that has a map. No two rooms share a lot. */
void lay_out(Layout *layout, const World *world);

/* "Ground floor", "Floor 2" or "Cellar 1". */
void name_floor(const Layout *layout, uint32_t floor, char name[NAME_SIZE]);

/* Whether a passage joins rooms that a straight line can, on one floor and without turning back. */
bool is_direct(const Layout *layout, const Passage *passage);
