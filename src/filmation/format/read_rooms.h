/* What the parts that read a room have in hand. */
#pragma once

#include "filmation/format/read_devices.h"

typedef struct {
    Reader *reader;
    KindTable *kinds;
    IsoWorld *world;
    DeviceReading *devices;
    const Node *entries[MAX_GRID_ROOMS];
    bool on_grid[MAX_GRID_ROOMS];
} GridReading;

typedef struct {
    const GridReading *grid;
    uint8_t index;
    const Node *sources[3]; /* the room, its style and the world, in the order that they count */
    RoomSettings settings;
    bool has_wall_pieces;
    LayerRows layers;
    RoomThings things;
} RoomReading;

/* Of any thing that is written as a map. */
extern const Key thing_keys[];

/* `doors` may be NULL. */
void read_room_doors(RoomReading *room, Node *doors);

/* Adds a gate for each door that is on a circuit. */
void put_up_gates(RoomReading *room);

/* The doors, sills and walls that `order` does not name; what it names; and the rest. */
void put_things_in_order(const RoomReading *room, Node *order, RoomThings *all);
