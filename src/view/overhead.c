#include "view/overhead.h"

#include <math.h>
#include <stdlib.h>

#include "view/faces.h"
#include "view/hues.h"

enum { LINE_SHADE = 11, STONE_WIDTH = 16, STONE_HEIGHT = 16, PLAY_MIDDLE = SCREEN_HEIGHT / 2 };

static void recolour_box(const Surface *surface, Dot corner, int32_t width, int32_t height,
                         uint32_t from, uint32_t to)
{
    const int32_t left = pixel_from(corner.x);
    const int32_t top = pixel_from(corner.y);
    const int32_t right = smaller(left + width, surface->width);
    for (int32_t y = larger(top, 0); y < smaller(top + height, surface->height); y++) {
        uint32_t *row = surface_row(surface, y);
        for (int32_t x = larger(left, 0); x < right; x++)
            row[x] = row[x] == from ? to : row[x];
    }
}

/* Joints between flagstones, wherever the floor's own colour shows. */
static void paint_joints(const Surface *surface, uint8_t hue)
{
    const uint32_t floor = shade_in(&surface->palette, hue, GROUND_SHADE);
    const uint32_t joint = shade_in(&surface->palette, hue, GROUND_SHADE - 1);
    const int32_t scale = surface->scale;
    const int32_t width = (scale + 1) / 2;
    for (int32_t y = STONE_HEIGHT / 2; y < SCREEN_HEIGHT; y += STONE_HEIGHT) {
        recolour_box(surface, dot_at(surface, 0, (float)y), SCREEN_HEIGHT * scale, width, floor,
                     joint);
        for (int32_t x = y / STONE_HEIGHT % 2 * STONE_WIDTH / 2; x < SCREEN_HEIGHT;
             x += STONE_WIDTH)
            recolour_box(surface, dot_at(surface, (float)x, (float)y), width, STONE_HEIGHT * scale,
                         floor, joint);
    }
}

/* An odd width lies on the middles of pixels, and an even one between them: neither blurs. */
static void paint_stroke(const Surface *surface, Stroke stroke, uint32_t colour)
{
    const int32_t width = (surface->scale * 3 + 3) / 5;
    const int32_t margin = (surface->scale - width) / 2;
    const float inset = (float)margin + (float)width / 2;
    const Dot from = dot_at(surface, stroke.from_x, stroke.from_y);
    const Dot to = dot_at(surface, stroke.to_x, stroke.to_y);
    paint_line(surface, (Dot){from.x + inset, from.y + inset}, (Dot){to.x + inset, to.y + inset},
               (float)width, colour);
}

static void paint_ground_shadow(const Surface *surface, Dot middle, float radius)
{
    for (int32_t y = pixel_from(middle.y - radius / 3); y < pixel_from(middle.y + radius / 3);
         y++) {
        const float down = 3 * ((float)y + 0.5F - middle.y);
        const float half = sqrtf(fabsf(radius * radius - down * down));
        darken_span(surface, y, pixel_from(middle.x - half), pixel_from(middle.x + half));
    }
}

void paint_overhead(const Surface *surface, const Scene *scene, const Locus *positions,
                    bool less_flashing)
{
    Outline outline;
    mend_outline(&outline, scene);
    paint_faces(surface, scene, &outline, dot_at(surface, 0, 0), (float)surface->scale);
    paint_joints(surface, scene->hue);
    for (size_t i = 0; i < outline.count; i++)
        paint_stroke(surface, outline.strokes[i],
                     shade_in(&surface->palette, scene->hue, LINE_SHADE));
    paint_overhead_figures(surface, scene, positions, less_flashing);
}

void paint_overhead_figures(const Surface *surface, const Scene *scene, const Locus *positions,
                            bool less_flashing)
{
    for (size_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        const Dot foot = dot_at(surface, positions[i].x + (float)figure->left,
                                positions[i].y + (float)figure->bottom);
        const bool fixed = is_among(figure->role, FIXED_ROLES);
        const Lighting lighting = {.hue = less_flashing ? figure->steady_hue : figure->hue,
                                   .shade = fixed ? SHADE_PLAIN - 1 : SHADE_PLAIN,
                                   .boxy = fixed};
        Cutout cutout;
        cut_out(figure, &cutout);
        const float half_width = (float)(4 * figure->picture->columns * surface->scale);
        if (!is_among(figure->role, BOXY_ROLES | ONLY(ROLE_SPARKLE)))
            paint_ground_shadow(surface, (Dot){foot.x + half_width, foot.y}, half_width);
        paint_cutout(surface, figure, &cutout, pixel_from(foot.x),
                     pixel_from(foot.y) - (cutout.height - 2 * cutout.margin) * surface->scale,
                     &lighting);
    }
}

void paint_shaft(const Surface *surface, const Scene *scene, uint64_t now)
{
    enum { PERIOD = TSTATES_PER_SECOND / 2, RING_GAP = 48 };
    const float phase = (float)(now % PERIOD) / PERIOD;
    for (size_t i = 0; i < scene->stroke_count; i++) {
        const Stroke stroke = scene->strokes[i];
        const int32_t out = larger(abs((stroke.from_x + stroke.to_x) / 2 - PLAY_MIDDLE),
                                   abs((stroke.from_y + stroke.to_y) / 2 - PLAY_MIDDLE));
        const float light = 1 + cosf(((float)out / RING_GAP - phase) * FULL_TURN);
        paint_stroke(surface, scene->strokes[i],
                     shade_in(&surface->palette, STEEL, (int32_t)(2 + light * light * 3.5F)));
    }
}
