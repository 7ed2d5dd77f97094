/*
 * A guess at how far the hero is from its goal, over the ledges that it can stand on. A jump
 * that is too high or too wide is allowed at a price, so pushing a block to help lowers the guess.
 */
#pragma once

#include "filmation/solve/task.h"

typedef struct {
    int16_t at[2], half[2]; /* on X and Y; the halves are as far out as the hero can stand */
    int16_t low, high;      /* they differ for a ledge that moves up and down */
} Ledge;

typedef struct {
    uint64_t key;
    uint8_t count;
    uint8_t lift;             /* that an item adds to a jump */
    Ledge ledges[MAX_THINGS]; /* the first is the target */
    uint16_t to_go[MAX_THINGS];
    uint8_t sends_to[MAX_THINGS]; /* from a teleporter's ledge, that of another in the room; or 0 */
} Terrain;

enum { TERRAINS_KEPT = 512 };

/* Zeros, and then the things as the task begins. */
typedef struct {
    Space first;
    Terrain kept[TERRAINS_KEPT];
} TerrainCache;

Ledge top_of_thing(const ObservedGame *game, const Thing *thing);
Ledge ledge_of_device(const ObservedGame *game, const IsoDevice *device);

/* The terrain lasts until the next call. */
const Terrain *terrain_of(TerrainCache *cache, const ObservedGame *game, const TaskGoal *goal);

/* The guess, in units of length. `next` becomes the ledge to make for. */
uint32_t distance_to_go(const Terrain *terrain, const ObservedGame *game, const Ledge **next);
