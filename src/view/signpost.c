#include "view/signpost.h"

#include <math.h>

#include "view/hues.h"
#include "view/isometric.h"

/* In pixels of the Spectrum's screen. */
enum { ARROW_LENGTH = 10, BOBBING = 3, NARROWEST = 12 };

static void paint_bordered_loop(const Surface *surface, const Dot *corners, size_t count)
{
    paint_loop(surface, corners, count, 3 * (float)surface->scale, 0);
    paint_loop(surface, corners, count, 1.2F * (float)surface->scale, shade_of(YELLOW, SHADES - 2));
}

/* `way` is 1 to point down, and -1 to point up. */
static void paint_pointer(const Surface *surface, Dot tip, float way, uint64_t now)
{
    const float scale = (float)surface->scale;
    const float phase = (float)(now % TSTATES_PER_SECOND) / TSTATES_PER_SECOND;
    tip.y -= way * BOBBING * scale * (2 + sinf(phase * FULL_TURN));
    const float back = tip.y - way * ARROW_LENGTH * scale;
    const Dot corners[] = {tip, {tip.x - 6 * scale, back}, {tip.x + 6 * scale, back}};
    paint_bordered_loop(surface, corners, COUNT(corners));
    paint_polygon(surface, corners, COUNT(corners), shade_of(YELLOW, SHADES - 2));
}

static void widen(float *low, float *high)
{
    const float more = fmaxf(NARROWEST - (*high - *low), 0) / 2;
    *low -= more;
    *high += more;
}

void paint_signpost(const Surface *surface, Setting setting, Extent place, uint64_t now)
{
    Cuboid solid = solid_of(place, (Locus){0});
    widen(&solid.low.x, &solid.high.x);
    widen(&solid.low.y, &solid.high.y);
    const Locus low = solid.low;
    const Locus high = solid.high;
    Dot ring[4] = {dot_at(surface, low.x, high.y), dot_at(surface, low.x, low.y),
                   dot_at(surface, high.x, low.y), dot_at(surface, high.x, high.y)};
    Dot top = {(ring[1].x + ring[2].x) / 2, ring[1].y};
    if (setting == SETTING_ISOMETRIC) {
        project_level(surface, &solid, low.z, ring);
        top = project_dot(surface, (low.x + high.x) / 2, (low.y + high.y) / 2, high.z);
    } else if (setting != SETTING_OVERHEAD) {
        return;
    }
    paint_bordered_loop(surface, ring, COUNT(ring));
    if (top.y > dot_at(surface, 0, ARROW_LENGTH + 3 * BOBBING).y)
        paint_pointer(surface, top, 1, now);
    else
        paint_pointer(surface, (Dot){top.x, ring[3].y}, -1, now);
}
