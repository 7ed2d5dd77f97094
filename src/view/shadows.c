#include "view/shadows.h"

#include <math.h>

#include "core/key.h"
#include "view/hues.h"
#include "view/lanes.h"
#include "view/paint_cache.h"

/* Part of a row of pixels; empty unless `from` is less than `to`. */
typedef struct {
    int32_t from, to;
} Stretch;

enum { DARKNESS = 160 /* in 256ths */, LEAST_BLUR = 2, HIGH_UP = 18 };

static const float TOUCHING = 0.25F;

static bool is_round(const Figure *figure)
{
    return !is_among(figure->role, BOXY_ROLES);
}

static bool is_over(const Cuboid *solid, const Cuboid *ground)
{
    return solid != ground && solid->low.z > ground->high.z - TOUCHING &&
           solid->low.x < ground->high.x && ground->low.x < solid->high.x &&
           solid->low.y < ground->high.y && ground->low.y < solid->high.y;
}

static bool covers(const Cuboid *solid, const Cuboid *other)
{
    return solid->low.x <= other->low.x && solid->high.x >= other->high.x &&
           solid->low.y <= other->low.y && solid->high.y >= other->high.y;
}

/* A row of pixels crosses a level where x - y is `slant`. */
static Stretch stretch_of_top(const Surface *surface, const Cuboid *solid, float slant)
{
    const float from = fmaxf(2 * solid->low.x - slant, 2 * solid->low.y + slant);
    const float to = fminf(2 * solid->high.x - slant, 2 * solid->high.y + slant);
    return (Stretch){pixel_from(project_dot(surface, from, 0, 0).x),
                     pixel_from(project_dot(surface, to, 0, 0).x)};
}

static Stretch common(Stretch a, Stretch b)
{
    return (Stretch){larger(a.from, b.from), smaller(a.to, b.to)};
}

static Stretch stretch_of_picture(const Painted *painted, int32_t scale, int32_t y)
{
    const int32_t row = (y - painted->y) / scale;
    if (y < painted->y || row >= painted->cutout->height || !painted->cutout->body[row])
        return (Stretch){0};
    const uint64_t body = painted->cutout->body[row];
    return (Stretch){painted->x + __builtin_clzll(body) * scale,
                     painted->x + (64 - __builtin_ctzll(body)) * scale};
}

/* In whole units, so that few are ever made. */
typedef struct {
    int32_t half_x, half_y, blur;
    bool round;
    int32_t scale;
} ShadowShape;

/* From 1 well inside an edge to 0 well outside it. */
static float softly_within(float outside, int32_t blur)
{
    const float share = within_unit(0.5F - outside / (float)(2 * blur));
    return share * share * (3 - 2 * share);
}

static bool make_shadow(const void *recipe, Raster *raster)
{
    const ShadowShape *shape = recipe;
    const int32_t reach = (shape->half_x + shape->half_y + 2 * shape->blur) * shape->scale;
    if (!raster_new(raster, 2 * reach, reach))
        return false;
    for (int32_t row = 0; row < reach; row++) {
        for (int32_t column = 0; column < 2 * reach; column++) {
            const float sum = ((float)(column - reach) + 0.5F) / (float)shape->scale;
            const float slant = (float)(2 * row + 1 - reach) / (float)shape->scale;
            const float x = fabsf(sum + slant) / 2;
            const float y = fabsf(sum - slant) / 2;
            const float radius = (float)(shape->half_x + shape->half_y) / 2;
            const float cover = shape->round
                                    ? softly_within(sqrtf(x * x + y * y) - radius, shape->blur)
                                    : softly_within(x - (float)shape->half_x, shape->blur) *
                                          softly_within(y - (float)shape->half_y, shape->blur);
            raster_row(raster, row)[column] =
                mix_pixels(0, OPAQUE_BLACK | SHADOW, (uint32_t)(cover * DARKNESS));
        }
    }
    return true;
}

/* The higher a thing is, the softer its shadow. A box on the ground darkens it all round. */
static const Raster *shadow_of(const Shadows *shadows, uint32_t index, const Cuboid *ground)
{
    const Cuboid *solid = &shadows->solids[index];
    const float height = solid->low.z - ground->high.z;
    const bool round = is_round(&shadows->figures[index]);
    const int32_t spread = !round && height < TOUCHING;
    const ShadowShape shape = {pixel_from((solid->high.x - solid->low.x) / 2) + spread,
                               pixel_from((solid->high.y - solid->low.y) / 2) + spread,
                               LEAST_BLUR + spread + (height > HIGH_UP), round,
                               shadows->surface->scale};
    SearchKey key = EMPTY_KEY;
    KEY_ADD_EACH(&key, 's', (uint8_t)shape.half_x, (uint8_t)shape.half_y, (uint8_t)shape.blur,
                 round, (uint8_t)shape.scale);
    return cached_raster(shadows->surface->cache, key_value(&key), make_shadow, &shape);
}

/* What a block rests on or hangs over has its shadow, and so needs none from what is above it. */
static bool casts_on(const Shadows *shadows, uint32_t index, const Cuboid *ground, bool is_floor)
{
    const Cuboid *solid = &shadows->solids[index];
    if (!is_solid_to_light(&shadows->figures[index]) || !is_over(solid, ground))
        return false;
    for (uint32_t i = 0; i < shadows->count; i++) {
        const Cuboid *between = &shadows->solids[i];
        if (is_solid_to_light(&shadows->figures[i]) && between->low.z < solid->low.z &&
            is_over(between, ground) && covers(between, solid))
            return false;
    }
    return is_floor || is_round(&shadows->figures[index]) ||
           solid->low.z > ground->high.z + TOUCHING;
}

static void cast_shadow(const Shadows *shadows, uint32_t index, const Cuboid *ground,
                        const Painted *painted)
{
    const Surface *surface = shadows->surface;
    const Cuboid *solid = &shadows->solids[index];
    const Raster *shadow = shadow_of(shadows, index, ground);
    const Dot middle = project_dot(surface, (solid->low.x + solid->high.x) / 2,
                                   (solid->low.y + solid->high.y) / 2, ground->high.z);
    const int32_t left = pixel_from(middle.x) - shadow->width / 2;
    const int32_t top = pixel_from(middle.y) - shadow->height / 2;
    const float level = project_dot(surface, 0, 0, ground->high.z).y;
    for (int32_t row = 0; row < shadow->height; row++) {
        const int32_t y = top + row;
        const float slant = ((float)y + 0.5F - level) * 2 / (float)surface->scale;
        Stretch lit =
            common(stretch_of_top(surface, ground, slant), (Stretch){left, left + shadow->width});
        if (painted)
            lit = common(lit, stretch_of_picture(painted, surface->scale, y));
        if (lit.from >= lit.to)
            continue;
        const Raster part = {lit.to - lit.from, 1, raster_row(shadow, row) + (lit.from - left)};
        paint_raster(surface, &part, lit.from, y, WHITE_LIGHT, FULL_OPACITY);
    }
}

void cast_shadows(const Shadows *shadows, const Cuboid *ground, const Painted *painted)
{
    for (uint32_t i = 0; i < shadows->count; i++)
        if (casts_on(shadows, i, ground, !painted))
            cast_shadow(shadows, i, ground, painted);
}
