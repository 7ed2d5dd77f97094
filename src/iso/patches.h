/* Where things are on the screen, and which must be drawn again. */
#pragma once

#include "core/step.h"
#include "iso/space.h"

/* Whole columns and rows of pixels, with y counted up from the bottom. */
typedef struct {
    uint8_t column, y, columns, height;
} Area;

/* Puts a thing's patch where its position and offset say. */
static inline void project(Thing *thing)
{
    const Point at = thing->at;
    const uint8_t depth = (uint8_t)(at.y - at.x + ROOM_CENTRE);
    thing->patch.x = (uint8_t)(at.x + at.y - ROOM_CENTRE + thing->offset.x);
    thing->patch.y = (uint8_t)(depth / 2 + at.z - 40 + thing->offset.y);
}

/* The smallest area that holds both a thing's patch and its last one. */
Area changed_area(const Thing *thing);

/* Adds to `to_draw` everything whose patch meets a thing's changed area. */
void mark_overlapped(Space *space, const Thing *thing, Step *step);
