#include "sculpt/shadow_map.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 1024, SOFTNESS = 2 /* steps to each side */ };

static const double FINEST_STEP = 0.25;

ShadowMap shadow_map_begin(Triple to_light)
{
    const Triple level = fabs(to_light.z) < 0.9 ? (Triple){.z = 1} : (Triple){.y = 1};
    const Triple right = unit(cross(level, to_light));
    const Affine camera = {.axes = {right, times(to_light, -1), cross(to_light, right)}};
    return (ShadowMap){.camera = camera, .to_light = affine_inverse(camera)};
}

void shadow_map_include(ShadowMap *map, Triple point)
{
    const Triple at = affine_point(&map->to_light, point);
    const ScreenBounds old = map->bounds;
    map->bounds = (ScreenBounds){fmin(old.left, at.x), fmax(old.right, at.x),
                                 fmin(old.bottom, at.z), fmax(old.top, at.z)};
}

bool shadow_map_fill(ShadowMap *map, Sight *sight)
{
    const double width = map->bounds.right - map->bounds.left;
    const double height = map->bounds.top - map->bounds.bottom;
    map->step = fmax(fmax(width, height) / LONGEST_SIDE, FINEST_STEP);
    map->width = (int32_t)within(width / map->step, 0, LONGEST_SIDE) + 2 * SOFTNESS + 2;
    map->height = (int32_t)within(height / map->step, 0, LONGEST_SIDE) + 2 * SOFTNESS + 2;
    float *depth = map->depths = calloc((size_t)map->width * (size_t)map->height, sizeof *depth);
    sight_aim(sight, sight->figure, map->camera);
    for (int32_t y = 0; depth && y < map->height; y++) {
        sight_choose_row(sight, map->bounds.bottom + (y - SOFTNESS) * map->step);
        for (int32_t x = 0; x < map->width; x++) {
            sight_look(sight, map->bounds.left + (x - SOFTNESS) * map->step);
            *depth++ = (float)sight_nearest(sight, false).crossing.distance;
        }
    }
    return map->depths;
}

double shadow_map_light(const ShadowMap *map, Triple point, Triple normal)
{
    const Triple at = affine_point(&map->to_light, point);
    const Triple tilt = affine_direction(&map->to_light, normal);
    const double x =
        within((at.x - map->bounds.left) / map->step, 0, map->width - 2 * SOFTNESS - 1);
    const double y =
        within((at.z - map->bounds.bottom) / map->step, 0, map->height - 2 * SOFTNESS - 1);
    /* Each depth is compared with the surface's own plane there, or a slope would shade itself. */
    const double slope = map->step / fmax(-tilt.y, 0.15);
    double lit = 0;
    double all = 0;
    for (int32_t row = (int32_t)y + 1; row <= (int32_t)y + 2 * SOFTNESS; row++) {
        for (int32_t column = (int32_t)x + 1; column <= (int32_t)x + 2 * SOFTNESS; column++) {
            const double across = column - SOFTNESS - x;
            const double up = row - SOFTNESS - y;
            const double weight = (SOFTNESS - fabs(across)) * (SOFTNESS - fabs(up));
            const double own = at.y + (tilt.x * across + tilt.z * up) * slope;
            lit += weight * (1 - ramp(own - map->depths[row * map->width + column], 0.3, 0.9));
            all += weight;
        }
    }
    return lit / all;
}
