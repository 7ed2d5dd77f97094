#include "sculpt/colour_render.h"

#include <math.h>
#include <stdlib.h>

#include "sculpt/glow.h"
#include "sculpt/shadow_map.h"

enum {
    MARGIN = 3, /* units that are looked at round the cell, for what they hide within it */
    LARGE_CELL = 64 * 96, /* past this area, there are fewer samples to a pixel */
    PROBES = 16,
    OUTLINE_RGB = 0x080A12,
};

/* In units. */
static const double OUTLINE_WIDTH = 0.55, GAP_FOR_A_LINE = 2;

/* What one line of sight meets. Floats keep a whole page of them small. */
typedef struct {
    const Material *material; /* NULL for nothing */
    float distance, normal[AXES];
    uint32_t piece;
} Fragment;

typedef struct {
    int32_t x, y;
} SampleOffset;

typedef struct {
    SheetCell cell;
    const Studio *studio;
    const Material *black;
    Affine camera;
    int32_t per_pixel, per_unit, margin, width, height; /* in samples */
    Fragment *opaque, *translucent;
    ShadowMap shadows;
    SampleOffset spiral[PROBES], ring[PROBES];
} Exposure;

static Triple on_screen(const Exposure *exposure, int32_t x, int32_t y)
{
    const double scale = exposure->per_unit;
    return (Triple){.x = (x - exposure->margin + 0.5013) / scale - exposure->cell.origin_x,
                    .z = exposure->cell.origin_y - (y - exposure->margin + 0.5029) / scale};
}

static const Material *material_of(const Exposure *exposure, const SeenSurface *seen)
{
    const Solid *coat = seen->coat;
    if (coat->pattern.tones && solid_pattern_at(coat, seen->point) == TEXTURE_BLACK)
        return exposure->black;
    return coat->material ? coat->material : seen->body->material;
}

static Fragment fragment_of(const Exposure *exposure, SeenSurface seen)
{
    if (!seen.body)
        return (Fragment){.distance = INFINITY};
    Triple normal = unit(seen.crossing.normal);
    if (seen.owner == seen.body && !seen.body->pattern.tones)
        normal = solid_rounded_normal(seen.body, seen.point, normal, seen.body->material->round);
    return (Fragment){material_of(exposure, &seen),
                      (float)seen.crossing.distance,
                      {(float)normal.x, (float)normal.y, (float)normal.z},
                      seen.owner->piece};
}

/* Returns whether anything lies outside the cell. */
static bool expose(Exposure *exposure, Sight *sight)
{
    bool spilt = false;
    for (int32_t y = 0; y < exposure->height; y++) {
        sight_choose_row(sight, on_screen(exposure, 0, y).z);
        for (int32_t x = 0; x < exposure->width; x++) {
            sight_look(sight, on_screen(exposure, x, y).x);
            const SeenSurface seen = sight_nearest(sight, false);
            const SeenSurface through = sight_nearest(sight, true);
            exposure->opaque[y * exposure->width + x] = fragment_of(exposure, seen);
            if (through.crossing.distance < seen.crossing.distance)
                exposure->translucent[y * exposure->width + x] = fragment_of(exposure, through);
            if (seen.body)
                shadow_map_include(&exposure->shadows, seen.point);
            /* One bit looks only at the middles of pixels, and what fits there must fit here. */
            const int32_t inside =
                smaller(smaller(x, exposure->width - 1 - x), smaller(y, exposure->height - 1 - y));
            spilt |= seen.body && inside < exposure->margin - exposure->per_unit;
        }
    }
    return spilt;
}

static ShadedPoint point_of(const Exposure *exposure, const Fragment *fragment, int32_t x,
                            int32_t y)
{
    Triple at = on_screen(exposure, x, y);
    at.y = fragment->distance;
    const float *normal = fragment->normal;
    return (ShadedPoint){fragment->material,
                         affine_point(&exposure->camera, at),
                         {{normal[X], normal[Y], normal[Z]}},
                         .sunlit = 1,
                         .open = 1};
}

static const Fragment *beside(const Exposure *exposure, const Fragment *fragment, SampleOffset by)
{
    return fragment + (ptrdiff_t)by.y * exposure->width + by.x;
}

/* Whatever is near, and above the surface's plane, hides some of the sky from it. */
static double openness(const Exposure *exposure, const Fragment *fragment, Triple normal)
{
    const double scale = 1.0 / exposure->per_unit;
    double hidden = 0;
    for (size_t i = 0; i < PROBES; i++) {
        const SampleOffset by = exposure->spiral[i];
        const Fragment *other = beside(exposure, fragment, by);
        if (!other->material)
            continue;
        const Triple way = affine_direction(
            &exposure->camera,
            (Triple){{by.x * scale, other->distance - fragment->distance, -by.y * scale}});
        const double distance = sqrt(dot(way, way)) + 0.05;
        hidden += ramp(dot(way, normal) / distance, 0.15, 0.9) * (1 - ramp(distance, 3, 9));
    }
    return within(1 - 1.3 * hidden / PROBES, 0.15, 1);
}

/* How much of the outline a sample bears, for lying just beside something in front of it. */
static double outline_at(const Exposure *exposure, const Fragment *fragment)
{
    double strongest = 0;
    for (size_t i = 0; i < PROBES && exposure->cell.halo; i++) {
        const Fragment *other = beside(exposure, fragment, exposure->ring[i]);
        if (!other->material || other->material->glow == 100)
            continue;
        if (!fragment->material)
            return 1;
        /* Within the figure the line is half as wide, and fainter. */
        if (i % 2 && other->piece != fragment->piece)
            strongest = fmax(strongest,
                             0.7 * ramp(fragment->distance - other->distance, 0.5, GAP_FOR_A_LINE));
    }
    return strongest;
}

/* `behind`, and what is returned, are multiplied by their opacity. */
static Shade lay_over(Shade behind, Shade front)
{
    return (Shade){blend(behind.colour, front.colour, front.opacity),
                   blend(behind.glow, front.glow, front.opacity),
                   behind.opacity + (1 - behind.opacity) * front.opacity};
}

static Shade shade_sample(const Exposure *exposure, int32_t x, int32_t y)
{
    const Fragment *fragment = &exposure->opaque[y * exposure->width + x];
    const Fragment *glass = &exposure->translucent[y * exposure->width + x];
    Shade shade = {0};
    if (fragment->material) {
        ShadedPoint at = point_of(exposure, fragment, x, y);
        at.sunlit = shadow_map_light(&exposure->shadows, at.point, at.normal);
        at.open = openness(exposure, fragment, at.normal);
        shade = lay_over(shade, shade_point(exposure->studio, at));
    }
    shade = lay_over(shade, (Shade){.colour = light_of_rgb(OUTLINE_RGB),
                                    .opacity = outline_at(exposure, fragment)});
    return glass->material
               ? lay_over(shade, shade_point(exposure->studio, point_of(exposure, glass, x, y)))
               : shade;
}

static bool develop(const Exposure *exposure)
{
    const int32_t fineness = exposure->per_pixel;
    const int32_t width = exposure->cell.width * exposure->cell.density;
    const int32_t height = exposure->cell.height * exposure->cell.density;
    const double share = 1.0 / (fineness * fineness);
    Shade *shades = calloc((size_t)width * (size_t)height, sizeof *shades);
    for (int32_t y = 0; shades && y < height * fineness; y++) {
        for (int32_t x = 0; x < width * fineness; x++) {
            const Shade one = shade_sample(exposure, x + exposure->margin, y + exposure->margin);
            Shade *sum = &shades[y / fineness * width + x / fineness];
            *sum = (Shade){along(sum->colour, one.colour, share), along(sum->glow, one.glow, share),
                           sum->opacity + one.opacity * share};
        }
    }
    const bool done = shades && write_with_glow(shades, exposure->cell);
    free(shades);
    return done;
}

static SampleOffset offset_at(double angle, double radius)
{
    return (SampleOffset){(int32_t)lround(cos(angle) * radius),
                          (int32_t)lround(sin(angle) * radius)};
}

static void plan_samples(Exposure *exposure)
{
    static const double GOLDEN_ANGLE = 2.39996;
    const SheetCell cell = exposure->cell;
    exposure->per_pixel = cell.width * cell.height > LARGE_CELL ? 2 : 3;
    exposure->per_unit = exposure->per_pixel * cell.density;
    exposure->margin = MARGIN * exposure->per_unit;
    exposure->width = (cell.width + 2 * MARGIN) * exposure->per_unit;
    exposure->height = (cell.height + 2 * MARGIN) * exposure->per_unit;
    for (int32_t i = 0; i < PROBES; i++) {
        exposure->spiral[i] = offset_at(i * GOLDEN_ANGLE, exposure->margin * (i + 1.0) / PROBES);
        exposure->ring[i] = offset_at(i * 2 * M_PI / PROBES,
                                      OUTLINE_WIDTH * exposure->per_unit * (i % 2 ? 0.55 : 1));
    }
}

Rendering render_in_colour(Sight *sight, SheetCell cell, const Studio *studio,
                           const Material *black)
{
    const Affine from_view = affine_inverse(studio->to_view);
    Exposure exposure = {.cell = cell,
                         .studio = studio,
                         .black = black,
                         .camera = sight->camera,
                         .shadows = shadow_map_begin(affine_direction(&from_view, studio->to_key))};
    plan_samples(&exposure);
    const size_t count = (size_t)exposure.width * (size_t)exposure.height;
    exposure.opaque = calloc(2 * count, sizeof *exposure.opaque);
    if (!exposure.opaque)
        return NO_MEMORY;
    exposure.translucent = exposure.opaque + count;
    const Rendering rendering = expose(&exposure, sight) ? SPILT : RENDERED;
    const bool done = shadow_map_fill(&exposure.shadows, sight) && develop(&exposure);
    free(exposure.shadows.depths);
    free(exposure.opaque);
    return done ? rendering : NO_MEMORY;
}
