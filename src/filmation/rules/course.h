/*
 * The course of a game, from one phase to the next, and the parts of a game's Rules that follow
 * from it. `world` and `state` are a game's own, which begin with an IsoWorld and an IsoState.
 */
#pragma once

#include "filmation/rules/turn.h"

/* A wait for a key is taken in slices of this many polls of the original's keyboard. */
enum { POLLS_PER_SLICE = 1024, SLICES_PER_WAIT = 512 };

void iso_index_world(const IsoProfile *profile, void *world);
Tstates iso_step(const IsoProfile *profile, const void *world, void *state, Input input,
                 const Output *output);
Status iso_status(const IsoProfile *profile, const void *world, const void *state);
HeroFacts iso_hero_facts(const void *world, const void *state);
Tstates iso_title(const IsoProfile *profile, const void *world, const Output *output);
Tstates iso_pause(const Output *output);
uint32_t iso_room_count(const void *world);
const char *iso_room_name(const void *world, uint32_t room);
const char *iso_hero_name(const void *world, uint32_t hero);
const Gallery *iso_gallery(const void *world);
const char *iso_kind_name(const void *world, uint8_t kind);
bool iso_has_visited(const void *state, uint32_t room);

/* Tops up the lives, if they are endless. Returns whether a game is on, for other assists. */
bool iso_assist(const void *world, void *state, uint8_t assists);

/* Goes on to the page that follows a win, or else to the summary. */
void iso_end_game(Turn *turn);

/* Drafts the summary with its rating. The game adds its numbers, then shows it. */
void iso_draft_summary(Turn *turn);
void iso_show_summary(Turn *turn);
