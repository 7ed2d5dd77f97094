/* One thing to do in a room, and how far it is from each cell of the floor. */
#pragma once

#include "games/aticatac/atlas/floor.h"

typedef struct {
    enum {
        AIM_NOTHING,
        AIM_DOOR,     /* go through the room's fixture `index` */
        AIM_FOOD,     /* eat item `index` */
        AIM_TAKE,     /* pick up item `index` */
        AIM_SHUFFLE,  /* move the pockets along, taking nothing */
        AIM_TOUCH,    /* the switch or the plate that is the room's fixture `index` */
        AIM_STEP_OFF, /* that fixture, which acts only at a fresh touch */
    } sort;
    uint8_t index;
} RoomAim;

/* The door or the item, or else the hero, as a Scene has it. */
Extent aim_extent(const AticWorld *world, const AticState *state, RoomAim aim);

/* A frame's walk along a wall goes down this far. */
enum { HEIGHT_PER_FRAME = 4 };

/* It falls to the aim, round furniture and whatever is best not trodden on. */
typedef struct {
    uint16_t heights[FLOOR_CELLS];
    uint8_t goal[FLOOR_CELLS]; /* 0 outside it, and more than 1 where it is better not to act */
    bool has_goal;             /* that he could stand on */
} DistanceField;

/* The heights of the latest fields, for a search that plays many games. Zeros are empty. */
enum { CACHED_FIELDS = 256 };

typedef struct {
    uint64_t keys[CACHED_FIELDS], last_used[CACHED_FIELDS], uses;
    uint16_t heights[CACHED_FIELDS][FLOOR_CELLS];
} FieldCache;

/* For free(). `cache` may be NULL. */
DistanceField *distance_field_new(const AticWorld *world, const AticState *state, RoomAim aim,
                                  FieldCache *cache);
