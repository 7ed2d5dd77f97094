#include "view/light.h"

#include <math.h>

#include "core/key.h"
#include "view/hues.h"
#include "view/isometric.h"
#include "view/lanes.h"
#include "view/paint_cache.h"

/* A pixel of the map is a square of the surface's, QUAD a side. Further lamps give no light. */
enum { MOST_LAMPS = 40 };

/* Where no skin gives the light. 0x808080 leaves a colour as it is. */
enum { USUAL_LIGHT = 0x6A6E7A, DARK_ROOM = 0x50546C, LIT_ROOM = 0xD8C8A0 };
enum { CEILING_LAMP = 0xC0B8A6, HERO_LAMP = 0xFFF0D0 };
enum { CEILING_RADIUS = 110, HERO_RADIUS = 48, THING_RADIUS = 24 };

/* In 256ths. What matters to the player keeps so much of its own colour, however dark the room. */
enum { PLAIN_SHARE = 129, DARK_SHARE = 92 }; /* of a skin's light, in the map */
enum { LAMP_STRENGTH = 176, HALO_STRENGTH = 72, GHOST_OPACITY = 184 };
enum { KEPT_BY_SCENERY = 110, KEPT_BY_MACHINES = 170, KEPT_BY_ACTORS = 232 };

/* A round pool of light on an isometric floor would be half as high as wide; walls catch some. */
static const Dot ISOMETRIC_POOL = {1.41F, 0.9F};

static bool make_glow(const void *recipe, Raster *raster)
{
    const int32_t *radii = recipe;
    if (!raster_new(raster, 2 * radii[0], 2 * radii[1]))
        return false;
    for (int32_t y = 0; y < raster->height; y++) {
        for (int32_t x = 0; x < raster->width; x++) {
            const float right = ((float)x + 0.5F) / (float)radii[0] - 1;
            const float down = ((float)y + 0.5F) / (float)radii[1] - 1;
            const float within = within_unit(1 - right * right - down * down);
            raster_row(raster, y)[x] = (uint32_t)(within * within * within * 255) * 0x01010101U;
        }
    }
    return true;
}

void paint_glow(const Surface *surface, Dot middle, Dot radii, uint32_t colour, uint32_t opacity)
{
    const int32_t whole[] = {pixel_from(radii.x), pixel_from(radii.y)};
    SearchKey key = EMPTY_KEY;
    key_add(&key, (uint64_t)whole[0] << 32 | (uint32_t)whole[1]);
    paint_raster(surface, cached_raster(surface->cache, key_value(&key), make_glow, whole),
                 pixel_from(middle.x) - whole[0], pixel_from(middle.y) - whole[1], colour, opacity);
}

/* In 256ths. It wanders between chances drawn eight times a second. */
static uint32_t strength_now(const RoomShot *shot, const Figure *figure, Lamp lamp)
{
    enum { BEAT = TSTATES_PER_SECOND / 8 };
    if (shot->less_flashing)
        return 256 - 128U * lamp.flicker / 100;
    const uint64_t beat = shot->now / BEAT + ((uint64_t)figure->identity << 32);
    const uint32_t dip = mix_colours(scramble(beat) & 0xFF, scramble(beat + 1) & 0xFF,
                                     (uint32_t)(shot->now % BEAT * 256 / BEAT));
    return 256 - dip * lamp.flicker / 100;
}

static Lamp usual_lamp(const Surface *surface, const Figure *figure)
{
    const EnumSet glowing = ONLY(ROLE_ITEM) | ONLY(ROLE_HAZARD) | ONLY(ROLE_SPARKLE);
    if (figure->role == ROLE_HERO)
        return (Lamp){HERO_LAMP, HERO_RADIUS, 0};
    return (Lamp){shade_in(&surface->palette, figure->steady_hue, SHADE_PLAIN + 2),
                  is_among(figure->role, glowing) ? THING_RADIUS : 0, 0};
}

static Lamp lamp_of(const Surface *surface, const RoomLight *light, const Figure *figure)
{
    const Lamp lamp = skin_lamp(surface->skin, figure->kind);
    if (figure->ghostly)
        return (Lamp){0};
    return lamp.radius || light->by_skin ? lamp : usual_lamp(surface, figure);
}

/* In an isometric room a lamp's pool lies under it. */
static Dot middle_of_pool(const Surface *surface, const Scene *scene, const Figure *figure,
                          Locus at)
{
    if (scene->setting == SETTING_ISOMETRIC)
        return project_dot(surface, at.x, at.y, at.z);
    return dot_at(surface, at.x + (float)(2 * figure->left + figure_width(figure)) / 2,
                  at.y + (float)(2 * figure->bottom - figure_height(figure)) / 2);
}

static void shine(const Surface *map, Setting setting, Dot middle, Lamp lamp, uint32_t strength)
{
    const float radius = (float)(lamp.radius * map->scale) / QUAD;
    const Dot shape = setting == SETTING_ISOMETRIC ? ISOMETRIC_POOL : (Dot){1, 1};
    paint_glow(map, (Dot){middle.x / QUAD, middle.y / QUAD},
               (Dot){radius * shape.x, radius * shape.y}, lamp.colour,
               strength * LAMP_STRENGTH / 256);
}

static uint32_t usual_light(const Scene *scene)
{
    if (scene->lit)
        return LIT_ROOM;
    return scene->dark ? DARK_ROOM : USUAL_LIGHT;
}

static Dot middle_of_floor(const Surface *surface, const Scene *scene)
{
    const Extent *floor = &scene->floors[0];
    const float x = (float)(floor->low.x + floor->high.x) / 2;
    const float y = (float)(floor->low.y + floor->high.y) / 2;
    return scene->setting == SETTING_ISOMETRIC ? project_dot(surface, x, y, floor->high.z)
                                               : dot_at(surface, x, y);
}

RoomLight light_room(const Surface *surface, const RoomShot *shot)
{
    const Scene *scene = shot->scene;
    const uint32_t given = skin_decor(surface->skin, whereabouts_of(scene)).light;
    RoomLight light = {.shot = shot, .by_skin = given};
    if (!raster_new(&light.map, surface->width / QUAD + 1, surface->height / QUAD + 1))
        return light;
    const Surface map = surface_on(&light.map, *surface);
    if (shot->flash) {
        light.by_skin = true;
        paint_all(&map, shade_in(&surface->palette, shot->flash, SHADE_PLAIN));
        return light;
    }
    paint_all(&map, given ? mix_colours(0x010101, given, scene->dark ? DARK_SHARE : PLAIN_SHARE)
                          : usual_light(scene));
    if (!given && !scene->lit && !scene->dark)
        shine(&map, scene->setting, middle_of_floor(surface, scene),
              (Lamp){CEILING_LAMP, CEILING_RADIUS, 0}, 256);
    for (uint32_t i = 0, lamps = 0; i < scene->figure_count && lamps < MOST_LAMPS; i++) {
        const Figure *figure = &scene->figures[i];
        const Lamp lamp = lamp_of(surface, &light, figure);
        const bool upper_half = i && figure->role == ROLE_HERO && figure[-1].role == ROLE_HERO;
        if (!lamp.radius || (upper_half && !given))
            continue;
        shine(&map, scene->setting, middle_of_pool(surface, scene, figure, shot->positions[i]),
              lamp, strength_now(shot, figure, lamp));
        lamps++;
    }
    return light;
}

static inline ChannelLanes brighten(ChannelLanes colours, ChannelLanes light)
{
    const ChannelLanes product = colours * light >> 7;
    return (product | -(product >> 8)) & 0xFF;
}

static inline void light_quad(uint32_t *to, const uint32_t *from, int32_t count, uint32_t light)
{
    const PixelQuad bare = load_quad(from, count);
    const WideQuad colours = widen_quad(bare);
    const WideQuad lights = widen_quad((PixelQuad){0} + light);
    const PixelQuad lit = narrow_quad(
        (WideQuad){brighten(colours.low, lights.low), brighten(colours.high, lights.high)});
    const PixelQuad unlit = -(bare >> 31) >> 8;
    store_quad(to, count, (bare & unlit) | (lit & ~unlit));
}

void paint_lit_ground(const Surface *surface, const RoomLight *light, const Raster *bare)
{
    if (!bare->pixels || !light->map.pixels) {
        paint_all(surface, 0);
        return;
    }
    const int32_t quads = surface->width / QUAD;
    for (int32_t y = 0; y < surface->height; y++) {
        const uint32_t *lights = raster_row(&light->map, y / QUAD);
        const uint32_t *from = raster_row(bare, y);
        uint32_t *to = surface_row(surface, y);
        for (int32_t i = 0; i < quads; i++, from += QUAD, to += QUAD)
            light_quad(to, from, QUAD, lights[i]);
        if (surface->width % QUAD)
            light_quad(to, from, surface->width % QUAD, lights[quads]);
    }
}

/* As factors. A picture is never brighter than it was drawn, which its alpha could not bear. */
static inline WideQuad dimming_by(uint32_t light, uint32_t kept)
{
    const WideQuad halves = widen_quad((PixelQuad){0} + (light | OPAQUE_BLACK));
    const ChannelLanes whole = (ChannelLanes){0} + 256;
    const ChannelLanes taken = (ChannelLanes)((PixelQuad){0} + (256 - kept) * 0x10001);
    const WideQuad lacking = {brighten(halves.low, whole) ^ 0xFF,
                              brighten(halves.high, whole) ^ 0xFF};
    const WideQuad lost = scale_quad(lacking, (WideQuad){taken, taken});
    return (WideQuad){whole - lost.low, whole - lost.high};
}

/* Each part takes the light where it is, so that the pieces of a wall show no joints. */
static void paint_in_light(const Surface *surface, const Raster *map, const Raster *raster,
                           int32_t x, int32_t y, uint32_t kept)
{
    const int32_t left = larger(x, 0);
    const int32_t count = smaller(x + raster->width, surface->width) - left;
    const int32_t bottom = smaller(y + raster->height, surface->height);
    for (int32_t row = larger(y, 0); row < bottom && count > 0; row++) {
        const uint32_t *lights = raster_row(map, row / QUAD) + left / QUAD;
        const uint32_t *from = raster_row(raster, row - y) + (left - x);
        uint32_t *to = surface_row(surface, row) + left;
        int32_t i = 0;
        for (; i + QUAD <= count; i += QUAD)
            cover_quad(to + i, from + i, QUAD, dimming_by(*lights++, kept));
        if (i < count)
            cover_quad(to + i, from + i, count - i, dimming_by(*lights, kept));
    }
}

static uint32_t tint_at(const Raster *map, Dot place, Role role)
{
    const int32_t x = smaller(larger(pixel_from(place.x) / QUAD, 0), map->width - 1);
    const int32_t y = smaller(larger(pixel_from(place.y) / QUAD, 0), map->height - 1);
    const uint32_t light = raster_row(map, y)[x];
    const uint32_t doubled = (light << 1 & 0xFEFEFE) | (light >> 7 & 0x010101) * 0xFF;
    return mix_colours(doubled, WHITE_LIGHT,
                       is_among(role, BOXY_ROLES) ? KEPT_BY_MACHINES : KEPT_BY_ACTORS);
}

void paint_lit_figure(const Surface *surface, const RoomLight *light, const Figure *figure,
                      Shading shading, int32_t x, int32_t y)
{
    const RoomShot *shot = light->shot;
    const Lamp lamp = figure->ghostly ? (Lamp){0} : skin_lamp(surface->skin, figure->kind);
    const Dot middle = {(float)(2 * x + figure_width(figure) * surface->scale) / 2,
                        (float)(2 * y + figure_height(figure) * surface->scale) / 2};
    const float halo = fminf((float)lamp.radius / 2, THING_RADIUS) * (float)surface->scale;
    if (lamp.radius && light->map.pixels && figure->role != ROLE_HERO)
        paint_glow(surface, middle, (Dot){halo, halo}, lamp.colour,
                   strength_now(shot, figure, lamp) * HALO_STRENGTH / 256);
    const Likeness likeness = likeness_of(
        surface, figure, &(Appearance){shading, whereabouts_of(shot->scene), shot->now});
    const bool fixed = is_among(figure->role, FIXED_ROLES);
    const bool takes_light =
        light->map.pixels && !lamp.radius && (light->by_skin || (fixed && !likeness.skinned));
    x += likeness.right;
    y += likeness.down;
    if (takes_light && fixed)
        paint_in_light(surface, &light->map, &likeness.raster, x, y,
                       figure->role == ROLE_WALL ? 0 : KEPT_BY_SCENERY);
    else
        paint_raster(surface, &likeness.raster, x, y,
                     takes_light ? tint_at(&light->map, middle, figure->role) : WHITE_LIGHT,
                     figure->ghostly ? GHOST_OPACITY : FULL_OPACITY);
}
