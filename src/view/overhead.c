#include "view/overhead.h"

#include <math.h>
#include <stdlib.h>

#include "view/hues.h"

enum { FLOOR_SHADE = 2, WALL_SHADE = 4, LINE_SHADE = 11, STONE_WIDTH = 16, STONE_HEIGHT = 16 };

static const float FULL_TURN = 6.2831853F;

/* A stroke as it lies from the middle of the floor. */
typedef struct {
    Dot from, way;
} Line;

static Dot middle_of(const Scene *scene)
{
    const Extent *floor = &scene->floors[0];
    return (Dot){(float)(floor->low.x + floor->high.x) / 2 - 0.25F,
                 (float)(floor->low.y + floor->high.y) / 2 - 0.25F};
}

static Line line_of(Stroke stroke, Dot middle)
{
    return (Line){{(float)stroke.from_x - middle.x, (float)stroke.from_y - middle.y},
                  {(float)(stroke.to_x - stroke.from_x), (float)(stroke.to_y - stroke.from_y)}};
}

static float cross(Dot a, Dot b)
{
    return a.x * b.y - a.y * b.x;
}

/* Where a ray from the middle meets a line, or that line's extension. */
static Dot meeting(const Surface *surface, Dot middle, Dot ray, const Line *line)
{
    const float distance = cross(line->from, line->way) / cross(ray, line->way);
    return dot_at(surface, middle.x + 0.5F + ray.x * distance, middle.y + 0.5F + ray.y * distance);
}

/*
 * Between two rays with no corner between them, the floor reaches to the nearest line and the wall
 * from there to the farthest. The light comes from the top left.
 */
static void paint_wedge(const Surface *surface, const Scene *scene, const Line *lines, float first,
                        float last)
{
    const Dot ray = {cosf((first + last) / 2), sinf((first + last) / 2)};
    const Line *near = NULL;
    const Line *far = NULL;
    float least = INFINITY;
    float most = 0;
    for (const Line *line = lines; line < lines + scene->stroke_count; line++) {
        const float side = cross(ray, line->from);
        const float turn = cross(ray, line->way);
        if (side * (side + turn) >= 0)
            continue;
        const float distance = cross(line->from, line->way) / turn;
        if (distance > 0 && distance < least) {
            least = distance;
            near = line;
        }
        if (distance > most) {
            most = distance;
            far = line;
        }
    }
    if (!near || !far)
        return;
    const Dot middle = middle_of(scene);
    const Dot a = {cosf(first), sinf(first)};
    const Dot b = {cosf(last), sinf(last)};
    const Dot floor[] = {dot_at(surface, middle.x + 0.5F, middle.y + 0.5F),
                         meeting(surface, middle, a, near), meeting(surface, middle, b, near)};
    const Dot wall[] = {floor[1], floor[2], meeting(surface, middle, b, far),
                        meeting(surface, middle, a, far)};
    paint_polygon(surface, floor, 3, shade_of(scene->hue, FLOOR_SHADE));
    paint_polygon(surface, wall, 4, shade_of(scene->hue, WALL_SHADE));
}

static int by_size(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void paint_ground(const Surface *surface, const Scene *scene)
{
    Line lines[MAX_STROKES];
    float angles[2 * MAX_STROKES + 1];
    const size_t count = 2 * (size_t)scene->stroke_count;
    for (size_t i = 0; i < scene->stroke_count; i++) {
        const Line line = lines[i] = line_of(scene->strokes[i], middle_of(scene));
        angles[2 * i] = atan2f(line.from.y, line.from.x);
        angles[2 * i + 1] = atan2f(line.from.y + line.way.y, line.from.x + line.way.x);
    }
    if (!count)
        return;
    qsort(angles, count, sizeof *angles, by_size);
    angles[count] = angles[0] + FULL_TURN;
    for (size_t i = 0; i < count; i++)
        if (angles[i + 1] - angles[i] > 1e-5F)
            paint_wedge(surface, scene, lines, angles[i], angles[i + 1]);
}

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
    const uint32_t floor = shade_of(hue, FLOOR_SHADE);
    const uint32_t joint = shade_of(hue, FLOOR_SHADE - 1);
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
    const float inset = (float)((surface->scale - width) / 2 * 2 + width) / 2;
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

void paint_overhead(const Surface *surface, const Scene *scene, const Position *positions,
                    bool calm)
{
    paint_ground(surface, scene);
    paint_joints(surface, scene->hue);
    for (size_t i = 0; i < scene->stroke_count; i++)
        paint_stroke(surface, scene->strokes[i], shade_of(scene->hue, LINE_SHADE));
    for (size_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        const Dot foot = dot_at(surface, positions[i].x + (float)figure->left,
                                positions[i].y + (float)figure->bottom);
        const bool fixed = figure->role <= ROLE_SCENERY;
        const Lighting lighting = {.hue = calm ? figure->calm_hue : figure->hue,
                                   .shade = fixed ? SHADE_PLAIN - 1 : SHADE_PLAIN,
                                   .boxy = fixed};
        Cutout cutout;
        cut_out(figure, &cutout);
        const float half_width = (float)(cutout.width * surface->scale) / 2;
        if (figure->role >= ROLE_HAZARD && figure->role != ROLE_SPARKLE)
            paint_ground_shadow(surface, (Dot){foot.x + half_width, foot.y}, half_width);
        paint_cutout(surface, figure, &cutout, pixel_from(foot.x),
                     pixel_from(foot.y) - cutout.height * surface->scale, &lighting);
    }
}

void paint_shaft(const Surface *surface, const Scene *scene, uint64_t now)
{
    enum { PERIOD = TSTATES_PER_SECOND / 2, RING_GAP = 48 };
    const float phase = (float)(now % PERIOD) / PERIOD;
    for (size_t i = 0; i < scene->stroke_count; i++) {
        const Line line = line_of(scene->strokes[i], middle_of(scene));
        const float out =
            fmaxf(fabsf(line.from.x + line.way.x / 2), fabsf(line.from.y + line.way.y / 2));
        const float light = 1 + cosf((out / RING_GAP - phase) * FULL_TURN);
        paint_stroke(surface, scene->strokes[i],
                     shade_of(STEEL, (int32_t)(2 + light * light * 3.5F)));
    }
}
