#include "filmation/rules/patches.h"

/* An empty span meets one that it starts inside, and so counts as one long. */
static inline Lanes last_of_spans(Lanes starts, Lanes lengths)
{
    const Lanes lasts = starts + lengths + (Lanes)(lengths != 0);
    return lasts | (Lanes)(lasts < starts);
}

void survey_patches(const Space *space, Patchwork *patchwork)
{
    ThingSet present = 0;
    for (uint32_t slot = 0; slot < space->count; slot += LANES) {
        const uint32_t first = lanes_from(slot);
        const Records things = load_records(&space->things[first].patch, sizeof(Thing));
        const Lanes left = MEMBER_LANES(things, patch, patch.x) >> 3;
        const Lanes bottom = MEMBER_LANES(things, patch, patch.y);
        store_lanes(patchwork->left + first, left);
        store_lanes(patchwork->right + first,
                    last_of_spans(left, MEMBER_LANES(things, patch, patch.columns)));
        store_lanes(patchwork->bottom + first, bottom);
        store_lanes(patchwork->top + first,
                    last_of_spans(bottom, MEMBER_LANES(things, patch, patch.height)));
        present |= true_lanes(MEMBER_LANES(things, patch, kind) != 0) << first;
    }
    patchwork->present = present & (only(space->count) - 1);
}

void mark_overlapped(const IsoProfile *profile, Space *space, const Patchwork *patchwork,
                     const Thing *thing, Step *step)
{
    charge(step, profile->costs.marking);
    charge(step, profile->costs.marking_thing * size_of_set(patchwork->present & ~space->to_draw));
    const ScreenArea area = changed_area(thing);
    const int32_t right = smaller(area.column + area.columns - 1, UINT8_MAX);
    const int32_t top = smaller(area.y + area.height - 1, UINT8_MAX);
    if (right < 0 || top < 0)
        return;
    ThingSet met = 0;
    for (uint32_t slot = 0; slot < space->count; slot += LANES) {
        const uint32_t first = lanes_from(slot);
        met |= true_lanes((load_lanes(patchwork->left + first) <= in_each_lane((uint8_t)right)) &
                          (load_lanes(patchwork->right + first) >= in_each_lane(area.column)) &
                          (load_lanes(patchwork->bottom + first) <= in_each_lane((uint8_t)top)) &
                          (load_lanes(patchwork->top + first) >= in_each_lane(area.y)))
               << first;
    }
    space->to_draw |= met & patchwork->present;
}
