#include "sculpt/shading.h"

#include <math.h>

static const Triple FULL_LIGHT = {{1, 1, 1}};

/* A square is near enough to sRGB's curve, and far quicker. */
Triple light_of_rgb(uint32_t rgb)
{
    const Triple bytes = times((Triple){{rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF}}, 1.0 / 0xFF);
    return product(bytes, bytes);
}

uint8_t byte_of_light(double light)
{
    return (uint8_t)(sqrt(within(light, 0, 1)) * 0xFF + 0.5);
}

Studio studio_for(StudioLights lights, Affine camera, Affine facing)
{
    const Triple right = unit(camera.axes[X]);
    const Triple towards = unit(times(camera.axes[Y], -1));
    return (Studio){
        .to_view = affine_inverse((Affine){.axes = {right, cross(towards, right), towards}}),
        .unturned = affine_inverse(facing),
        .to_key = unit(lights.from),
        .key = light_of_rgb(lights.key),
        .fill = light_of_rgb(lights.fill),
        .rim = light_of_rgb(lights.rim),
    };
}

static Axis nearest_axis(Triple normal)
{
    if (fabs(normal.z) >= fmax(fabs(normal.x), fabs(normal.y)))
        return Z;
    return fabs(normal.x) > fabs(normal.y) ? X : Y;
}

/* Returns the surface's own colour. A marking with a bump lies lower, so it tilts the normal. */
static Triple apply_marking(const Studio *studio, ShadedPoint *at)
{
    static const double NEARBY = 0.1;
    const Material *material = at->material;
    const Triple colour = light_of_rgb(material->colour);
    if (material->marking.type == MARKING_NONE)
        return colour;
    const Triple point = affine_point(&studio->unturned, at->point);
    const Axis facing = nearest_axis(affine_direction(&studio->unturned, at->normal));
    const double mark = marking_at(&material->marking, point, facing);
    Triple slope = {0};
    for (Axis axis = X; axis < AXES && material->bump; axis++) {
        const Triple beside = along(point, studio->unturned.axes[axis], NEARBY);
        slope.on[axis] = (marking_at(&material->marking, beside, facing) - mark) / NEARBY;
    }
    slope = along(slope, at->normal, -dot(slope, at->normal));
    at->normal = unit(along(at->normal, slope, material->bump / 100.0));
    return blend(colour, light_of_rgb(material->second), mark);
}

/* What a metal mirrors: a bright sky, a dark horizon, and a strip of light at the left. */
static double surroundings(Triple normal)
{
    const Triple ray = along((Triple){.z = -1}, normal, 2 * normal.z);
    const double strip = 1 - ramp(fabs(ray.x + 0.75), 0.05, 0.4);
    return 0.1 + 0.75 * ramp(ray.y, -0.15, 0.8) + 0.55 * strip + 0.15 * ramp(-ray.y, 0.5, 1);
}

Shade shade_point(const Studio *studio, ShadedPoint at)
{
    const Triple own = apply_marking(studio, &at);
    const Triple normal = affine_direction(&studio->to_view, at.normal);
    const double gloss = at.material->gloss / 100.0;
    const double metal = at.material->metal / 100.0;
    const double glow = at.material->glow / 100.0;
    const double facing = within(normal.z, 0, 1);
    const double grazing = (1 - facing) * (1 - facing);

    const double keyed = within(dot(normal, studio->to_key) * 0.9 + 0.1, 0, 1) * at.sunlit;
    Triple light = along(times(studio->fill, (0.9 + 0.3 * normal.y) * at.open), studio->key,
                         keyed * (0.5 + 0.45 * at.open));
    light =
        blend(light, times(FULL_LIGHT, surroundings(normal) * at.open * (0.6 + 0.4 * at.sunlit)),
              metal * 0.75);
    Triple colour = product(own, light);

    const Triple halfway = unit(along(studio->to_key, (Triple){.z = 1}, 1));
    const double shine =
        pow(within(dot(normal, halfway), 0, 1), 6 + 90 * gloss * gloss) * gloss * gloss * at.sunlit;
    colour = along(colour, product(studio->key, blend(FULL_LIGHT, own, 0.9 - 0.7 * gloss)), shine);
    const double rim = grazing * ramp(normal.x * copysign(1, -studio->to_key.x), 0.2, 0.9);
    colour = along(colour, product(studio->rim, blend(FULL_LIGHT, own, 0.75)), rim * at.open * 1.5);

    /* What glows is palest in the middle. It thins out at its edges, where glass thickens. */
    const Triple glowing = blend(times(own, 0.7 + 0.3 * facing), FULL_LIGHT, 0.16 * pow(facing, 8));
    const double opacity = at.material->opacity / 100.0;
    const double as_glass = within(opacity + grazing * 0.6 + shine, 0, 1);
    const double as_flame = opacity * ramp(facing, 0, 0.7);
    return (Shade){.colour = blend(colour, glowing, glow),
                   .glow = times(own, glow),
                   .opacity = opacity < 1 ? as_glass + (as_flame - as_glass) * glow : 1};
}
