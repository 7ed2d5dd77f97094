/* The beeper's effects and tunes. The game stands still while they play, so each takes time. */
#pragma once

#include "filmation/rules/turn.h"

/* What an effect takes beside its waves, in T-states. */
enum { EFFECT_COST = 90 };

/* For a game's own effects. `delay` is half a wave in loops of 13 T-states, and 0 means 256. */
void iso_sound_wave(Step *step, uint8_t delay, Tstates gap);
void iso_sound_burst(Step *step, uint8_t delay, uint8_t count);

void iso_sound_blip(Turn *turn);
void iso_sound_click(Turn *turn, bool rising);
void iso_sound_jump(Turn *turn);
void iso_sound_bump(Turn *turn);
void iso_sound_thud(Turn *turn);
void iso_sound_pause(Step *step);

/* The pitch follows a coordinate, or for a slide all three. */
void iso_sound_glide(Turn *turn, uint8_t coordinate);
void iso_sound_slide(Turn *turn, const Thing *thing);

/* A step at the pitch of `delay`, or of the legs' height. The hero's alternate between the two. */
void iso_sound_tread(Turn *turn, const Thing *legs, uint8_t delay, bool by_height);
void iso_sound_footstep(Turn *turn, const Thing *legs);

void iso_sound_sparkle(Turn *turn, const Thing *thing);
void iso_sound_appearing(Turn *turn, const Thing *thing);

void iso_play_note(Turn *turn, Note note);
