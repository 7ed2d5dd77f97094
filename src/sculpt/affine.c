#include "sculpt/affine.h"

#include <math.h>

Affine affine_scale(Triple by)
{
    return (Affine){.axes = {{.x = by.x}, {.y = by.y}, {.z = by.z}}};
}

Affine affine_move(Triple by)
{
    Affine move = affine_scale((Triple){{1, 1, 1}});
    move.origin = by;
    return move;
}

Affine affine_turn(Axis about, double degrees)
{
    const double angle = degrees * M_PI / 180;
    const size_t first = (about + 1) % AXES;
    const size_t second = (about + 2) % AXES;
    Affine turn = affine_move((Triple){0});
    turn.axes[first].on[first] = turn.axes[second].on[second] = cos(angle);
    turn.axes[first].on[second] = sin(angle);
    turn.axes[second].on[first] = -sin(angle);
    return turn;
}

Triple affine_direction(const Affine *affine, Triple direction)
{
    Triple sum = {0};
    for (Axis axis = X; axis < AXES; axis++)
        sum = along(sum, affine->axes[axis], direction.on[axis]);
    return sum;
}

Triple affine_point(const Affine *affine, Triple point)
{
    return along(affine->origin, affine_direction(affine, point), 1);
}

Affine affine_within(Affine outer, Affine inner)
{
    Affine both = {.origin = affine_point(&outer, inner.origin)};
    for (Axis axis = X; axis < AXES; axis++)
        both.axes[axis] = affine_direction(&outer, inner.axes[axis]);
    return both;
}

Affine affine_inverse(Affine affine)
{
    const Triple *axes = affine.axes;
    const double volume = dot(axes[X], cross(axes[Y], axes[Z]));
    Affine inverse = {0};
    for (Axis row = X; row < AXES; row++) {
        const Triple across = cross(axes[(row + 1) % AXES], axes[(row + 2) % AXES]);
        for (Axis column = X; column < AXES; column++)
            inverse.axes[column].on[row] = across.on[column] / volume;
    }
    inverse.origin = times(affine_direction(&inverse, affine.origin), -1);
    return inverse;
}
