/*
 * An isometric room and the boxes in it. X runs east, to the lower right of the screen, Y runs
 * north, to the upper right, and Z runs up. Every coordinate is a byte, and wraps.
 */
#pragma once

#include "core/fields.h"

typedef enum { X, Y, Z, AXES } Axis;

enum { MAX_THINGS = 56, ROOM_CENTRE = 128 };

typedef union {
    struct {
        uint8_t x, y, z;
    };
    uint8_t on[AXES];
} Point;

typedef union {
    struct {
        int8_t x, y, z;
    };
    int8_t on[AXES];
} Motion;

/* From a thing's projected position to its picture's lower left corner, in pixels right and up. */
typedef struct {
    int8_t x, y;
} Offset;

/* Where a picture is on the screen: its lower left corner, with y counted up from the bottom. */
typedef struct {
    uint8_t x, y;
    uint8_t columns; /* of eight pixels, that it touches */
    uint8_t height;
} Patch;

/* The order matters: a key begins at `kind`, and lanes.h reads eight bytes at a time. A Thing of 32
 * bytes is quicker to find by its slot. */
typedef struct {
    Offset offset;
    Patch last_patch; /* as the turn began */
    Patch patch;
    uint8_t kind; /* the game's business, but 0 is an empty slot */
    Point at;     /* the middle of its base */
    bool ghost;   /* nothing collides with it */
    Point size;   /* half its width, half its depth and its whole height */
    Motion step;  /* this turn's move; z carries over as speed */
    bool stopped[AXES];
    bool pushable;   /* and carried by what it stands on */
    bool in_doorway; /* the walls let it through */
    bool mirrored;
    bool deadly;
    bool crushing; /* deadly only to what it moves into */
    bool killed;
    bool stood_on;
    bool off; /* a device that is off takes no turn */
} Thing;

/* A bit for each slot. */
typedef uint64_t ThingSet;

typedef struct {
    Thing things[MAX_THINGS];
    ThingSet to_draw;
    ThingSet to_wipe; /* moved or changed, so that its last picture must go */
    uint8_t count;    /* no later slot has been used in this room */
    uint8_t half[2];  /* from the centre to the walls, on X and Y */
    uint8_t floor;
} Space;

extern const Field point_fields[], offset_fields[], thing_fields[], space_fields[];

static inline uint32_t slot_of(const Space *space, const Thing *thing)
{
    return (uint32_t)(thing - space->things);
}

static inline ThingSet only(uint32_t slot)
{
    return (ThingSet)1 << slot;
}

/* `set` must not be empty. */
static inline uint32_t first_in(ThingSet set)
{
    return (uint32_t)__builtin_ctzll(set);
}

static inline uint32_t size_of_set(ThingSet set)
{
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (uint32_t)(((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* From one coordinate to another, the short way round. */
static inline int32_t way_to(uint8_t from, uint8_t to)
{
    return (int8_t)(to - from);
}

static inline bool is_moving(const Thing *thing)
{
    return thing->step.x || thing->step.y || thing->step.z;
}
