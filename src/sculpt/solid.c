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

static int32_t cell_of(double position, int32_t cells)
{
    return larger(smaller((int32_t)((position + 1) / 2 * cells), cells - 1), 0);
}

Texture solid_pattern_at(const Solid *solid, Triple point)
{
    const Pattern *pattern = &solid->pattern;
    const Triple at = affine_point(&solid->from_model, point);
    return pattern
        ->tones[cell_of(-at.z, pattern->height) * pattern->width + cell_of(at.x, pattern->width)];
}
