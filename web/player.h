/*
 * What the WebAssembly module gives to the page's script: one Session, in numbers and pointers.
 * web/engine.js repeats these declarations for the type checker.
 */
#pragma once

#include "play/session.h"

enum { PLAYER_SAMPLE_RATE = 48000, PLAYER_FINEST_SCALE = 6 };

#pragma GCC visibility push(default)

/* Room for the bytes of the next call that takes a `size`, or NULL. */
uint8_t *player_inbox(size_t size);

/* Why the last call that returned false did so. */
const char *player_error(void);

/* These two come first: a packed world, then a recording that holds the options for new games. */
bool player_open_world(size_t size);
bool player_open_session(size_t size);

void player_seed(uint32_t seed);
void player_prefer(Look look, Steering steering, bool sound, bool calm);

/* Each begins to play: a new game, a save, or a recording. */
bool player_start(void);
bool player_load(size_t size);
bool player_watch(size_t size);

void player_show_title(void);
void player_toggle_pause(void);
void player_hold(Input held, Wind wind);

/* Lets time pass. Its sound is then player_sample_count() values at player_samples(). */
bool player_run(double milliseconds);
const int16_t *player_samples(void);
uint32_t player_sample_count(void);

/* The screen at a scale up to PLAYER_FINEST_SCALE, as red, green, blue and alpha bytes. */
const uint32_t *player_paint(int32_t scale);

Phase player_phase(void);
/* NULL where there is no choice. */
const char *player_hero(void);
uint32_t player_steps(void);
uint64_t player_hash(void);

/* Whether the game is the player's own, has begun, and is yet to be won or lost. */
bool player_is_worth_saving(void);

/* The size of a save of the game, which is then at player_saved(); 0 without memory. */
size_t player_save(double saved_at);
const uint8_t *player_saved(void);

#pragma GCC visibility pop
