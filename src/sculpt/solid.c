#include "sculpt/solid.h"

#include <math.h>

static const double TINY = 1e-12;

/* A span is narrowed by one surface after another. Each has the next number as its face. */
typedef struct {
    Ray ray;
    Span span;
    uint8_t faces;
} Clipping;

static void narrow(Clipping *clipping, double distance, Triple normal)
{
    const Crossing crossing = {distance, normal, clipping->faces};
    Span *span = &clipping->span;
    if (dot(normal, clipping->ray.direction) < 0) {
        if (distance > span->in.distance)
            span->in = crossing;
    } else if (distance < span->out.distance) {
        span->out = crossing;
    }
}

static void miss(Clipping *clipping)
{
    clipping->span.out.distance = -INFINITY;
}

/* Keeps the points whose product with `normal` is at most `limit`. */
static void clip_by_plane(Clipping *clipping, Triple normal, double limit)
{
    const double approach = dot(normal, clipping->ray.direction);
    const double room = limit - dot(normal, clipping->ray.from);
    if (fabs(approach) > TINY)
        narrow(clipping, room / approach, normal);
    else if (room < 0)
        miss(clipping);
    clipping->faces++;
}

/* Keeps the points where x^2 + y^2 + square z^2 + 2 linear z + constant is at most 0. */
static void clip_by_quadric(Clipping *clipping, double square, double linear, double constant)
{
    const Triple from = clipping->ray.from;
    const Triple way = clipping->ray.direction;
    const Triple weighted = {{way.x, way.y, square * way.z}};
    const double a = dot(weighted, way);
    const double b = dot(weighted, from) + linear * way.z;
    const double c =
        from.x * from.x + from.y * from.y + (square * from.z + 2 * linear) * from.z + constant;
    const double discriminant = b * b - a * c;
    if (discriminant <= 0) {
        if (c > 0)
            miss(clipping);
        return;
    }
    /* This form of the roots holds when `a` is 0, along the side of a cone. */
    const double q = -(b + copysign(sqrt(discriminant), b));
    const double roots[] = {c / q, fabs(a) > TINY ? q / a : NAN};
    bool met = false;
    for (size_t i = 0; i < COUNT(roots); i++) {
        const Triple at = along(from, way, roots[i]);
        const Triple normal = {{at.x, at.y, square * at.z + linear}};
        /* A cone's equation also holds on a second cone, beyond the tip. */
        if (__builtin_isnan(roots[i]) || (square < 0 && normal.z * linear < 0))
            continue;
        narrow(clipping, roots[i], normal);
        met = true;
    }
    if (!met)
        miss(clipping);
    clipping->faces++;
}

static void clip_by_bevels(Clipping *clipping, const double bevel[AXES])
{
    for (Axis a = X; a < AXES; a++) {
        const size_t b = (a + 1) % AXES;
        for (int32_t corner = 0; corner < 4 && bevel[a] > 0 && bevel[b] > 0; corner++) {
            Triple normal = {0};
            normal.on[a] = (corner & 1 ? 1 : -1) / bevel[a];
            normal.on[b] = (corner & 2 ? 1 : -1) / bevel[b];
            clip_by_plane(clipping, normal, 1 / bevel[a] + 1 / bevel[b] - 1);
        }
    }
}

static void clip_by_shape(Clipping *clipping, const Solid *solid)
{
    if (solid->shape == SHAPE_BALL) {
        clip_by_quadric(clipping, 1, 0, -1);
        return;
    }
    const double middle = (1 + solid->top) / 2;
    const double slope = (solid->top - 1) / 2;
    clip_by_plane(clipping, (Triple){.z = 1}, 1);
    clip_by_plane(clipping, (Triple){.z = -1}, 1);
    if (solid->shape == SHAPE_CYLINDER) {
        clip_by_quadric(clipping, -slope * slope, -middle * slope, -middle * middle);
        return;
    }
    static const Triple SIDES[] = {{.y = -1}, {.x = 1}, {.y = 1}, {.x = -1}};
    for (size_t i = 0; i < COUNT(SIDES); i++)
        clip_by_plane(clipping, (Triple){{SIDES[i].x, SIDES[i].y, -slope}}, middle);
    clip_by_bevels(clipping, solid->bevel);
}

static Triple normal_in_model(const Solid *solid, Triple normal)
{
    const Triple *axes = solid->from_model.axes;
    return (Triple){{dot(axes[X], normal), dot(axes[Y], normal), dot(axes[Z], normal)}};
}

bool solid_span(const Solid *solid, Ray ray, Span *span)
{
    Clipping clipping = {.ray = {affine_point(&solid->from_model, ray.from),
                                 affine_direction(&solid->from_model, ray.direction)},
                         .span = {.in.distance = -INFINITY, .out.distance = INFINITY}};
    clip_by_shape(&clipping, solid);
    *span = clipping.span;
    span->in.normal = normal_in_model(solid, span->in.normal);
    span->out.normal = normal_in_model(solid, span->out.normal);
    return span->in.distance < span->out.distance;
}

Triple solid_rounded_normal(const Solid *solid, Triple point, Triple normal, double radius)
{
    if (solid->shape == SHAPE_BALL || radius <= 0)
        return normal;
    const Triple at = affine_point(&solid->from_model, point);
    const double middle = (1 + solid->top) / 2;
    const double slope = (solid->top - 1) / 2;
    const double from_axis = sqrt(at.x * at.x + at.y * at.y) + TINY;
    const bool is_box = solid->shape == SHAPE_BOX;
    /* The nearer end, and the nearer sides. */
    const Triple faces[] = {
        {.z = copysign(1, at.z)},
        is_box ? (Triple){{copysign(1, at.x), 0, -slope}}
               : (Triple){{at.x / from_axis, at.y / from_axis, -slope}},
        {{0, copysign(1, at.y), -slope}},
    };
    Triple sum = normal;
    for (size_t i = 0; i < (is_box ? 3U : 2U); i++) {
        const Triple outwards = normal_in_model(solid, faces[i]);
        const double length = sqrt(dot(outwards, outwards));
        const double distance = ((i ? middle : 1) - dot(faces[i], at)) / length;
        if (dot(outwards, normal) < 0.98 * length)
            sum = along(sum, outwards, within(1 - distance / radius, 0, 1) / length);
    }
    return unit(sum);
}

static Texture tone_in_cell(const Pattern *pattern, double x, double y)
{
    return pattern->tones[(int32_t)within(y, 0, pattern->height - 1) * pattern->width +
                          (int32_t)within(x, 0, pattern->width - 1)];
}

Texture solid_pattern_at(const Solid *solid, Triple point)
{
    const Pattern *pattern = &solid->pattern;
    const Triple at = affine_point(&solid->from_model, point);
    const double x = (at.x + 1) / 2 * pattern->width;
    const double y = (1 - at.z) / 2 * pattern->height;
    if (!pattern->rounded)
        return tone_in_cell(pattern, x, y);
    /* The four nearest cells vote. Holes count for less, so that a diagonal line stays whole. */
    double votes[TEXTURES] = {0};
    Texture winner = TEXTURE_NONE;
    for (uint32_t corner = 0; corner < 4; corner++) {
        const double column = floor(x - 0.5) + (corner & 1) + 0.5;
        const double row = floor(y - 0.5) + (corner >> 1) + 0.5;
        const Texture tone = tone_in_cell(pattern, column, row);
        votes[tone] += (1 - fabs(column - x)) * (1 - fabs(row - y)) * (tone ? 1 : 0.8);
        winner = votes[tone] > votes[winner] ? tone : winner;
    }
    return winner;
}
