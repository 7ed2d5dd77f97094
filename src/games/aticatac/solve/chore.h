/*
 * One piece of business in a room: getting the right things into the right pockets, by dropping
 * them and picking them up again, and then perhaps going through a door or eating.
 */
#pragma once

#include "games/aticatac/solve/pilot.h"

enum { NO_ITEM = UINT8_MAX };

typedef struct {
    uint8_t keep_count;
    uint8_t keep[ATIC_POCKETS]; /* items to end up with, in any order */
    uint8_t leave;              /* an item to end up without, or NO_ITEM */
    const AticKind *door;       /* whose keys to end up with, in its order; may be NULL */
} Packing;

typedef struct {
    Packing packing;
    RoomAim then;  /* AIM_NOTHING if packing is all */
    RoomAim first; /* a switch or a plate to touch before that, or AIM_NOTHING */

    /* These begin as zeros. */
    RoomAim latest; /* of the aims that the pilot was given */
    uint32_t tries;
    bool digging; /* for an item that others hide */
    uint8_t buried;
} Chore;

/* Uses only what he carries and what lies in his room. It may play part of the way and fail. */
JobStatus chore_advance(Chore *chore, CastlePilot *pilot);
