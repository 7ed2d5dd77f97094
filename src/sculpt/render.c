#include "sculpt/render.h"

#include <math.h>
#include <stdlib.h>

#include "folder/image.h"

/* Tops and south faces are lit, and east faces are not. */
static const Triple LIGHT = {{-0.5, -0.7, 0.8}};

/* Lines of sight pass just beside the pixels' middles, where round numbers would make ties. */
static const double BESIDE_X = 0.5013, BESIDE_Y = 0.5029;

/* Surfaces further apart than this do not meet: one is in front of the other. */
static const double STEP_IN_DEPTH = 1.6;

/* What one pixel shows. */
typedef struct {
    Texture tone;
    double distance;
    double light;
    uint32_t piece;
    uint8_t face;
} Sample;

static Sample sample_of(SeenSurface seen)
{
    if (!seen.body)
        return (Sample){.distance = INFINITY};
    const Crossing crossing = seen.crossing;
    const double light = dot(crossing.normal, LIGHT) / sqrt(dot(crossing.normal, crossing.normal));
    const Texture plain = light < 0 ? seen.coat->shade : seen.coat->tone;
    return (Sample){.tone =
                        seen.coat->pattern.tones ? solid_pattern_at(seen.coat, seen.point) : plain,
                    .distance = crossing.distance,
                    .light = light,
                    .piece = seen.owner->piece,
                    .face = seen.owner->smooth ? 0 : crossing.face};
}

/* The line between two surfaces is drawn on one: the farther, the earlier or the less lit. */
static bool bears_line(const Sample *sample, const Sample *other)
{
    if (sample->piece == other->piece)
        return sample->face != other->face && sample->light < other->light;
    if (fabs(sample->distance - other->distance) > STEP_IN_DEPTH)
        return sample->distance > other->distance;
    return sample->piece < other->piece;
}

static bool is_unlit(const Sample *sample)
{
    return sample->tone == TEXTURE_BLACK || sample->tone == TEXTURE_DARK;
}

static bool is_edge(const Sample *sample, const Sample *other)
{
    if (sample->tone != TEXTURE_DARK)
        return other->tone && !is_unlit(other) && bears_line(sample, other);
    return !other->tone || (is_unlit(other) && bears_line(other, sample));
}

/* `sample` is within a grid that has a spare row or column on each side. */
static uint8_t finish_pixel(const Sample *sample, int32_t stride, int32_t x, int32_t y, bool halo)
{
    const Sample *around[] = {sample - 1, sample + 1, sample - stride, sample + stride};
    bool edge = false;
    bool beside_figure = false;
    for (size_t i = 0; i < COUNT(around); i++) {
        edge |= is_edge(sample, around[i]);
        beside_figure |= around[i]->tone != TEXTURE_NONE;
    }
    if (!sample->tone)
        return halo && beside_figure ? PIXEL_MASK : 0;
    const bool inked[TEXTURES] = {[TEXTURE_INK] = !edge,
                                  [TEXTURE_DARK] = edge,
                                  [TEXTURE_CHECKS] = !edge && (x + y) % 2 == 0,
                                  [TEXTURE_BARS] = !edge && x % 2 == 0};
    return inked[sample->tone] ? PIXEL_MASK | PIXEL_INK : PIXEL_MASK;
}

Rendering render_in_one_bit(Sight *sight, SheetCell cell)
{
    const int32_t stride = cell.width + 2;
    Sample *samples = calloc((size_t)stride * (size_t)(cell.height + 2), sizeof *samples);
    if (!samples)
        return NO_MEMORY;
    bool spilt = false;
    Sample *corner = samples + stride + 1;
    for (int32_t y = -1; y <= cell.height; y++) {
        sight_choose_row(sight, cell.origin_y - y - BESIDE_Y);
        for (int32_t x = -1; x <= cell.width; x++) {
            sight_look(sight, x + BESIDE_X - cell.origin_x);
            corner[y * stride + x] = sample_of(sight_nearest(sight, false));
            spilt |= corner[y * stride + x].tone &&
                     (x < 0 || y < 0 || x == cell.width || y == cell.height);
        }
    }
    for (int32_t y = 0; y < cell.height; y++)
        for (int32_t x = 0; x < cell.width; x++)
            cell.pixels[(size_t)y * cell.stride + (size_t)x] = finish_pixel(
                &corner[y * stride + x], stride, x - cell.origin_x, y - cell.origin_y, cell.halo);
    free(samples);
    return spilt ? SPILT : RENDERED;
}
