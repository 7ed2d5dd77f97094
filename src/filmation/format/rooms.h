/*
 * Rooms as a maker writes them: a place on the grid, settings from which the doors and walls are
 * put up, and layers of things.
 */
#pragma once

#include "filmation/format/format.h"

enum { MAX_SIDE = 8, MAX_LAYERS = 14, MAX_WALL_KINDS = 12, EMPTY_CELL = '.' };

/* What a room, its style or the whole world may say. */
typedef struct {
    uint8_t cells[2];
    uint8_t ink;
    bool drops_wait, high_hops;
    bool early_sills; /* each comes straight after its door, and not after all the doors */
    IsoKindId doorway, sill;
    uint8_t wall_count;
    IsoKindId walls[MAX_WALL_KINDS];

    uint8_t door_count;
    struct {
        uint8_t side, layer;
        const Node *map; /* of its keys, if it is written with any */
    } doors[FACINGS];
} RoomSettings;

extern const Key setting_keys[];

/* Where a thing comes from. Unless `order` says otherwise, they take their turns in this order. */
typedef enum { FROM_DOORS, FROM_SILLS, FROM_WALLS, FROM_LAYERS, FROM_LIST, ORIGINS } ThingOrigin;

/* What `order` calls all the sills, all the walls, and the next of `things`. Others are NULL. */
extern const char *const ORDER_WORDS[ORIGINS];

typedef struct {
    IsoKindId kind; /* 0 is a place for an item */
    bool mirrored;
    Point at;
    ThingOrigin from;
    bool in_order; /* `order` names it */
    Position written;
    const Node *map;  /* of its keys, if it is written with any */
    const char *name; /* that the room calls it, unless it is put up */
} RoomThing;

enum { MAX_LISTED_THINGS = 2 * MAX_THINGS };

typedef struct {
    size_t count, beyond; /* those in the list, and those that it had no room for */
    RoomThing list[MAX_LISTED_THINGS];
} RoomThings;

/* A row's signs, which are typed together or with one space after each. */
typedef struct {
    Position at;
    uint32_t length, pitch;
    char signs[MAX_SIDE];
} LayerRow;

/* The rows of a room's layers, which stand side by side, and go on below after a blank line. */
typedef struct {
    LayerRow rows[MAX_LAYERS][MAX_SIDE]; /* from the north */
    size_t heights[MAX_LAYERS];
    size_t count;
} LayerRows;

/* All that a room's entry comes to. */
typedef struct {
    const Node *sources[3]; /* the room, its style and the world, in the order that they count */
    RoomSettings settings;
    LayerRows layers;
    RoomThings things; /* in the order of their turns */
} WrittenRoom;

/* What a sign stands for in a room with these sources: a kind, a map with one, or NULL. */
const Node *meaning_of_sign(const Node *const sources[3], char sign);

/* For an editor: each reads one room of a world that has been read, and leaves that as it is. */
void read_written_room(Reader *reader, KindTable *kinds, IsoWorld *world, uint8_t index,
                       WrittenRoom *written);
RoomSettings read_written_doors(Reader *reader, KindTable *kinds, IsoWorld *world, uint8_t index);

void add_room_thing(RoomThings *things, RoomThing thing);

RoomSettings usual_settings(const KindTable *kinds);

/* The middle of the south-west cell, on the floor. */
Point first_cell(const KindTable *kinds, const RoomSettings *settings);

/* Adds the doorposts and the sills; and the two far walls. */
void put_up_doors(const KindTable *kinds, const RoomSettings *settings, RoomThings *things);
void put_up_walls(const KindTable *kinds, const RoomSettings *settings, RoomThings *things);

/* Where the gate of one of the doors stands. */
Point place_of_gate(const KindTable *kinds, const RoomSettings *settings, size_t door);

/* Complains unless the node is blank or written under a `|`. */
bool expect_block(Reader *reader, const Node *node);

/* The `map`, once the rooms have their names. */
void read_grid(Reader *reader, IsoWorld *world, bool on_grid[MAX_GRID_ROOMS]);
void write_grid(Writer *writer, const IsoWorld *world);

/* The `deal-order`, once the rooms have given their places. */
void read_deal_order(Reader *reader, IsoWorld *world);
void write_deal_order(Writer *writer, const IsoWorld *world);

/* With `deal: no`, gives each place an item for good, once it is known which are dealt. */
void read_deal(Reader *reader, IsoWorld *world);

void read_iso_rooms(Reader *reader, KindTable *kinds, IsoWorld *world);
void write_iso_rooms(Writer *writer, const KindTable *kinds);
