/*
 * What every isometric world has: kinds of thing, rooms on a grid, places where items are dealt,
 * and a hero of two halves. A game's own World begins with an IsoWorld.
 */
#pragma once

#include <stdlib.h>

#include "core/rules.h"
#include "filmation/rules/looks.h"
#include "filmation/rules/space.h"

enum {
    MAX_KINDS = 256,
    MAX_PREFABS = 255,
    MAX_PARTS = 16,
    GRID_SIDE = 16, /* rooms lie on a grid this wide, which wraps */
    MAX_GRID_ROOMS = GRID_SIDE * GRID_SIDE,
    MAX_PLACES = 128,
    START_ROOMS = 4,
    MAX_VARIETIES = 8, /* of item */
    MOST_LIVES = 99,
    MAX_DEVICES = 255,
    MAX_CIRCUITS = 32,
    ROOM_CIRCUITS = 6, /* that one room may use: a plan weighs each setting of them */
    ROOM_TELEPORTERS = 4,
    MAX_STOPS = 12, /* of a path, with its start */
    TOP_SPEED = 8,  /* units a turn */
    PATH_SPEED = 2,
};

/* What the slots of the Space hold. Two are for loose things: items and extra lives. */
enum { LEGS_SLOT, TOP_SLOT, LOOSE_SLOT, LOOSE_SLOTS = 2, ROOM_SLOT = LOOSE_SLOT + LOOSE_SLOTS };
enum { MAX_ROOM_THINGS = MAX_THINGS - ROOM_SLOT };

/* The sizes that the rules give. Widths are from the middle, as in a Thing. */
enum { LEGS_HEIGHT = 12, TOP_HEIGHT = 11, LOOSE_WIDTH = 5, LOOSE_HEIGHT = 12 };
enum { CELL = 16, LAYER = 12 }; /* of the grid that rooms are written on */
enum { STRIDE = 3, ARMS_REACH = 4, POST_TO_MIDDLE = 13 };
enum { HALF_HEIGHT = 12 }; /* from a walker's lower half to its upper */

/* Clockwise. A picture faces west or, if it faces the viewer, east; mirrored, north or south. */
typedef enum { WEST, NORTH, EAST, SOUTH, FACINGS } Facing;

/* Each game's list of behaviours begins with these. */
enum {
    ISO_NOTHING, /* only the two reserved kinds */
    ISO_SCENERY,
    ISO_DOORWAY, /* the post that leads; the other post is scenery, in the next slot */
};

/* And it ends with these, which no original has. See devices.h. */
enum {
    ISO_FLIER = 48, /* next */
    ISO_PATROLLER,  /* next, reverse */
    ISO_PLATFORM,   /* next */
    ISO_SWITCH,
    ISO_PLATE,
    ISO_GATE,
    ISO_TELEPORTER, /* next */
    ISO_OFF,        /* how a device looks while it is off; next: the same, on */
    ISO_BEHAVIOURS
};

typedef uint8_t IsoKindId;

/* The reserved kinds: an empty slot, and one that is emptied once its picture has been wiped. */
enum { KIND_NONE, KIND_GONE, FIRST_FREE_KIND };

/* A game's list of behaviours says which of the links each follows. */
typedef struct {
    uint8_t behaviour;
    uint8_t variety;
    Offset offsets[2]; /* plain and mirrored */
    PictureId picture;
    IsoKindId next;
    IsoKindId reverse; /* the same thing seen from its other side */
    IsoKindId top;     /* of legs */
    bool faces_viewer;
    bool heavy;           /* it works the blocks that it lands on, where not everything does */
    bool footfall;        /* a step from this frame is heard */
    uint8_t sound_length; /* on becoming this kind: bursts of a sparkle, or waves of appearing */
    uint8_t colour;
    IsoKindId other_form;
    IsoKindId glances[2]; /* of a top: it looks round now and then */
    bool at_rest;         /* legs may stop on this frame, as on a standing one */
    uint8_t speed;        /* in units a turn, or 0 for its behaviour's own */
    uint8_t range;        /* in units, the same */
    uint8_t delay; /* turns that it waits at each stop of a path, or that a plate stays down */
    bool deadly;   /* whatever its behaviour */
    IsoKindId off;
    char name[NAME_SIZE];
} IsoKind;

typedef struct {
    IsoKindId kind;
    Point at; /* from where the prefab is placed */
    Point size;
    bool mirrored, pushable, ghost;
} Part;

/* Things that are placed together and take consecutive slots: a block, a creature, a wall. */
typedef struct {
    char name[NAME_SIZE];
    uint8_t count;
    Part parts[MAX_PARTS];
} Prefab;

typedef struct {
    uint8_t prefab;
    Point at;
} Placement;

typedef struct {
    char name[NAME_SIZE];
    uint8_t column, row; /* east and north */
    uint8_t half[2];
    uint8_t floor;
    uint8_t ink;
    bool drops_wait; /* nothing falls from the ceiling until something has been picked up */
    bool high_hops;  /* what hops about the room hops higher, by chance */
    uint8_t count;
    /* In the order of their turns. Doorways come first, or arrivals keep the height they had. */
    Placement placements[MAX_ROOM_THINGS];
    uint8_t first_device, device_count;
} IsoRoom;

/* A point in a room, such as where a game deals an item or an extra life. */
typedef struct {
    uint8_t room;
    Point at;
    IsoKindId kind; /* of what lies there in every game, or 0 to leave that to the deal */
} Spot;

/* A bit for each of a world's circuits. */
typedef uint32_t CircuitSet;

typedef struct {
    char name[NAME_SIZE];
} Circuit;

/* A thing of a room that is on a circuit, follows a path or teleports. */
typedef struct {
    uint8_t room, slot;
    Part part;           /* as the room has it */
    CircuitSet circuits; /* that a switch or a plate sets; anything else needs all of them on */
    bool inverted;       /* it needs the opposite */
    uint8_t destination; /* of a teleporter: another, counted from 1 */
    uint8_t stop_count;
    Point stops[MAX_STOPS];
} IsoDevice;

typedef struct {
    IsoKindId standing[2];      /* legs: seen from behind, and facing the viewer */
    IsoKindId turning[FACINGS]; /* legs half way clockwise from each facing, if turning shows */
    IsoKindId first_legs;       /* as a game begins */
    IsoKindId appearing, dying;
} HeroKinds;

/* What every turn asks about a kind, close together. It is derived, and not stored. */
typedef struct {
    _Alignas(8) Offset offsets[2];
    bool is_something, acts; /* by its behaviour */
} IsoKindIndex;

typedef struct {
    About about;
    uint8_t lives;

    IsoKind kinds[MAX_KINDS];
    HeroKinds hero;
    IsoKindId items[MAX_VARIETIES]; /* what is dealt, in turn; zeros after the last */
    IsoKindId extra_life;
    IsoKindId vanishing; /* the short sparkle of a thing that is destroyed */

    Prefab prefabs[MAX_PREFABS];
    uint16_t room_count;
    IsoRoom rooms[MAX_GRID_ROOMS];
    uint8_t start_rooms[START_ROOMS];
    uint8_t spot_count;
    Spot spots[MAX_PLACES];

    Circuit circuits[MAX_CIRCUITS];
    IsoDevice devices[MAX_DEVICES];

    IsoLooks looks;
    IsoKindIndex index[MAX_KINDS];
} IsoWorld;

extern const Field iso_world_fields[], iso_kind_fields[], hero_kinds_fields[], prefab_fields[],
    iso_room_fields[], spot_fields[], circuit_fields[], device_fields[];

/* How many items a round of the deal has. */
uint32_t iso_varieties(const IsoWorld *world);

/* The item of a variety, whether it is dealt or only placed; or 0. */
IsoKindId iso_item_of(const IsoWorld *world, uint32_t variety);

/* Whether an item is in the deal, or has a place of its own. */
bool iso_is_ever_laid(const IsoWorld *world, IsoKindId item);

/* The room beyond a wall, or -1. */
int32_t iso_neighbour(const IsoWorld *world, uint32_t room, Facing side);

/* The things of a room, in slot order. Returns how many there are, and writes those that fit. */
uint32_t iso_room_parts(const IsoWorld *world, uint32_t room, Part parts[MAX_ROOM_THINGS]);

/* Finds the doorway in one wall of a room. `post` may be NULL. */
bool iso_find_doorway(const IsoWorld *world, uint32_t room, Facing side, Part *post);

/* The wall that a doorway's leading post stands in. */
static inline Facing iso_doorway_side(Point at, bool mirrored)
{
    if (mirrored)
        return at.y < ROOM_CENTRE ? SOUTH : NORTH;
    return at.x < ROOM_CENTRE ? WEST : EAST;
}

/* The middle of its sill. */
static inline Point iso_doorway_middle(Point post, bool mirrored)
{
    if (mirrored)
        post.x -= POST_TO_MIDDLE;
    else
        post.y += POST_TO_MIDDLE;
    return post;
}

/* Whether a point is on the top of a part, or up to `margin` beyond its edge. */
static inline bool iso_is_on_top(const Part *part, Point at, int32_t margin)
{
    return at.z == part->at.z + part->size.z && abs(at.x - part->at.x) <= part->size.x + margin &&
           abs(at.y - part->at.y) <= part->size.y + margin;
}

static inline Axis axis_of(Facing facing)
{
    return facing == WEST || facing == EAST ? X : Y;
}

/* Which way a facing runs along its axis. */
static inline int32_t direction_of(Facing facing)
{
    return facing == NORTH || facing == EAST ? 1 : -1;
}

static inline Facing turned(Facing facing, int32_t quarters_clockwise)
{
    return (Facing)(((int32_t)facing + quarters_clockwise) & 3);
}

extern const char *const FACING_NAMES[FACINGS];
