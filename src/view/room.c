#include "view/room.h"

#include <string.h>

#include "core/key.h"
#include "view/isometric.h"
#include "view/materials.h"
#include "view/paint_cache.h"
#include "view/room_parts.h"

/* How far past the Spectrum's screen a room may reach. */
enum { OVERHANG = 48 };

/* How far an isometric room may slide down, and the space that it keeps over the hero. */
enum { FURTHEST_SLIDE = 24, HEADROOM = 2 };

typedef struct {
    const Surface *surface;
    const Scene *scene;
} BareRoom;

static bool has_room(const Scene *scene)
{
    return scene->setting == SETTING_ISOMETRIC || scene->setting == SETTING_OVERHEAD;
}

static void paint_ground(const Surface *surface, const Scene *scene)
{
    if (scene->setting == SETTING_ISOMETRIC)
        paint_isometric_ground(surface, scene);
    else
        paint_overhead_ground(surface, scene);
}

static void paint_figures(const Surface *surface, const RoomShot *shot, const RoomLight *light)
{
    if (shot->scene->setting == SETTING_ISOMETRIC)
        paint_isometric_figures(surface, shot, light);
    else
        paint_overhead_figures(surface, shot, light);
}

static void keep_from_light(const Raster *raster)
{
    for (uint32_t *pixel = raster->pixels; pixel < raster_row(raster, raster->height); pixel++)
        *pixel |= UNLIT;
}

static void paint_backdrop(const Surface *surface, const SkinImage *image)
{
    const int32_t scale = surface->scale;
    const Raster frame = skin_frame(image, 0);
    const Surface screen = surface_within(surface, surface->left, 0, SCREEN_WIDTH * scale,
                                          surface->top + SCREEN_HEIGHT * scale);
    Raster tile;
    if (!raster_resize(&frame, larger(frame.width * scale / image->density, 1),
                       larger(frame.height * scale / image->density, 1), &tile))
        return;
    for (int32_t y = screen.top % tile.height - tile.height; y < screen.height; y += tile.height)
        for (int32_t x = screen.left; x < screen.width; x += tile.width)
            paint_raster(&screen, &tile, x, y, WHITE_LIGHT, FULL_OPACITY);
    raster_free(&tile);
}

static bool make_bare_room(const void *recipe, Raster *raster)
{
    const BareRoom *room = recipe;
    if (!raster_new(raster, room->surface->width, room->surface->height))
        return false;
    const Surface surface = surface_on(raster, *room->surface);
    const SkinImage backdrop = skin_decor(surface.skin, whereabouts_of(room->scene)).backdrop;
    if (backdrop.frames.pixels) {
        paint_backdrop(&surface, &backdrop);
        keep_from_light(raster);
    }
    paint_ground(&surface, room->scene);
    return true;
}

static uint64_t bare_room_key(const Surface *surface, const Scene *scene)
{
    SearchKey key = EMPTY_KEY;
    KEY_ADD_BYTES(&key, ((const int32_t[]){surface->width, surface->height, surface->scale,
                                           surface->left, surface->top, (int32_t)scene->room}));
    KEY_ADD_BYTES(&key, surface->palette);
    KEY_ADD_EACH(&key, (uint8_t)scene->setting, (uint8_t)ground_of(scene), scene->hue, scene->lit);
    key_add(&key, skin_fingerprint(surface->skin));
    key_add_bytes(&key, scene->floors, scene->floor_count * sizeof *scene->floors);
    key_add_bytes(&key, scene->strokes, scene->stroke_count * sizeof *scene->strokes);
    key_add_bytes(&key, scene->corners, scene->corner_count * sizeof *scene->corners);
    for (const Figure *post = scene->figures; post < scene->figures + scene->figure_count; post++)
        if (post->role == ROLE_DOOR && scene->setting == SETTING_ISOMETRIC)
            KEY_ADD_BYTES(&key, post->at);
    return key_value(&key);
}

int32_t room_slide(const RoomShot *shot, int32_t scale)
{
    const Scene *scene = shot->scene;
    const Surface plain = {.scale = scale};
    int32_t top = HEADROOM * scale;
    for (uint32_t i = 0; i < scene->figure_count && scene->setting == SETTING_ISOMETRIC; i++) {
        const Figure *figure = &scene->figures[i];
        const Locus at = shot->positions[i];
        if (figure->role == ROLE_HERO)
            top = smaller(top, pixel_from(project_dot(&plain, at.x, at.y, at.z).y) +
                                   (figure->bottom - figure_height(figure)) * scale);
    }
    return smaller(HEADROOM * scale - top, FURTHEST_SLIDE * scale);
}

/* The bare room is made with all that a slide may bring into view. */
static Raster bare_room_after(const Surface *surface, const Scene *scene, int32_t slide)
{
    const int32_t above = scene->setting == SETTING_ISOMETRIC ? FURTHEST_SLIDE * surface->scale : 0;
    Surface tall = *surface;
    tall.top += above;
    tall.height += above;
    Raster bare = *cached_raster(surface->cache, bare_room_key(&tall, scene), make_bare_room,
                                 &(BareRoom){&tall, scene});
    if (bare.pixels)
        bare = (Raster){bare.width, surface->height, raster_row(&bare, above - slide)};
    return bare;
}

void paint_room(const Surface *surface, const RoomShot *shot)
{
    if (!has_room(shot->scene)) {
        paint_all(surface, 0);
        if (shot->scene->setting == SETTING_SHAFT)
            paint_shaft(surface, shot->scene, shot->now);
        return;
    }
    PaintCache spare = {0};
    const Surface cached = with_cache(*surface, &spare);
    const int32_t slide = room_slide(shot, surface->scale);
    Surface slid = cached;
    slid.top += slide;
    RoomLight light = light_room(&slid, shot);
    const Raster bare = bare_room_after(&cached, shot->scene, slide);
    paint_lit_ground(&slid, &light, &bare);
    paint_figures(&slid, shot, &light);
    raster_free(&light.map);
    paint_cache_free(&spare);
}

void paint_room_over(const Surface *surface, const RoomShot *shot)
{
    PaintCache spare = {0};
    const int32_t scale = surface->scale;
    const Surface near = with_cache(surface_within(surface, surface->left - OVERHANG * scale,
                                                   surface->top - OVERHANG * scale,
                                                   (SCREEN_WIDTH + 2 * OVERHANG) * scale,
                                                   (SCREEN_HEIGHT + 2 * OVERHANG) * scale),
                                    &spare);
    Raster bare;
    if (!has_room(shot->scene) || !raster_new(&bare, near.width, near.height))
        return;
    for (int32_t y = 0; y < near.height; y++)
        memcpy(raster_row(&bare, y), surface_row(&near, y), (size_t)near.width * sizeof(uint32_t));
    keep_from_light(&bare);
    const Surface on_bare = surface_on(&bare, near);
    paint_ground(&on_bare, shot->scene);
    RoomLight light = light_room(&near, shot);
    paint_lit_ground(&near, &light, &bare);
    paint_figures(&near, shot, &light);
    raster_free(&bare);
    raster_free(&light.map);
    paint_cache_free(&spare);
}

void paint_room_figures(const Surface *surface, const RoomShot *shot)
{
    PaintCache spare = {0};
    const Surface cached = with_cache(*surface, &spare);
    if (has_room(shot->scene))
        paint_figures(&cached, shot, &(RoomLight){.shot = shot});
    paint_cache_free(&spare);
}
