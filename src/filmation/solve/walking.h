/* Getting about a room by eye, with a throw of the dice wherever there is a choice. */
#pragma once

#include "filmation/solve/archive.h"

/* A run of moves in the making: the player of an archive, and short ways to what is around it. */
typedef struct {
    CellArchive *archive;
    const MovePlayer *player;
    const ObservedGame *game;
    const Space *space;
    const Thing *legs;
    uint64_t dice;
    bool plain; /* it jumps in full and straight on, and vaults only where it must */
} Rollout;

static inline Rollout rollout_for(CellArchive *archive, const MovePlayer *player, uint64_t seed)
{
    const ObservedGame *game = &player->game;
    return (Rollout){archive, player, game, space_in(game), legs_in(game), seed, false};
}

/* From 0 to one less than `sides`. C leaves open the order of two rolls in one expression. */
static inline int32_t roll(Rollout *rollout, int32_t sides)
{
    return (int32_t)((next_random(&rollout->dice) >> 32) * (uint64_t)sides >> 32);
}

/* The same, but small numbers more often than large ones. */
static inline int32_t roll_low(Rollout *rollout, int32_t sides)
{
    return roll(rollout, 1 + roll(rollout, sides));
}

static inline bool one_in(Rollout *rollout, int32_t times)
{
    return roll(rollout, times) == 0;
}

static inline bool is_going(const Rollout *rollout)
{
    return rollout->player->status == TASK_UNDER_WAY;
}

static inline bool holds_item(const Rollout *rollout)
{
    return rollout->game->held;
}

static inline void make_move(Rollout *rollout, int32_t move)
{
    archive_move(rollout->archive, (Move)move);
}

void turn_to(Rollout *rollout, Facing facing);

/* Sees out a fall, if there is one. */
void land(Rollout *rollout);

/* Returns whether it took all the strides. It stops at danger and, if careful, at a brink. */
bool walk(Rollout *rollout, int32_t strides, bool careful);

/* `rise` is how much higher it hopes to land, and `twist` is 0, JUMP_LEFT or JUMP_RIGHT. */
void leap(Rollout *rollout, int32_t rise, int32_t twist);

/* Goes along one axis to a coordinate, and may jump at what is in the way. */
void go_to(Rollout *rollout, Axis axis, int32_t coordinate);

/* Lines up with a ledge, and walks or jumps at it. */
void make_for(Rollout *rollout, Ledge ledge);
