/* Points in a model, and moves between its parts. X runs east, Y north and Z up, as in a room. */
#pragma once

#include <math.h>

#include "filmation/rules/space.h"

typedef union {
    struct {
        double x, y, z;
    };
    double on[AXES];
} Triple;

/* Where the three unit vectors and the origin go. */
typedef struct {
    Triple axes[AXES];
    Triple origin;
} Affine;

Affine affine_move(Triple by);
Affine affine_scale(Triple by);

/* Anticlockwise, as seen from the axis's positive end. */
Affine affine_turn(Axis about, double degrees);

/* `inner` first, then `outer`. */
Affine affine_within(Affine outer, Affine inner);

/* The move must not flatten anything. */
Affine affine_inverse(Affine affine);

Triple affine_direction(const Affine *affine, Triple direction);
Triple affine_point(const Affine *affine, Triple point);

static inline double dot(Triple a, Triple b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Triple along(Triple from, Triple direction, double distance)
{
    return (Triple){{from.x + direction.x * distance, from.y + direction.y * distance,
                     from.z + direction.z * distance}};
}

static inline Triple cross(Triple a, Triple b)
{
    return (Triple){{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}};
}

static inline Triple times(Triple a, double factor)
{
    return (Triple){{a.x * factor, a.y * factor, a.z * factor}};
}

static inline Triple product(Triple a, Triple b)
{
    return (Triple){{a.x * b.x, a.y * b.y, a.z * b.z}};
}

static inline Triple unit(Triple a)
{
    return times(a, 1 / sqrt(dot(a, a)));
}

static inline Triple blend(Triple from, Triple to, double share)
{
    return along(times(from, 1 - share), to, share);
}

/* What is not a number becomes `lowest`. */
static inline double within(double value, double lowest, double highest)
{
    const double raised = value > lowest ? value : lowest;
    return raised < highest ? raised : highest;
}

/* Rises smoothly from 0 at `start` to 1 at `end`. */
static inline double ramp(double value, double start, double end)
{
    const double share = within((value - start) / (end - start), 0, 1);
    return share * share * (3 - 2 * share);
}
