/* The figures of an isometric room from the farthest, and their shadows. */
#include <math.h>

#include "view/hues.h"
#include "view/room_parts.h"
#include "view/silhouette.h"

enum { LIT_SHADES = 2 };

/* Walls and scenery are dimmer than whatever matters to the player. */
Shading isometric_shading(const Figure *figure, bool lit)
{
    const Vector size = figure->box.high;
    Shading shading = {
        .hue = figure->hue,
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
        shading.shade = SHADE_PLAIN - 1;
    if (shading.gleaming && figure->hue != WHITE)
        shading.shade = SHADE_PLAIN + 2;
    if (figure->role == ROLE_SCENERY)
        shading.shade = SHADE_PLAIN - 2;
    if (is_among(figure->role, BOUNDING_ROLES)) {
        const bool faces_left = figure->flips & FLIP_MIRRORED;
        shading.shade = figure->role == ROLE_WALL ? SHADE_PLAIN - 5 : SHADE_PLAIN - 2;
        shading.top = shading.left = shading.right = faces_left ? 0 : -1;
    }
    if (figure->role == ROLE_SPARKLE || figure->role == ROLE_HERO)
        shading.shade = SHADE_PLAIN + 1;
    if (lit && is_among(figure->role, FIXED_ROLES))
        shading.shade += LIT_SHADES;
    return shading;
}

/* The pieces of a room fit together on whole pixels, as the original rounds them. */
static Dot foot_of(const Surface *surface, const Figure *figure, Locus at)
{
    const float half = (at.y - at.x) / 2;
    const float rounding = is_among(figure->role, FIXED_ROLES) ? half - floorf(half) : 0;
    return project_dot(surface, at.x, at.y, at.z - rounding);
}

void paint_isometric_figures(const Surface *surface, const RoomShot *shot, const RoomLight *light)
{
    const Scene *scene = shot->scene;
    Cuboid solids[MAX_SOLIDS];
    const Shadows shadows = {surface, scene->figures, solids,
                             scene->figure_count < MAX_SOLIDS ? scene->figure_count : MAX_SOLIDS};
    for (uint32_t i = 0; i < shadows.count; i++)
        solids[i] = solid_of(scene->figures[i].box, shot->positions[i]);
    for (uint32_t i = 0; i < scene->floor_count; i++) {
        const Cuboid floor = solid_of(scene->floors[i], (Locus){0});
        cast_shadows(&shadows, &floor, NULL);
    }
    uint8_t order[MAX_SOLIDS];
    order_by_depth(solids, shadows.count, order);
    Silhouette hero = {0};
    for (uint32_t i = 0; i < shadows.count; i++) {
        const Figure *figure = &scene->figures[order[i]];
        const Dot foot = foot_of(surface, figure, shot->positions[order[i]]);
        Cutout cutout;
        cut_out(figure, &cutout);
        const Painted painted = {&cutout, pixel_from(foot.x) + figure->left * surface->scale,
                                 pixel_from(foot.y) +
                                     (figure->bottom - cutout.height) * surface->scale};
        paint_lit_figure(surface, light, figure, isometric_shading(figure, scene->lit), painted.x,
                         painted.y);
        if (is_solid_to_light(figure))
            cast_shadows(&shadows, &solids[order[i]], &painted);
        silhouette_follow(&hero, surface, figure, &painted);
    }
    paint_hidden_outline(surface, &hero);
}
