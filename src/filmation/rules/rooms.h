/* Entering and leaving rooms, and the loose things that keep their places meanwhile. */
#pragma once

#include "filmation/rules/turn.h"

/* Marks the hero as on his way through a wall, for iso_enter_room() to bring in opposite. */
void iso_send_through_wall(const IsoProfile *profile, Thing *legs, Hero *hero, Facing way);

/* Keeps the hero as he is now, to appear so in `room` after each death. */
void iso_save_respawn(Turn *turn, uint8_t room);

void iso_enter_room(Turn *turn, uint8_t room);

/* Makes the hero as a Respawn has him, about to appear. */
void iso_put_hero(IsoState *state, const Respawn *respawn);

/* Spends a life to bring the hero back, or ends the game. */
void iso_new_life(Turn *turn);

/* Records where the room's items now lie. */
void iso_write_items_back(const IsoProfile *profile, const IsoWorld *world, IsoState *state);

/* Takes a loose thing out of the world's places. */
void iso_empty_place(Turn *turn, const Thing *thing);

/* Makes a slot's thing a loose one, keeping its position. */
void iso_make_loose(IsoState *state, Thing *thing, Carried what);
