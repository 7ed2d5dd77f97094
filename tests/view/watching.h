/* A game followed by the enhanced view, and the frame last painted. */
#pragma once

#include "game/game.h"
#include "support/test.h"
#include "view/enhanced.h"
#include "view/paint_cache.h"

enum { WATCH_SCALE = 4, WATCH_WIDTH = SCREEN_WIDTH * WATCH_SCALE };
enum { WATCH_PIXELS = WATCH_WIDTH * SCREEN_HEIGHT * WATCH_SCALE };

typedef struct {
    Enhanced view;
    Canvas page;
    const Skin *skin;
    bool square_pixels;
    PaintCache cache;
    uint32_t pixels[WATCH_PIXELS];
} Watching;

extern Watching watching;

Surface watched_surface(void);
void watch_cut(const Game *game);
void watch_step(const Game *game);
void watch_paint(float progress);

/* The colour in the middle of a pixel of the Spectrum's screen. */
uint32_t watched_colour(int32_t x, int32_t y);
uint32_t watched_count(uint32_t colour);

/* The number of the first figure with a role, which there must be. */
uint32_t watched_figure(Role role);

/* Red, green and blue added up. */
uint32_t brightness_of(uint32_t colour);
