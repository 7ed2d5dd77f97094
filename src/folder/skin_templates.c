#include "folder/skin_templates.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/hooks.h"
#include "files/png_file.h"
#include "folder/skin_files.h"
#include "view/hues.h"
#include "view/paint_cache.h"
#include "view/room_parts.h"
#include "view/smoothing.h"

static const char COMMENTED_YAML[] =
    "# A skin gives the enhanced view full-colour pictures, floors, walls and lights.\n"
    "# It changes no rule, and what it lacks is drawn as before.\n"
    "#\n"
    "# _templates/ has every picture at 4 times its size. To repaint one, move it up to\n"
    "# this folder and paint over it. `flipscreen check` tells if a file has no use.\n"
    "# To try a line below, remove its #.\n"
    "skin: 1\n"
    "\n"
    "#title: My skin\n"
    "#author: My name\n"
    "#licence: CC-BY-4.0\n"
    "\n"
    "## For all rooms. Add tiles.png, seen from above, and bricks.png, seen square on.\n"
    "#floor: tiles\n"
    "#walls: bricks\n"
    "#light: \"b0b0d0\"\n"
    "\n"
    "## For some rooms, named by `rooms`, `styles` or `shapes`.\n"
    "#areas:\n"
    "#  gloom: {rooms: [%s], light: \"606080\"}\n"
    "\n"
    "## What each kind of thing shines with.\n"
    "#lights:\n"
    "#  %s: {colour: ffc080, radius: 40, flicker: 20}\n";

/* How each picture is shown: by the first figure that was seen with it. */
typedef struct {
    Figure figures[MAX_PICTURES]; /* without a picture if there is none */
    Scene scene;
    Game game;
    PaintCache cache;
} Sightings;

static void note_figures(Sightings *seen, const Figure *figures, size_t count)
{
    for (const Figure *figure = figures; figure < figures + count; figure++)
        if (!seen->figures[figure->picture_id].picture)
            seen->figures[figure->picture_id] = *figure;
}

/* In the rooms as a game begins, and else in the manual, which has what comes only later. */
static void look_round(Sightings *seen, const World *world)
{
    const AtlasHooks *hooks = atlas_hooks(world->rules);
    for (uint32_t room = 0; room < world_room_count(world); room++) {
        world->rules->room_scene(world->data, &seen->game.state, room, &seen->scene);
        note_figures(seen, seen->scene.figures, seen->scene.figure_count);
    }
    KindSet all;
    memset(all, UINT8_MAX, sizeof all);
    for (size_t kind = 0; hooks && hooks->describe && kind < SCENE_KINDS; kind++) {
        ManualEntry entry = {0};
        if (*world->rules->kind_name(world->data, (uint8_t)kind) &&
            hooks->describe(world->data, (uint8_t)kind, all, &entry))
            note_figures(seen, entry.parts, entry.part_count);
    }
}

/* One that was not seen is like the one whose name begins most like its own, such as a frame's. */
static Figure figure_for(const Sightings *seen, const Gallery *gallery, PictureId id)
{
    const Picture *picture = &gallery->pictures[id];
    Figure figure = {.role = ROLE_ITEM, .hue = WHITE};
    size_t longest = 2;
    for (const Figure *other = seen->figures; other <= seen->figures + gallery->count; other++) {
        size_t same = 0;
        while (other->picture && picture->name[same] &&
               other->picture->name[same] == picture->name[same])
            same++;
        if (same > longest || other->picture == picture) {
            longest = other->picture == picture ? NAME_SIZE : same;
            figure = *other;
        }
    }
    figure.cells = figure.picture == picture ? figure.cells : NULL;
    figure.picture = picture;
    figure.picture_id = id;
    figure.bits = gallery_bits(gallery, picture);
    figure.flips = figure.sunk = 0;
    figure.ghostly = false;
    return figure;
}

/* What is too wide for a figure belongs to a page, and is white. */
static bool enlarge_plainly(const void *any, Raster *raster)
{
    const Figure *figure = any;
    Raster small;
    if (!raster_new(&small, 8 * figure->picture->columns, figure->picture->height))
        return false;
    for (int32_t i = 0; i < small.width * small.height; i++)
        small.pixels[i] = figure->bits[i / 8] & 0x80 >> i % 8 ? OPAQUE_BLACK | WHITE_LIGHT : 0;
    const bool made = raster_enlarge(&small, MAX_DENSITY, true, raster);
    raster_free(&small);
    return made;
}

static Likeness paint_template(Sightings *seen, const World *world, const Figure *figure)
{
    if (figure->picture->columns > MAX_FIGURE_COLUMNS)
        return (Likeness){
            *cached_raster(&seen->cache, figure->picture_id, enlarge_plainly, figure)};
    const Surface surface = {
        .scale = MAX_DENSITY, .palette = *world_palette(world), .cache = &seen->cache};
    const Shading shading = seen->scene.setting == SETTING_ISOMETRIC
                                ? isometric_shading(figure, false)
                                : overhead_shading(figure, false);
    return likeness_of(&surface, figure, &(Appearance){shading});
}

static void unmultiply(uint32_t pixel, uint8_t rgba[4])
{
    rgba[3] = (uint8_t)(pixel >> 24);
    for (size_t i = 0; rgba[3] && i < 3; i++)
        rgba[i] =
            (uint8_t)smaller((uint8_t)(pixel >> (16 - 8 * i)) * UINT8_MAX / rgba[3], UINT8_MAX);
}

static bool add_skin_file(FileSet *files, const char *name, const void *data, size_t size,
                          Error *error)
{
    char path[PATH_SIZE];
    return format_path(path, error, "%s%s", SKIN_FOLDER, name) &&
           file_set_add(files, path, data, size, error);
}

static bool add_template(FileSet *files, const Picture *picture, Likeness likeness, Error *error)
{
    RgbaImage image = {MAX_DENSITY * 8U * picture->columns, MAX_DENSITY * (uint32_t)picture->height,
                       NULL};
    image.rgba = likeness.raster.pixels ? calloc((size_t)image.width * image.height, 4) : NULL;
    if (!image.rgba)
        return refuse(error, "out of memory");
    for (size_t y = 0; y < image.height; y++)
        for (size_t x = 0; x < image.width; x++)
            unmultiply(raster_row(&likeness.raster,
                                  (int32_t)y - likeness.down)[(int32_t)x - likeness.right],
                       image.rgba + 4 * (y * image.width + x));
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "_templates/%s.png", picture->name);
    Bytes png;
    const bool done =
        encode_png(&image, &png, error) && add_skin_file(files, name, png.data, png.size, error);
    free(png.data);
    free(image.rgba);
    return done;
}

static bool add_own_skin(FileSet *files, const World *world, const char *kind, Error *error)
{
    FileSet own = {0};
    bool going = unpack_skin_files(&own, world_packed_skin(world), world->skin_size, error);
    for (size_t i = 0; going && i < own.count; i++)
        going = add_skin_file(files, own.list[i].name, own.list[i].data, own.list[i].size, error);
    file_set_free(&own);
    char yaml[sizeof COMMENTED_YAML + 2 * NAME_SIZE];
    (void)snprintf(yaml, sizeof yaml, COMMENTED_YAML, world_room_name(world, 0), kind);
    return going &&
           (world->skin_size || add_skin_file(files, SKIN_YAML, yaml, strlen(yaml), error));
}

bool add_skin_templates(FileSet *files, const World *world, Error *error)
{
    const Gallery *gallery = world->rules->gallery(world->data);
    Sightings *seen = calloc(1, sizeof *seen);
    if (!seen)
        return refuse(error, "out of memory");
    bool going = game_start(&seen->game, world, &(StartOptions){0}, error);
    if (going)
        look_round(seen, world);
    const char *kind = ""; /* to show a light on */
    for (PictureId id = 1; going && id <= gallery->count; id++) {
        const Figure figure = figure_for(seen, gallery, id);
        if (!*kind || figure.role == ROLE_HAZARD)
            kind = world->rules->kind_name(world->data, figure.kind);
        if (figure.picture->columns && figure.picture->height)
            going =
                add_template(files, figure.picture, paint_template(seen, world, &figure), error);
    }
    paint_cache_free(&seen->cache);
    free(seen);
    return going && add_own_skin(files, world, kind, error);
}
