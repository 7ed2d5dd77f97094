/* The hero's moves, from which each game builds its own walk. The legs move for both halves. */
#pragma once

#include "filmation/rules/turn.h"

typedef struct {
    bool walking;
    int32_t quarter; /* to turn clockwise: 1, 0 or -1 */
} HeroMove;

/* What the directions ask for, when each is a way to go. */
HeroMove iso_steer_directly(const Turn *turn, const Thing *legs, Input input);

void iso_try_jump(Turn *turn, Thing *legs);

/* Legs that stop walking go on in silence to a frame that they can rest on. */
void iso_swing_legs(Turn *turn, Thing *legs, bool walking);

/* Nobody rises under an arch. */
void iso_keep_head_down(const Turn *turn, Thing *legs);

/* Adds a stride forward, and any doorway's nudge, to the legs' step. */
void iso_stride(Turn *turn, Thing *legs);

/* Falls, and takes as much of the step as fits. A doorway abandons the turn. */
Sequel iso_move_hero(Turn *turn, Thing *legs, bool holding_jump);

/* Puts the top on the legs, in their size and flags. */
void iso_follow_legs(const Turn *turn, Thing *top);

/* Starts one half sparkling away. */
void iso_die(Turn *turn, Thing *half);

/* The behaviours by which a half comes back. */
Behave iso_appearing, iso_appeared;
