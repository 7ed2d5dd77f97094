#include "view/isometric.h"

void project_level(const Surface *surface, const Cuboid *solid, float z, Dot corners[4])
{
    corners[0] = project_dot(surface, solid->low.x, solid->low.y, z);
    corners[1] = project_dot(surface, solid->low.x, solid->high.y, z);
    corners[2] = project_dot(surface, solid->high.x, solid->high.y, z);
    corners[3] = project_dot(surface, solid->high.x, solid->low.y, z);
}

/* The widest gap by which `b` is nearer the viewer than `a`; negative if there is none. */
static float lead_of(const Cuboid *a, const Cuboid *b)
{
    const float x = b->low.x - a->high.x;
    const float y = a->low.y - b->high.y;
    const float z = b->low.z - a->high.z;
    const float level = x > y ? x : y;
    return level > z ? level : z;
}

/* Between steps two boxes may cut a corner of each other; then the shallowest cut decides. */
static bool is_behind(const Cuboid *a, const Cuboid *b)
{
    const float other_way = lead_of(b, a);
    return other_way < 0 && lead_of(a, b) > other_way;
}

/* Boxes that do not overlap on the screen could otherwise close a ring of three. */
static bool may_overlap(const Cuboid *a, const Cuboid *b)
{
    /* A doorway's picture reaches over to its other post. */
    const float slack = 15;
    return a->low.x + a->low.y < b->high.x + b->high.y + slack &&
           b->low.x + b->low.y < a->high.x + a->high.y + slack;
}

typedef struct {
    const Cuboid *solids;
    uint32_t count, placed;
    uint64_t met;
    uint8_t *order;
} Sorting;

static void place_after_those_behind(Sorting *sorting, uint32_t index)
{
    const Cuboid *solid = &sorting->solids[index];
    sorting->met |= (uint64_t)1 << index;
    for (uint32_t i = 0; i < sorting->count; i++)
        if (!(sorting->met >> i & 1) && may_overlap(&sorting->solids[i], solid) &&
            is_behind(&sorting->solids[i], solid))
            place_after_those_behind(sorting, i);
    sorting->order[sorting->placed++] = (uint8_t)index;
}

void order_by_depth(const Cuboid *solids, uint32_t count, uint8_t order[MAX_SOLIDS])
{
    Sorting sorting = {.solids = solids, .count = count};
    sorting.order = order;
    for (uint32_t i = 0; i < count; i++)
        if (!(sorting.met >> i & 1))
            place_after_those_behind(&sorting, i);
}
