#include "sculpt/marking.h"

#include <math.h>

/* Half the width of a joint, in units, and how much stones differ from each other. */
static const double JOINT = 0.45, STONE_VARIETY = 0.4;

/* A point, counted in features, and after how many they repeat. */
typedef struct {
    Triple at, count;
} Lattice;

/* From 0 to 1, and fixed for each whole corner of the lattice. */
static double chance_at(Triple corner, Triple count, uint32_t salt)
{
    uint32_t hash = salt;
    for (Axis axis = X; axis < AXES; axis++) {
        const double wrapped =
            corner.on[axis] - floor(corner.on[axis] / count.on[axis]) * count.on[axis];
        hash = (hash ^ (uint32_t)within(wrapped, 0, INT32_MAX)) * 0x9E3779B1U + 0x7F4A7C15U;
        hash ^= hash >> 15;
    }
    return (hash * 0x85EBCA6BU >> 8) / (double)(1 << 24);
}

static Triple whole(Triple at)
{
    return (Triple){{floor(at.x), floor(at.y), floor(at.z)}};
}

static double noise(Lattice lattice, uint32_t fineness)
{
    const Triple at = times(lattice.at, fineness);
    const Triple base = whole(at);
    double sum = 0;
    for (uint32_t side = 0; side < 8; side++) {
        Triple corner = base;
        double weight = 1;
        for (Axis axis = X; axis < AXES; axis++) {
            const double share = ramp(at.on[axis] - base.on[axis], 0, 1);
            corner.on[axis] += side >> axis & 1;
            weight *= side >> axis & 1 ? share : 1 - share;
        }
        sum += weight * chance_at(corner, times(lattice.count, fineness), fineness);
    }
    return sum;
}

static double stone(double from_joint, double chance)
{
    return fmax(1 - ramp(from_joint, JOINT / 3, JOINT * 1.5), chance * STONE_VARIETY);
}

static double courses(const Marking *marking, Lattice lattice, Axis facing)
{
    const Axis across = facing == X ? Y : X;
    const Axis up = facing == Z ? Y : Z;
    Triple at = lattice.at;
    at.on[facing] = 0;
    if (marking->type == MARKING_BRICKS)
        at.on[across] += fabs(fmod(floor(at.on[up]), 2)) / 2;
    double from_joint = INFINITY;
    for (Axis axis = X; axis < AXES; axis++)
        if (axis != facing && marking->size.on[axis] > 0)
            from_joint = fmin(from_joint, fabs(remainder(at.on[axis], 1)) * marking->size.on[axis]);
    return stone(from_joint, chance_at(whole(at), lattice.count, 0));
}

/* Each square of the lattice has a stone's middle somewhere in it. */
static double cobbles(const Marking *marking, Lattice lattice, Axis facing)
{
    const size_t across = (facing + 1) % AXES;
    const size_t up = (facing + 2) % AXES;
    double nearest = INFINITY;
    double next = INFINITY;
    double chance = 0;
    lattice.at.on[facing] = 0;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t row = i / 3;
        Triple corner = whole(lattice.at);
        corner.on[across] += i % 3 - 1;
        corner.on[up] += row - 1;
        Triple away = along(corner, lattice.at, -1);
        away.on[across] += 0.15 + 0.7 * chance_at(corner, lattice.count, 1U << 20);
        away.on[up] += 0.15 + 0.7 * chance_at(corner, lattice.count, 2U << 20);
        const double distance = sqrt(dot(away, away));
        next = fmin(next, fmax(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            chance = chance_at(corner, lattice.count, 0);
        }
    }
    return stone((next - nearest) / 2 * marking->size.on[across], chance);
}

double marking_at(const Marking *marking, Triple point, Axis facing)
{
    Lattice lattice = {.count = {{1, 1, 1}}};
    for (Axis axis = X; axis < AXES; axis++) {
        const double size = marking->size.on[axis];
        if (size > 0) {
            lattice.at.on[axis] = point.on[axis] / size;
            lattice.count.on[axis] = fmax(round(marking->period / size), 1);
        }
    }
    const Triple ones = {{1, 1, 1}};
    switch (marking->type) {
    case MARKING_GRAIN:
        return ramp(sin(noise(lattice, 1) * 18), -0.6, 1.4) * (0.4 + 0.6 * noise(lattice, 3));
    case MARKING_SPECKLE:
        return ramp(noise(lattice, 1), 0.62, 0.76);
    case MARKING_CLOUDS:
        return ramp(noise(lattice, 1) * 4 + noise(lattice, 2) * 2 + noise(lattice, 4), 1.8, 5.2);
    case MARKING_STRIPES:
        return ramp(sin(2 * M_PI * dot(lattice.at, ones)), -0.2, 0.2);
    case MARKING_CHECKS:
        lattice.at.on[facing] = 0;
        return fabs(fmod(dot(whole(lattice.at), ones), 2));
    case MARKING_BRICKS:
    case MARKING_TILES:
        return courses(marking, lattice, facing);
    case MARKING_COBBLES:
        return cobbles(marking, lattice, facing);
    case MARKING_FADE:
        return within(dot(lattice.at, ones), 0, 1);
    default:
        return 0;
    }
}
