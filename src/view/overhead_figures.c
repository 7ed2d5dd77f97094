/* The figures of a room seen from above, and their shadows. */
#include "view/hues.h"
#include "view/room_parts.h"

/* In 256ths. */
enum { FOOT_SHADOW = 230, DROP_SHADOW = 96 };

Shading overhead_shading(const Figure *figure, bool less_flashing)
{
    return (Shading){.hue = less_flashing ? figure->steady_hue : figure->hue,
                     .shade = SHADE_PLAIN,
                     .boxy = is_among(figure->role, FIXED_ROLES)};
}

void paint_overhead_figures(const Surface *surface, const RoomShot *shot, const RoomLight *light)
{
    const int32_t scale = surface->scale;
    for (size_t i = 0; i < shot->scene->figure_count; i++) {
        const Figure *figure = &shot->scene->figures[i];
        const Dot foot = dot_at(surface, shot->positions[i].x + (float)figure->left,
                                shot->positions[i].y + (float)figure->bottom);
        const int32_t x = pixel_from(foot.x);
        const int32_t y = pixel_from(foot.y) - figure_height(figure) * scale;
        const Shading shading = overhead_shading(figure, shot->less_flashing);
        const float half_width = (float)(figure_width(figure) * scale) / 2;
        if (figure->role == ROLE_SCENERY && figure->mounting != FLAT_ON_FLOOR) {
            const Likeness likeness = likeness_of(
                surface, figure, &(Appearance){shading, whereabouts_of(shot->scene), shot->now});
            paint_raster(surface, &likeness.raster, x + scale / 2, y + scale, 0, DROP_SHADOW);
        } else if (!is_among(figure->role, BOXY_ROLES | ONLY(ROLE_SPARKLE))) {
            paint_glow(surface, (Dot){foot.x + half_width, foot.y - (float)scale / 2},
                       (Dot){1.6F * half_width, 0.65F * half_width}, SHADOW, FOOT_SHADOW);
        }
        paint_lit_figure(surface, light, figure, shading, x, y);
    }
}
