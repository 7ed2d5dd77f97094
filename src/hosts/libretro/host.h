/* What the core asks of the front end that has loaded it, and what it tells it. */
#pragma once

#include <libretro.h>

#include "play/session.h"

enum { LARGEST_SCALE = 6 };

/* With the INPUT_ bits. */
enum { BUTTON_START = 256, BUTTON_SELECT = 512 };

typedef struct {
    retro_environment_t environment;
    retro_video_refresh_t video;
    retro_audio_sample_batch_t audio;
    retro_input_poll_t poll;
    retro_input_state_t input;
} RetroHost;

/* Shows the player a message, and logs it. */
void host_tell(const RetroHost *host, enum retro_log_level level, const char *text);

void host_offer_options(const RetroHost *host);

/* Takes in the options that apply at once, and returns the picture's scale. */
int32_t host_read_options(const RetroHost *host, Preferences *preferences);
uint8_t host_chosen_assists(const RetroHost *host);

/* The built-in world to play without content. */
const char *host_chosen_world(const RetroHost *host);

/* Names the pad's buttons in the front end's menus. */
void host_describe_pad(const RetroHost *host, const Rules *rules);

/* Polls the pad for all that is held. */
uint32_t host_read_pad(const RetroHost *host);

/* False while the front end throws frames away, as when it runs ahead. */
bool host_shows_video(const RetroHost *host);

void host_play(const RetroHost *host, const Samples *samples);

/* For the enhanced view. */
typedef struct {
    bool no_skin, square_pixels;
} CoreLooks;

CoreLooks host_chosen_looks(const RetroHost *host);
