#include "sculpt/sight.h"

#include <math.h>

static const double SKIN = 1e-6;

static ScreenBounds bounds_of(const Solid *solid, Affine to_screen)
{
    const Affine shown = affine_within(to_screen, affine_inverse(solid->from_model));
    const double width = fmax(solid->top, 1);
    Triple reach = {{SKIN, SKIN, SKIN}};
    for (Axis own = X; own < AXES; own++)
        for (Axis axis = X; axis < AXES; axis++)
            reach.on[axis] += fabs(shown.axes[own].on[axis]) * (own == Z ? 1 : width);
    const Triple middle = shown.origin;
    return (ScreenBounds){middle.x - reach.x, middle.x + reach.x, middle.z - reach.z,
                          middle.z + reach.z};
}

void sight_aim(Sight *sight, const Assembly *figure, Affine camera)
{
    const Affine to_screen = affine_inverse(camera);
    sight->figure = figure;
    sight->camera = camera;
    for (uint32_t i = 0; i < figure->count; i++)
        sight->bounds[i] = bounds_of(&figure->solids[i], to_screen);
}

void sight_choose_row(Sight *sight, double up)
{
    sight->row = up;
    sight->row_count = 0;
    for (uint32_t i = 0; i < sight->figure->count; i++)
        if (sight->bounds[i].bottom <= up && up <= sight->bounds[i].top)
            sight->row_solids[sight->row_count++] = i;
}

static bool is_hole(const Solid *solid, Ray ray, double distance)
{
    return solid->pattern.tones &&
           solid_pattern_at(solid, along(ray.from, ray.direction, distance)) == TEXTURE_NONE;
}

void sight_look(Sight *sight, double across)
{
    const Ray ray = {affine_point(&sight->camera, (Triple){{across, 0, sight->row}}),
                     sight->camera.axes[Y]};
    sight->ray = ray;
    sight->count = 0;
    for (uint32_t at = 0; at < sight->row_count; at++) {
        const uint32_t i = sight->row_solids[at];
        const Solid *solid = &sight->figure->solids[i];
        Span *span = &sight->spans[sight->count];
        if (sight->bounds[i].left <= across && across <= sight->bounds[i].right &&
            solid_span(solid, ray, span) &&
            (solid->effect != EFFECT_ADD || !is_hole(solid, ray, span->in.distance)))
            sight->solids[sight->count++] = i;
    }
}

static const Solid *solid_met(const Sight *sight, uint32_t met)
{
    return &sight->figure->solids[sight->solids[met]];
}

/* Whether a cut or a paint reaches the solid `met`, just behind a distance. */
static bool works_on(const Sight *sight, uint32_t tool, Effect effect, uint32_t met,
                     double distance)
{
    const Solid *solid = solid_met(sight, tool);
    const Span *span = &sight->spans[tool];
    return solid->effect == effect && solid->first_affected <= sight->solids[met] &&
           span->in.distance < distance + SKIN && distance + SKIN < span->out.distance;
}

/* Follows the ray through the cuts in a solid. Returns whose surface it then meets. */
static uint32_t first_surface(const Sight *sight, uint32_t met, Crossing *crossing)
{
    uint32_t owner = met;
    *crossing = sight->spans[met].in;
    for (uint32_t tool = met + 1; tool < sight->count; tool++) {
        if (works_on(sight, tool, EFFECT_CUT, met, crossing->distance)) {
            *crossing = sight->spans[tool].out;
            crossing->normal = times(crossing->normal, -1);
            owner = tool;
            tool = met;
        }
    }
    return owner;
}

SeenSurface sight_nearest(const Sight *sight, bool translucent)
{
    SeenSurface seen = {.crossing.distance = INFINITY};
    uint32_t body = sight->count;
    for (uint32_t met = 0; met < sight->count; met++) {
        const Solid *solid = solid_met(sight, met);
        if (solid->effect != EFFECT_ADD || solid->translucent != translucent)
            continue;
        Crossing crossing;
        const uint32_t owner = first_surface(sight, met, &crossing);
        if (crossing.distance + SKIN < sight->spans[met].out.distance &&
            crossing.distance < seen.crossing.distance + SKIN) {
            seen = (SeenSurface){solid, solid_met(sight, owner), solid_met(sight, owner), crossing,
                                 along(sight->ray.from, sight->ray.direction, crossing.distance)};
            body = met;
        }
    }
    for (uint32_t tool = body + 1; tool < sight->count; tool++)
        if (works_on(sight, tool, EFFECT_PAINT, body, seen.crossing.distance) &&
            !is_hole(solid_met(sight, tool), sight->ray, seen.crossing.distance))
            seen.coat = solid_met(sight, tool);
    return seen;
}
