/* Every foothold of a world, where each leads, and whether any order of them might win. */
#pragma once

#include "filmation/atlas/reach.h"

enum { MAX_FOOTHOLDS = MAX_GRID_ROOMS * FOOTHOLDS, MAX_ONWARD = FACINGS + 1 + ROOM_TELEPORTERS };

/* A room's number times FOOTHOLDS, and one of those. */
typedef uint16_t FootholdId;

/* The places and the receivers that the hero has got to. */
typedef struct {
    bool places[MAX_PLACES], receivers[MAX_GRID_ROOMS];
} Haul;

typedef struct {
    AimSet aims;
    Point at;
    uint8_t onward_count;
    FootholdId onward[MAX_ONWARD];
} Foothold;

typedef struct {
    uint8_t bits[MAX_FOOTHOLDS / 8];
} FootholdSet;

typedef struct {
    const IsoChecks *checks;
    const IsoWorld *world;
    const Inspection *inspection;
    FootholdId count;
    Foothold footholds[MAX_FOOTHOLDS];
    FootholdSet ahead[MAX_FOOTHOLDS]; /* all that each leads to, and itself */
    struct {
        bool restless;
        uint8_t wanted; /* the variety of its receiver */
        Point receiver;
    } rooms[MAX_GRID_ROOMS];
    uint32_t tries; /* once this passes a limit, any order might win */
    Clearance clearance;
} IsoWays;

/* For free(). NULL without the memory. */
IsoWays *ways_new(const IsoChecks *checks, const IsoWorld *world, const Inspection *inspection);

static inline FootholdId foothold_in(uint32_t room, uint32_t foothold)
{
    return (FootholdId)(room * FOOTHOLDS + foothold);
}

static inline bool leads_to(const IsoWays *ways, uint32_t from, uint32_t to)
{
    return has_bit(ways->ahead[from].bits, to);
}

/* All that he could get to from a foothold, if he did not have to choose. */
Haul ways_haul(const IsoWays *ways, FootholdId from);

/* The first deal that a haul wins, or that it does not; or -1. */
int32_t ways_find_deal(const IsoWays *ways, const Haul *haul, bool won);

/* Fills in what a deal lays in each place. False past the last deal. */
bool ways_lay_deal(const IsoWays *ways, uint32_t deal, IsoKindId laid[MAX_PLACES]);

/* With nothing done yet, and in the worst deal. */
bool ways_might_win(IsoWays *ways, FootholdId from);

/* No win from a start takes fewer, if it needs so many receivers. */
uint32_t ways_fewest_turns(const IsoWays *ways, FootholdId from, uint32_t receivers);
