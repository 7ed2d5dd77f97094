/*
 * Where a box can get to among a room's fixed things, if it could fly below some height. Whatever
 * it does not get to, the hero cannot. The room is cut into cells only where a thing's edge is.
 */
#pragma once

#include "filmation/atlas/atlas.h"

enum { MAX_CUTS = 2 * MAX_ROOM_THINGS + 2, MAX_CLEARANCE_CELLS = MAX_CUTS * MAX_CUTS * MAX_CUTS };

/* The places of a box's base, from `low` up to but not including `end`. */
typedef struct {
    int32_t low[AXES], end[AXES];
} Zone;

typedef struct {
    int32_t footing; /* the highest top that it has stood on */
    int32_t cut_counts[AXES];
    int32_t cuts[AXES][MAX_CUTS];
    uint8_t cells[MAX_CLEARANCE_CELLS];
    uint32_t waiting[MAX_CLEARANCE_CELLS];
} Clearance;

/* The places that are less than so far from a point each way. */
Zone zone_around(Point at, int32_t across, int32_t up);

/* Those where a box of this size would share space with a part. */
Zone zone_barred_by(const Part *part, Point size);

bool zones_meet(Zone a, Zone b);

/* `solids` has a bit for each part that is in the way. */
void clearance_begin(Clearance *clearance, const CheckedRoom *room, ThingSet solids, Point size);

/* Spreads from a zone, to `rise` above the footing, which if it `climbs` is each top met. */
void clearance_spread(Clearance *clearance, Zone from, int32_t footing, int32_t rise, bool climbs);

/* Whether it has spread to a zone, no higher than `ceiling`. */
bool clearance_meets(const Clearance *clearance, Zone zone, int32_t ceiling);
