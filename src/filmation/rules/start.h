/* The beginning of a game. */
#pragma once

#include "filmation/rules/turn.h"

/* The Rules' `start`: turns the options' names into the State's chosen start. */
bool iso_choose_start(const void *world, void *state, const StartOptions *options, Error *error);

/* Forgets the last game, and shows the title while the start tune plays. */
void iso_new_game(Turn *turn);

/* Gives each place its own item, or else the next of a round of `count`, from `first` on. */
void iso_deal(Turn *turn, const IsoKindId *round, uint32_t count, uint32_t first);

/* Once the items are dealt: enters play, for the first life to begin. */
void iso_begin_play(Turn *turn);

/* Makes the hero's next life begin in `room`, as if he had come in through the wall `door`. */
void iso_respawn_at_door(const IsoProfile *profile, const IsoWorld *world, Respawn *respawn,
                         uint8_t room, Facing door);

/* The same, standing on a teleporter on these `legs`. */
void iso_respawn_on(const IsoProfile *profile, const IsoWorld *world, Respawn *respawn,
                    const IsoDevice *teleporter, IsoKindId legs);
