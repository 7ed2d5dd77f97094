/* Seamless grey pictures of floors and walls, made by rule, for rooms without a skin. */
#pragma once

#include "view/raster.h"

/* In a scene's units. */
enum { PATTERN_SIDE = 64 };

typedef enum {
    PATTERN_FLAGSTONES,
    PATTERN_PLATES,
    PATTERN_TILES,
    PATTERN_BOARDS,
    PATTERN_EARTH,
    PATTERN_GRASS,
    PATTERN_BRICKS,
    PATTERN_PANELS,
    PATTERN_ROCK,
    PATTERN_LEAVES,
    PATTERNS
} GreyPattern;

/* With `density` pixels to a unit. */
bool make_pattern(GreyPattern pattern, int32_t density, Raster *raster);
