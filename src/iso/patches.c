#include "iso/patches.h"

#include "iso/costs.h"

Area changed_area(const Thing *thing)
{
    const Patch now = thing->patch;
    const Patch last = thing->last_patch;
    const int32_t left = smaller(now.x, last.x) / 8;
    const int32_t right = larger(now.x / 8 + now.columns, last.x / 8 + last.columns);
    const int32_t bottom = smaller(now.y, last.y);
    const int32_t top = larger((uint8_t)(now.y + now.height), (uint8_t)(last.y + last.height));
    return (Area){(uint8_t)left, (uint8_t)bottom, (uint8_t)(right - left), (uint8_t)(top - bottom)};
}

static bool spans_meet(int32_t start, int32_t length, int32_t other_start, int32_t other_length)
{
    return other_start >= start ? other_start - start < length : start - other_start < other_length;
}

void mark_overlapped(Space *space, const Thing *thing, Step *step)
{
    const Area area = changed_area(thing);
    charge(step, COST_MARKING);
    charge(step, COST_MARKING_THING * size_of_set((only(space->count) - 1) & ~space->to_draw));
    for (uint32_t slot = 0; slot < space->count; slot++) {
        const Thing *other = &space->things[slot];
        if (other->kind &&
            spans_meet(area.column, area.columns, other->patch.x / 8, other->patch.columns) &&
            spans_meet(area.y, area.height, other->patch.y, other->patch.height))
            space->to_draw |= only(slot);
    }
}
