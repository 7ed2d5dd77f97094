/*
 * Where each room of a world lies, on a grid with floors, and the ways between them. A ship has its
 * own grid; a castle is laid out from its doors. This needs only the C library.
 */
#pragma once

#include "alien8/state.h"
#include "aticatac/state.h"
#include "game/world.h"

enum { MAX_LAID_ROOMS = 256, MAX_WAYS = MAX_LAID_ROOMS * FACINGS };

/* Columns run east and rows south. */
typedef struct {
    uint8_t floor; /* from the top one */
    int16_t column, row;
} Lot;

typedef struct {
    int16_t columns, rows;
    int16_t level; /* above the floor where a game starts */
} Storey;

typedef enum { WAY_DOOR, WAY_STAIRS, WAY_TRAPDOOR, WAY_SECRET } WayType;

/* Each way is listed from both of its ends, if it can be taken from both. */
typedef struct {
    uint8_t from, to;
    WayType type;
    int8_t east, south;         /* the wall that it leaves by */
    Vector here, there;         /* its two ends, in the scenes of their rooms */
    int8_t climb;               /* of stairs: 1 up, or -1 down */
    const AticFixture *fixture; /* in a castle */
} Way;

typedef struct {
    bool isometric;
    uint32_t room_count, floor_count, way_count;
    Lot lots[MAX_LAID_ROOMS];
    Storey floors[MAX_LAID_ROOMS];
    Way ways[MAX_WAYS];
} Layout;

/* No two rooms share a lot. The layout points into the world. */
void lay_out(Layout *layout, const World *world);

/* "Ground floor", "Floor 2" or "Cellar 1". */
void name_floor(const Layout *layout, uint32_t floor, char name[NAME_SIZE]);

/* Whether a way joins rooms that a straight line can, on one floor and without turning back. */
bool is_direct(const Layout *layout, const Way *way);

/* For lay_out(). */
void lay_out_castle(Layout *layout, const AticWorld *world);
