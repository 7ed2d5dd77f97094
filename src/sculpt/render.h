/* A figure's solids to a one-bit sprite with a mask. */
#pragma once

#include "sculpt/sight.h"

enum { RGBA_BYTES = 4 };

/* A rectangle of a sheet's pixels: as folder/image.h has them, or in colour as RGBA. */
typedef struct {
    uint8_t *pixels;            /* its top left corner */
    size_t stride;              /* in pixels */
    int32_t width, height;      /* in units, which are the pixels of one bit */
    int32_t origin_x, origin_y; /* where the model's origin falls, from that corner */
    int32_t density;            /* pixels to a unit */
    bool halo;                  /* a black line round the figure parts it from what is behind */
    bool cropped;               /* the figure may go on past the edge */
} SheetCell;

typedef enum { RENDERED, SPILT /* over the cell's edge */, NO_MEMORY } Rendering;

Rendering render_in_one_bit(Sight *sight, SheetCell cell);
