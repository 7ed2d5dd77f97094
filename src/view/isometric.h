/* The isometric projection, and the order in which it shows boxes. */
#pragma once

#include "view/figures.h"

/* More than any game's room can hold. Any others are left out. */
enum { MAX_SOLIDS = 64, TILE = 16 };

typedef struct {
    Locus low, high;
} Cuboid;

static inline Cuboid solid_of(Extent box, Locus at)
{
    const Locus low = position_of(box.low);
    const Locus high = position_of(box.high);
    return (Cuboid){{at.x + low.x, at.y + low.y, at.z + low.z},
                    {at.x + high.x, at.y + high.y, at.z + high.z}};
}

static inline Dot project_dot(const Surface *surface, float x, float y, float z)
{
    return dot_at(surface, x + y - 128, 168 + (x - y) / 2 - z);
}

/* The corners of a solid's outline at a height: the left, the far, the right and the near. */
void project_level(const Surface *surface, const Cuboid *solid, float z, Dot corners[4]);

/* Fills `order` with the solids' numbers, each before any that may hide it. */
void order_by_depth(const Cuboid *solids, uint32_t count, uint8_t order[MAX_SOLIDS]);
