/* A figure's one-bit picture as rows of bits, turned as the figure says. */
#pragma once

#include "core/scene.h"

enum { ROW_BITS = 8 * MAX_FIGURE_COLUMNS };

static const uint64_t LEFTMOST = (uint64_t)1 << (ROW_BITS - 1);

/* The highest bit of a row is its leftmost pixel. */
typedef struct {
    int32_t width, height;
    int32_t margin; /* of those, on every side, that the picture does not have */
    uint64_t ink[SCREEN_HEIGHT + 2], body[SCREEN_HEIGHT + 2];
} Cutout;

/* A picture without a mask gets a body from the shape of its ink, and an outline if it moves. */
void cut_out(const Figure *figure, Cutout *cutout);

static inline uint64_t row_or_none(const uint64_t *rows, int32_t y, int32_t height)
{
    return y >= 0 && y < height ? rows[y] : 0;
}

/* The size of a figure's picture, once it is turned. */
static inline int32_t figure_width(const Figure *figure)
{
    return figure->flips & FLIP_TRANSPOSED ? figure->picture->height : 8 * figure->picture->columns;
}

static inline int32_t figure_height(const Figure *figure)
{
    return figure->flips & FLIP_TRANSPOSED ? 8 * figure->picture->columns : figure->picture->height;
}
