#include "filmation/rules/depth.h"

#include "filmation/rules/lanes.h"

/* A coordinate less 128, since not every processor compares unsigned bytes as quickly. */
typedef int8_t Edges __attribute__((vector_size(LANES)));

/* The listed things, side by side. Sets in this file are of places in this list, not of slots. */
typedef struct {
    union {
        Edges lanes[ALL_LANES / LANES];
        int8_t of[ALL_LANES];
    } low[AXES], high[AXES];
    uint8_t slots[MAX_THINGS];
    uint32_t count;
} Boxes;

static void list_boxes(const Space *space, ThingSet listed, Boxes *boxes)
{
    uint32_t count = 0;
    for (size_t group = 0; listed; group++) {
        uint8_t records[LANES][RECORD_BYTES];
#pragma GCC unroll 8
        for (size_t lane = 0; lane < LANES; lane += 2)
            store_lanes(records[lane], (Lanes){0});
        for (size_t lane = 0; listed && lane < LANES; lane++, listed &= listed - 1) {
            boxes->slots[count++] = (uint8_t)first_in(listed);
            memcpy(records[lane], box_record(&space->things[first_in(listed)]), RECORD_BYTES);
        }
        const Records things = load_records(records, RECORD_BYTES);
#pragma GCC unroll 3
        for (Axis axis = X; axis < AXES; axis++) {
            const Lanes at = (&MEMBER_LANES(things, kind, at))[axis] - 128;
            const Lanes size = (&MEMBER_LANES(things, kind, size))[axis];
            boxes->low[axis].lanes[group] = (Edges)(axis == Z ? at : at - size);
            boxes->high[axis].lanes[group] = (Edges)(at + size);
        }
    }
    boxes->count = count;
}

/* Which of the others are not wholly below a box along one axis, and which not wholly above it. */
typedef struct {
    Verdicts not_lower, not_higher;
} Sides;

static inline Sides sides_of(const Boxes *boxes, uint32_t box, size_t group, Axis axis)
{
    const Verdicts not_lower =
        boxes->high[axis].lanes[group] > (Edges)in_each_lane((uint8_t)boxes->low[axis].of[box]);
    return (Sides){not_lower,
                   ~not_lower | (boxes->low[axis].lanes[group] <
                                 (Edges)in_each_lane((uint8_t)boxes->high[axis].of[box]))};
}

typedef enum { BEHIND, SHARING_SPACE } Relation;

/* The viewer looks from the south-east, and from above. */
static inline ThingSet boxes_that_are(Relation relation, const Boxes *boxes, uint32_t box)
{
    ThingSet found = 0;
    size_t group = 0;
    do {
        const Sides x = sides_of(boxes, box, group, X);
        const Sides y = sides_of(boxes, box, group, Y);
        const Sides z = sides_of(boxes, box, group, Z);
        const Verdicts not_nearer = x.not_higher & y.not_lower & z.not_higher;
        const Verdicts not_farther = x.not_lower & y.not_higher & z.not_lower;
        found |= true_lanes(not_nearer & (relation == BEHIND ? ~not_farther : not_farther))
                 << group * LANES;
    } while (++group * LANES < boxes->count);
    return found & ~only(box);
}

/* Crushes whichever of a box and those that it was compared with are brittle and in one space. */
__attribute__((noinline)) static void crush(const IsoProfile *profile, const Space *space,
                                            const Boxes *boxes, uint32_t box, ThingSet compared,
                                            ThingSet brittle, DepthOrder *order)
{
    const uint32_t slot = boxes->slots[box];
    for (ThingSet met = compared & boxes_that_are(SHARING_SPACE, boxes, box); met; met &= met - 1) {
        const uint32_t other = boxes->slots[first_in(met)];
        const ThingSet whole = brittle & ~order->crushed;
        if (profile->ghosts_crush || (!space->things[slot].ghost && !space->things[other].ghost))
            order->crushed |= whole & only(whole & only(slot) ? slot : other);
    }
}

/*
 * The original takes the first thing not yet drawn, and goes through the list for one behind it.
 * It starts again from each that it finds, until one has nothing behind it or comes up twice.
 */
void sort_by_depth(const IsoProfile *profile, const Space *space, ThingSet listed, ThingSet brittle,
                   DepthOrder *restrict order, Step *restrict step)
{
    Boxes boxes;
    list_boxes(space, listed, &boxes);
    ThingSet behind[MAX_THINGS];
    for (uint32_t box = 0; box < boxes.count; box++)
        behind[box] = boxes_that_are(BEHIND, &boxes, box);
    brittle &= listed;
    for (uint32_t box = 0; box < boxes.count && brittle >> boxes.slots[box]; box++)
        if (brittle & only(boxes.slots[box]) && !boxes_that_are(SHARING_SPACE, &boxes, box))
            brittle ^= only(boxes.slots[box]); /* it is safe */
    order->count = boxes.count;
    order->crushed = 0;
    uint32_t passes = 0;
    uint32_t comparisons = 0;
    ThingSet left = only(boxes.count) - 1;
    for (uint32_t drawn = 0; drawn < boxes.count; drawn++) {
        uint32_t box = first_in(left);
        for (ThingSet followed = 0;; followed |= only(box)) {
            const ThingSet found = behind[box] & left;
            const ThingSet compared = left & ~only(box) & (found ^ (found - 1));
            if (brittle)
                crush(profile, space, &boxes, box, compared, brittle, order);
            passes++;
            comparisons += found ? size_of_set(compared) : boxes.count - drawn - 1;
            if (!found)
                break;
            box = first_in(found);
            if (followed & only(box))
                break;
        }
        order->slots[drawn] = boxes.slots[box];
        left &= ~only(box);
    }
    charge(step, profile->costs.sort_pass * passes * boxes.count);
    charge(step, profile->costs.comparison * comparisons);
}
