/* Where things are on the screen, and which must be drawn again. */
#pragma once

#include "filmation/rules/lanes.h"
#include "filmation/rules/profile.h"

/* Whole columns and rows of pixels, with y counted up from the bottom. */
typedef struct {
    uint8_t column, y, columns, height;
} ScreenArea;

/* How far up the screen the usual floor's nearest corner is drawn from the projection's zero. */
enum { FLOOR_RISE = 24 };

/* Puts a thing's patch where its position and offset say. */
static inline void project(const IsoProfile *profile, Thing *thing)
{
    const Point at = thing->at;
    const uint8_t depth = (uint8_t)(at.y - at.x + ROOM_CENTRE);
    thing->patch.x = (uint8_t)(at.x + at.y - ROOM_CENTRE + thing->offset.x);
    thing->patch.y = (uint8_t)(depth / 2 + at.z - profile->floor + FLOOR_RISE + thing->offset.y);
}

/* The smallest area that holds both a thing's patch and its last one. */
static inline ScreenArea changed_area(const Thing *thing)
{
    const Patch *now = &thing->patch;
    const Patch *last = &thing->last_patch;
    const int32_t left = smaller(now->x, last->x) / 8;
    const int32_t right = larger(now->x / 8 + now->columns, last->x / 8 + last->columns);
    const int32_t bottom = smaller(now->y, last->y);
    const int32_t top = larger((uint8_t)(now->y + now->height), (uint8_t)(last->y + last->height));
    return (ScreenArea){(uint8_t)left, (uint8_t)bottom, (uint8_t)(right - left),
                        (uint8_t)(top - bottom)};
}

/*
 * Every thing's patch, side by side. It holds for a whole turn, since a thing whose patch moves is
 * to be drawn anyway.
 */
typedef struct {
    uint8_t left[ALL_LANES], right[ALL_LANES]; /* its first and last columns */
    uint8_t bottom[ALL_LANES], top[ALL_LANES]; /* and rows */
    ThingSet present;
} Patchwork;

void survey_patches(const Space *space, Patchwork *patchwork);

/* Adds to `to_draw` everything whose patch meets a thing's changed area. */
void mark_overlapped(const IsoProfile *profile, Space *space, const Patchwork *patchwork,
                     const Thing *thing, Step *step);
