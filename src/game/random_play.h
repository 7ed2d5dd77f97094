/* A player who holds random controls for a few steps each. Start with `{.sequence = seed}`. */
#pragma once

#include "core/rules.h"

typedef struct {
    uint64_t sequence;
    uint32_t steps_left;
    Input held;
} RandomPlayer;

Input random_input(RandomPlayer *player);
