/*
 * What the hero might get to in one room. It gives him the benefit of every doubt: whatever moves
 * is out of his way or there to lift him, and he can cross any gap.
 */
#pragma once

#include "filmation/atlas/clearance.h"

/* Where he may be: in each doorway, below a raised one, or where a game or teleporter puts him. */
enum { BELOW_DOOR = FACINGS, IN_MIDDLE = 2 * FACINGS, FOOTHOLDS };

/* What he makes for: each door, the receiver of items, and each of the world's places. */
enum { AIM_RECEIVER = FACINGS, AIM_PLACE, AIMS = AIM_PLACE + MAX_PLACES };

typedef struct {
    uint8_t bits[(AIMS + 7) / 8];
} AimSet;

enum { NO_PART = -1, HIGHEST_JUMP = 28 };

typedef struct {
    const IsoChecks *checks;
    CheckedRoom room;
    ThingSet solids;          /* the parts that never move or give way */
    int32_t lift;             /* how far above his footing his feet can get */
    bool restless;            /* something moves by itself */
    bool harmful;             /* something may kill him, which takes him back to the door */
    int32_t parts[AIM_PLACE]; /* each door's leading post, and the receiver; or NO_PART */
    AimSet aims;              /* that it has */
} RoomReach;

void reach_open(RoomReach *reach, const IsoChecks *checks, const IsoWorld *world,
                const Inspection *inspection, uint32_t room);

bool reach_has_foothold(const RoomReach *reach, uint32_t foothold);

/* Just inside a door, or where a place's item comes to rest. */
Point reach_point_of(const RoomReach *reach, uint32_t aim);

/* The part that kills whoever comes in by a door, or NO_PART. */
int32_t reach_killer_in(const RoomReach *reach, Facing door);

AimSet reach_from(const RoomReach *reach, uint32_t foothold, Clearance *clearance);
