#include "iso/depth.h"

#include "iso/costs.h"

typedef enum { UNRELATED, BEHIND, SHARING_SPACE } Relation;

typedef struct {
    uint8_t low[AXES], high[AXES];
} Bounds;

static Bounds bounds_of(const Thing *thing)
{
    const Point at = thing->at;
    const Point size = thing->size;
    return (Bounds){{(uint8_t)(at.x - size.x), (uint8_t)(at.y - size.y), at.z},
                    {(uint8_t)(at.x + size.x), (uint8_t)(at.y + size.y), (uint8_t)(at.z + size.z)}};
}

/* -1 if `b` is wholly lower on an axis, else 1 if it is wholly higher, else 0. */
static int32_t side_of(const Bounds *a, const Bounds *b, Axis axis)
{
    return a->low[axis] >= b->high[axis] ? -1 : b->low[axis] >= a->high[axis];
}

/* The viewer looks from the south-east, and from above. */
static Relation relation(const Bounds *a, const Bounds *b)
{
    const int32_t x = side_of(a, b, X);
    const int32_t y = side_of(a, b, Y);
    const int32_t z = side_of(a, b, Z);
    if (x > 0 || y < 0 || z > 0)
        return UNRELATED;
    return x || y || z ? BEHIND : SHARING_SPACE;
}

void sort_by_depth(const Space *space, ThingSet listed, ThingSet brittle, DepthOrder *order,
                   Step *step)
{
    Bounds bounds[MAX_THINGS];
    for (ThingSet rest = listed; rest; rest &= rest - 1)
        bounds[first_in(rest)] = bounds_of(&space->things[first_in(rest)]);
    const uint32_t total = size_of_set(listed);
    order->count = 0;
    order->crushed = 0;
    while (listed) {
        uint32_t candidate = first_in(listed);
        ThingSet followed = 0;
        ThingSet rest = listed & ~only(candidate);
        charge(step, COST_SORT_PASS * total);
        while (rest) {
            const uint32_t other = first_in(rest);
            rest &= rest - 1;
            charge(step, COST_COMPARISON);
            const Relation found = relation(&bounds[candidate], &bounds[other]);
            if (found == BEHIND) {
                candidate = other;
                if (followed & only(other))
                    break;
                followed |= only(other);
                rest = listed & ~only(candidate);
                charge(step, COST_SORT_PASS * total);
            } else if (found == SHARING_SPACE && !space->things[candidate].ghost &&
                       !space->things[other].ghost) {
                const ThingSet whole = brittle & ~order->crushed;
                order->crushed |= whole & only(whole & only(candidate) ? candidate : other);
            }
        }
        order->slots[order->count++] = (uint8_t)candidate;
        listed &= ~only(candidate);
    }
}
