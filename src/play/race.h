/*
 * A recording's ghost, who keeps to the player's clock however that is wound. The two are timed at
 * each split: each part of the quest, and the win.
 */
#pragma once

#include "play/session.h"

typedef struct Race Race;

/* Copies the recording. Refuses one of another world. */
Race *race_new(const Recording *recording, const World *world, Error *error);
void race_free(Race *race);

typedef struct {
    Progress quest;
    bool is_win;
    bool ghost_got_there;
    int64_t behind; /* the T-states that the player took more than the ghost */
} Split;

/* Call for every frame. True if the player has just come to a split. */
bool race_follow(Race *race, const Session *session, Split *split);

/* NULL while the ghost is not yet level with the player's clock, or has finished. */
const Companion *race_ghost(const Race *race);

/* The time at which a recording is won, and its steps until then; false if it never is. */
bool time_win(const Recording *recording, const World *world, uint64_t *time, size_t *steps);
