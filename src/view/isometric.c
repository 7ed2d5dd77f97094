#include "view/isometric.h"

#include <math.h>

#include "view/hues.h"
#include "view/shadows.h"
#include "view/silhouette.h"

enum { FLOOR_SHADE = 4, SLAB = 3 };

void project_level(const Surface *surface, const Cuboid *solid, float z, Dot corners[4])
{
    corners[0] = project_dot(surface, solid->low.x, solid->low.y, z);
    corners[1] = project_dot(surface, solid->low.x, solid->high.y, z);
    corners[2] = project_dot(surface, solid->high.x, solid->high.y, z);
    corners[3] = project_dot(surface, solid->high.x, solid->low.y, z);
}

/* The widest gap by which `b` is nearer the viewer than `a`; negative if there is none. */
static float lead_of(const Cuboid *a, const Cuboid *b)
{
    const float x = b->low.x - a->high.x;
    const float y = a->low.y - b->high.y;
    const float z = b->low.z - a->high.z;
    const float level = x > y ? x : y;
    return level > z ? level : z;
}

/* Between steps two boxes may cut a corner of each other; then the shallowest cut decides. */
static bool is_behind(const Cuboid *a, const Cuboid *b)
{
    const float other_way = lead_of(b, a);
    return other_way < 0 && lead_of(a, b) > other_way;
}

/* Boxes that do not overlap on the screen could otherwise close a ring of three. */
static bool may_overlap(const Cuboid *a, const Cuboid *b)
{
    const float slack = 6;
    return a->low.x + a->low.y < b->high.x + b->high.y + slack &&
           b->low.x + b->low.y < a->high.x + a->high.y + slack;
}

typedef struct {
    const Cuboid *solids;
    uint32_t count, placed;
    uint64_t met;
    uint8_t *order;
} Sorting;

static void place_after_those_behind(Sorting *sorting, uint32_t index)
{
    const Cuboid *solid = &sorting->solids[index];
    sorting->met |= (uint64_t)1 << index;
    for (uint32_t i = 0; i < sorting->count; i++)
        if (!(sorting->met >> i & 1) && may_overlap(&sorting->solids[i], solid) &&
            is_behind(&sorting->solids[i], solid))
            place_after_those_behind(sorting, i);
    sorting->order[sorting->placed++] = (uint8_t)index;
}

void order_by_depth(const Cuboid *solids, uint32_t count, uint8_t order[MAX_SOLIDS])
{
    Sorting sorting = {.solids = solids, .count = count};
    sorting.order = order;
    for (uint32_t i = 0; i < count; i++)
        if (!(sorting.met >> i & 1))
            place_after_those_behind(&sorting, i);
}

static void paint_slab_sides(const Surface *surface, const Cuboid *floor, uint8_t hue)
{
    Dot top[4];
    Dot bottom[4];
    project_level(surface, floor, floor->high.z, top);
    project_level(surface, floor, floor->high.z - SLAB, bottom);
    paint_polygon(surface, (Dot[]){top[0], top[3], bottom[3], bottom[0]}, 4,
                  shade_in(&surface->palette, hue, 3));
    paint_polygon(surface, (Dot[]){top[3], top[2], bottom[2], bottom[3]}, 4,
                  shade_in(&surface->palette, hue, 2));
}

/* Tiles lie on the grid that blocks are placed on, which begins at the room's corner. */
static void paint_tiles(const Surface *surface, Extent floor, Vector corner, uint8_t hue)
{
    for (int32_t x = (floor.low.x - corner.x) & -TILE; corner.x + x < floor.high.x; x += TILE) {
        for (int32_t y = (floor.low.y - corner.y) & -TILE; corner.y + y < floor.high.y; y += TILE) {
            const Cuboid tile = {{(float)larger(corner.x + x, floor.low.x),
                                  (float)larger(corner.y + y, floor.low.y), 0},
                                 {(float)smaller(corner.x + x + TILE, floor.high.x),
                                  (float)smaller(corner.y + y + TILE, floor.high.y), 0}};
            Dot corners[4];
            project_level(surface, &tile, floor.high.z, corners);
            paint_polygon(surface, corners, 4,
                          shade_in(&surface->palette, hue, FLOOR_SHADE - ((x ^ y) & TILE) / TILE));
        }
    }
}

/* Walls and scenery are dimmer than whatever matters to the player. */
static Lighting lighting_of(const Figure *figure, uint8_t hue)
{
    const Vector size = figure->box.high;
    Lighting lighting = {
        .hue = hue,
        .shade = SHADE_PLAIN,
        .gleaming = figure->mark == MARK_PORTABLE,
        .boxy = is_among(figure->role, BOXY_ROLES),
        .top = 1,
        .left = -1,
        .right = -2,
        .corner_x = (int16_t)(size.x - size.y - figure->left),
        .corner_y =
            (int16_t)((size.x + size.y) / 2 - size.z - figure->bottom + figure->picture->height),
    };
    if (figure->role == ROLE_HAZARD)
        lighting.shade = SHADE_PLAIN - 1;
    if (lighting.gleaming && hue != WHITE)
        lighting.shade = SHADE_PLAIN + 2;
    if (figure->role == ROLE_SCENERY)
        lighting.shade = SHADE_PLAIN - 2;
    if (is_among(figure->role, BOUNDING_ROLES)) {
        const bool faces_left = figure->flips & FLIP_MIRRORED;
        lighting.shade = figure->role == ROLE_WALL ? SHADE_PLAIN - 5 : SHADE_PLAIN - 2;
        lighting.top = lighting.left = lighting.right = faces_left ? 0 : -1;
    }
    if (figure->role == ROLE_SPARKLE || figure->role == ROLE_HERO)
        lighting.shade = SHADE_PLAIN + 1;
    return lighting;
}

/* The pieces of a room fit together on whole pixels, as the original rounds them. */
static Dot foot_of(const Surface *surface, const Figure *figure, Locus at)
{
    const float half = (at.y - at.x) / 2;
    const float rounding = is_among(figure->role, FIXED_ROLES) ? half - floorf(half) : 0;
    return project_dot(surface, at.x, at.y, at.z - rounding);
}

void paint_isometric(const Surface *surface, const Scene *scene, const Locus *positions,
                     uint8_t hue)
{
    Cuboid solids[MAX_SOLIDS];
    const Shadows shadows = {surface, scene->figures, solids,
                             scene->figure_count < MAX_SOLIDS ? scene->figure_count : MAX_SOLIDS};
    for (uint32_t i = 0; i < shadows.count; i++)
        solids[i] = solid_of(scene->figures[i].box, positions[i]);
    Cuboid floors[MAX_FLOORS];
    for (uint32_t i = 0; i < scene->floor_count; i++) {
        floors[i] = solid_of(scene->floors[i], (Locus){0});
        paint_slab_sides(surface, &floors[i], hue);
    }
    for (uint32_t i = 0; i < scene->floor_count; i++) {
        paint_tiles(surface, scene->floors[i], scene->floors[0].low, hue);
        cast_shadows(&shadows, &floors[i], NULL);
    }
    uint8_t order[MAX_SOLIDS];
    order_by_depth(solids, shadows.count, order);
    Silhouette hero = {0};
    for (uint32_t i = 0; i < shadows.count; i++) {
        const Figure *figure = &scene->figures[order[i]];
        const Lighting lighting =
            lighting_of(figure, figure->hue == scene->hue ? hue : figure->hue);
        const Dot foot = foot_of(surface, figure, positions[order[i]]);
        Cutout cutout;
        cut_out(figure, &cutout);
        const Painted painted = {&cutout, pixel_from(foot.x) + figure->left * surface->scale,
                                 pixel_from(foot.y) +
                                     (figure->bottom - cutout.height) * surface->scale};
        paint_cutout(surface, figure, &cutout, painted.x, painted.y, &lighting);
        if (is_solid_to_light(figure))
            cast_shadows(&shadows, &solids[order[i]], &painted);
        silhouette_follow(&hero, surface, figure, &painted);
    }
    paint_hidden_outline(surface, &hero);
}
