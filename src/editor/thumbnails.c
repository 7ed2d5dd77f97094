#include "editor/thumbnails.h"

#include <math.h>

#include "core/key.h"

enum { MADE_IN_A_PAINTING = 6 };

void thumbnails_begin(Thumbnails *thumbnails, const Editor *editor)
{
    const World *world = editor_world(editor);
    thumbnails->made = 0;
    if (thumbnails->gallery_key && thumbnails->revision == editor->view->revision)
        return;
    SearchKey key = EMPTY_KEY;
    KEY_ADD_BYTES(&key, *world->rules->gallery(world->data));
    thumbnails->gallery_key = key_value(&key);
    thumbnails->revision = editor->view->revision;
}

static uint64_t key_of_scene(const Surface *surface, const Scene *scene, uint64_t rest)
{
    SearchKey key = EMPTY_KEY;
    key_add(&key, rest);
    key_add(&key, skin_fingerprint(surface->skin) + scene->hue);
    KEY_ADD_BYTES(&key, surface->palette);
    KEY_ADD_BYTES(&key, scene->floors[0]);
    key_add_bytes(&key, scene->strokes, scene->stroke_count * sizeof(Stroke));
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count;
         figure++) {
        KEY_ADD_BYTES(&key, figure->at);
        KEY_ADD_BYTES(&key, ((const int32_t[]){figure->picture_id, figure->flips, figure->hue,
                                               figure->left, figure->bottom}));
    }
    return key_value(&key);
}

/* What the room leaves black is clear. */
static void make_thumbnail(Surface like, const Scene *scene, Box shown, int32_t width,
                           Raster *raster)
{
    like.scale = width > shown.width ? 2 : 1;
    like.left = -shown.x * like.scale;
    like.top = -shown.y * like.scale;
    Raster whole;
    raster_free(raster);
    if (!raster_new(&whole, shown.width * like.scale, shown.height * like.scale))
        return;
    const Surface surface = surface_on(&whole, like);
    Locus positions[MAX_FIGURES];
    for (uint32_t i = 0; i < scene->figure_count; i++)
        positions[i] = position_of(scene->figures[i].at);
    paint_room_over(&surface, &(RoomShot){scene, positions, .less_flashing = true});
    for (uint32_t *pixel = whole.pixels; pixel < raster_row(&whole, whole.height); pixel++)
        *pixel = *pixel & WHITE_LIGHT ? *pixel | OPAQUE_BLACK : 0;
    raster_resize(&whole, width, larger(width * shown.height / shown.width, 1), raster);
    raster_free(&whole);
}

void paint_thumbnail(Thumbnails *thumbnails, Editor *editor, const Surface *surface, uint32_t room,
                     Box shown, int32_t width, Dot middle)
{
    const World *world = editor_world(editor);
    Raster *raster = &thumbnails->rasters[room];
    if (fabsf(2 * middle.x - (float)surface->width) > (float)(surface->width + width) ||
        fabsf(2 * middle.y - (float)surface->height) > (float)(surface->height + width)) {
        raster_free(raster);
        return;
    }
    world->rules->room_scene(world->data, &editor->game.state, room, &editor->scene);
    editor->scene.dark = false;
    const uint64_t key =
        key_of_scene(surface, &editor->scene, thumbnails->gallery_key + (uint64_t)width);
    if ((key != thumbnails->keys[room] || !raster->pixels) &&
        thumbnails->made++ < MADE_IN_A_PAINTING) {
        make_thumbnail(*surface, &editor->scene, shown, width, raster);
        thumbnails->keys[room] = key;
    }
    editor->stale |= thumbnails->made > MADE_IN_A_PAINTING;
    if (raster->pixels)
        paint_raster(surface, raster, pixel_from(middle.x) - raster->width / 2,
                     pixel_from(middle.y) - raster->height / 2, WHITE_LIGHT, FULL_OPACITY);
}

void thumbnails_free(Thumbnails *thumbnails)
{
    for (size_t i = 0; i < MAX_GRAPH_ROOMS; i++)
        raster_free(&thumbnails->rasters[i]);
}
