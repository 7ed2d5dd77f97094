#include <stdlib.h>
#include <string.h>

#include "folder/folder.h"
#include "folder/hooks.h"
#include "folder/image.h"
#include "folder/sheets.h"
#include "game/catalogue.h"

enum { SHEET_WIDTH = 320, MARGIN = 2 /* round a picture: its frame, and a gap */ };

/* Pictures stand side by side on shelves. Returns the height of the whole. */
static uint32_t lay_out(const Gallery *gallery, uint32_t xs[MAX_PICTURES],
                        uint32_t ys[MAX_PICTURES])
{
    uint32_t x = 0;
    uint32_t shelf = 0;
    uint32_t bottom = 1;
    for (size_t id = 1; id <= gallery->count; id++) {
        const uint32_t width = 8U * gallery->pictures[id].columns + 2 * MARGIN;
        if (x + width > SHEET_WIDTH) {
            x = 0;
            shelf = bottom;
        }
        xs[id] = x + MARGIN;
        ys[id] = shelf + MARGIN;
        x += width;
        bottom = (uint32_t)larger((int32_t)bottom,
                                  (int32_t)shelf + gallery->pictures[id].height + 2 * MARGIN);
    }
    return bottom;
}

static uint8_t bit_at(const uint8_t *plane, size_t columns, size_t x, size_t y)
{
    return plane[y * columns + x / 8] >> (7 - x % 8) & 1;
}

static void paste(const Gallery *gallery, const Picture *picture, uint8_t *corner)
{
    const uint8_t *ink = gallery_bits(gallery, picture);
    const uint8_t *mask = ink + (size_t)picture->columns * picture->height;
    const size_t width = 8UL * picture->columns;
    for (ptrdiff_t y = -1; y <= picture->height; y++)
        memset(corner + y * SHEET_WIDTH - 1, PIXEL_GUIDE, width + 2);
    for (size_t y = 0; y < picture->height; y++)
        for (size_t x = 0; x < width; x++)
            corner[y * SHEET_WIDTH + x] =
                bit_at(ink, picture->columns, x, y) |
                (!picture->masked || bit_at(mask, picture->columns, x, y) ? PIXEL_MASK : 0);
}

static void write_font(Writer *writer, const Font *font)
{
    enum { WIDTH = 8 * FONT_COLUMNS, HEIGHT = GLYPHS / FONT_COLUMNS * GLYPH_ROWS };
    uint8_t pixels[WIDTH * HEIGHT];
    for (size_t y = 0; y < HEIGHT; y++)
        for (size_t x = 0; x < WIDTH; x++)
            pixels[y * WIDTH + x] =
                PIXEL_MASK |
                bit_at(font->rows + (y / 8 * FONT_COLUMNS + x / 8) * GLYPH_ROWS, 1, x % 8, y % 8);
    writer->failed |=
        !sheet_encode(&(Sheet){WIDTH, HEIGHT, pixels}, "font.png", writer->files, writer->error);
}

void write_sheets(Writer *writer, const Font *font)
{
    static const char SHEET[] = "sprites.png";
    const Gallery *gallery = writer->lexicon.gallery;
    uint32_t xs[MAX_PICTURES] = {0};
    uint32_t ys[MAX_PICTURES] = {0};
    Sheet sheet = {.width = SHEET_WIDTH, .height = lay_out(gallery, xs, ys)};
    sheet.pixels = calloc(sheet.width, sheet.height);
    if (!sheet.pixels) {
        writer->failed = !refuse(writer->error, "out of memory");
        return;
    }
    next_file(writer, "pictures.yaml");
    emit(writer, "# Where each picture is on its sheet: [x, y, width, height].");
    begin_section(writer, "pictures");
    begin_section(writer, SHEET);
    for (size_t id = 1; id <= gallery->count; id++) {
        const Picture *picture = &gallery->pictures[id];
        paste(gallery, picture, sheet.pixels + (size_t)ys[id] * SHEET_WIDTH + xs[id]);
        put_key(writer, picture->name);
        emit(writer, " [%u, %u, %d, %d]", xs[id], ys[id], 8 * picture->columns, picture->height);
    }
    writer->failed |= !sheet_encode(&sheet, SHEET, writer->files, writer->error);
    free(sheet.pixels);
    write_font(writer, font);
}

static bool loads_the_same(const World *world, const FileSet *files, Error *error)
{
    World *again = folder_load_or_refuse(files, NULL, "", error);
    bool same = again && again->id == world->id;
    if (again && !same) {
        const uint8_t *bytes = (const uint8_t *)world->data;
        size_t offset = 0;
        while (bytes[offset] == ((const uint8_t *)again->data)[offset])
            offset++;
        char name[128];
        fields_name(world->rules->world_fields, offset, name, sizeof name);
        refuse(error, "%s would change", name);
    }
    free(again);
    return same ||
           refuse_at(error, "this game has been modified in a way that a folder cannot hold");
}

static void write_room_titles(Writer *writer, const World *world)
{
    bool begun = false;
    for (uint32_t room = 0; room < world_room_count(world); room++) {
        if (!*world->room_titles[room])
            continue;
        if (!begun) {
            next_file(writer, "titles.yaml");
            begin_section(writer, "room-titles");
        }
        begun = true;
        write_key(writer, &(Key){world_room_name(world, room), AS_TEXT, .size = ROOM_TITLE_SIZE},
                  world->room_titles[room], NULL);
    }
}

bool folder_extract(const World *world, FileSet *files, Error *error)
{
    const FormatHooks *format = format_hooks(world->rules);
    if (!format || !format->write)
        return refuse_lacking(world->rules, "writer of folders", error);
    Writer writer = {.files = files, .error = error};
    next_file(&writer, WORLD_YAML);
    emit(&writer, "# Extracted from your own copy, and for your own use: do not pass it on.\n"
                  "# To share your changes, make a mod of them with `flipscreen mod`.");
    put_key(&writer, "flipscreen");
    emit(&writer, " %d", FOLDER_VERSION);
    put_key(&writer, "rules");
    emit(&writer, " %s", world->rules->name);
    write_keys(&writer, about_keys, world_about(world), NULL);
    format->write(&writer, world->data);
    write_room_titles(&writer, world);
    next_file(&writer, NULL);
    return !writer.failed && loads_the_same(world, files, error);
}
