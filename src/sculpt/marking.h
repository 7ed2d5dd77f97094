/* The patterns that run through a material, such as grain and bricks. */
#pragma once

#include "sculpt/affine.h"

typedef enum {
    MARKING_NONE,
    MARKING_GRAIN,
    MARKING_SPECKLE,
    MARKING_CLOUDS,
    MARKING_STRIPES,
    MARKING_CHECKS,
    MARKING_BRICKS,
    MARKING_TILES,
    MARKING_COBBLES,
    MARKING_FADE,
} MarkingType;

typedef struct {
    uint8_t type;
    uint16_t period; /* after this many units, even its chance repeats */
    Triple size;     /* of one feature; it does not vary along an axis whose size is 0 */
} Marking;

/* How much of the second colour shows, from 0 to 1, on a surface that looks along `facing`. */
double marking_at(const Marking *marking, Triple point, Axis facing);
