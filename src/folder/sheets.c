#include "folder/sheets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/draw.h"
#include "folder/cuts.h"
#include "folder/legibility.h"

enum { MAX_SHEET_PIXELS = 2 * MAX_IMAGE_SIDE * MAX_IMAGE_SIDE };

static const Key cut_keys[] = {
    {"x", AS_NUMBER, AT(Cut, x), FROM(0, MAX_IMAGE_SIDE)},
    {"y", AS_NUMBER, AT(Cut, y), FROM(0, MAX_IMAGE_SIDE)},
    {"width", AS_NUMBER, AT(Cut, width), FROM(1, MAX_IMAGE_SIDE)},
    {"height", AS_NUMBER, AT(Cut, height), FROM(1, MAX_IMAGE_SIDE)},
    END_OF_KEYS,
};

typedef struct {
    Cut first;
    uint8_t gap;
} Strip;

static const Key strip_keys[] = {
    {"at", AS_TUPLE, AT(Strip, first), .keys = cut_keys, .needed = true},
    {"frames", AS_NUMBER, AT(Strip, first.frames), FROM(1, MAX_FRAMES)},
    {"gap", AS_NUMBER, AT(Strip, gap), FROM(0, 255)},
    END_OF_KEYS,
};

Sheets *sheets_new(void)
{
    return calloc(1, sizeof(Sheets));
}

void sheets_free(Sheets *sheets)
{
    for (size_t i = 0; sheets && i < sheets->source_count; i++) {
        free(sheets->sources[i].sheet.pixels);
        free(sheets->sources[i].palette);
    }
    if (sheets)
        sheets_free(sheets->game);
    free(sheets);
}

static int32_t longest_name(const Sheets *sheets)
{
    return (sheets->in_colour ? CUT_NAME_SIZE : NAME_SIZE) - 1;
}

/* Cuts from `first_own` on are those of the same world, which must not share a name. */
static void add_cut(Reader *reader, Cut cut, size_t first_own)
{
    Sheets *sheets = reader->sheets;
    if (sheets->cut_count == MAX_CUTS) {
        complain(reader, cut.at, "more than the limit of %d pictures", MAX_CUTS);
        return;
    }
    const int32_t earlier = find_name(cut_names(sheets), cut.name);
    if (earlier < 0)
        sheets->cuts[sheets->cut_count++] = cut;
    else if ((size_t)earlier >= first_own && cut.width)
        complain(reader, cut.at, "there is already a picture '%s', at %s:%u; rename one of them",
                 cut.name, sheets->cuts[earlier].at.file, sheets->cuts[earlier].at.line);
    else if (!sheets->layers)
        remark(reader, A_WARNING, cut.at,
               "this file is not used, since the picture '%s' is taken from %s:%u; remove or "
               "rename one of them",
               cut.name, sheets->cuts[earlier].at.file, sheets->cuts[earlier].at.line);
}

static void add_strip(Reader *reader, Node *entry, SheetFile *source, size_t first_own)
{
    Strip strip = {.first = {.at = entry->key->at, .source = source, .frames = 1}};
    const char *name = entry->key->text;
    const int32_t longest = longest_name(reader->sheets);
    if (!check_own_name(reader, entry, longest) ||
        !(entry->type == NODE_MAP ? read_keys(reader, entry, strip_keys, &strip)
                                  : read_key(reader, entry, strip_keys, &strip)))
        return;
    Cut cut = strip.first;
    const int stem = (int)strcspn(name, reader->sheets->in_colour ? "@" : "");
    for (int32_t frame = 1; frame <= cut.frames; frame++) {
        if (snprintf(cut.name, sizeof cut.name, cut.frames > 1 ? "%.*s-%d%s" : "%.*s",
                     cut.frames > 1 ? stem : longest, name, frame, name + stem) > longest) {
            complain(reader, cut.at, "'%s' leaves no room for a frame's number; shorten it", name);
            return;
        }
        add_cut(reader, cut, first_own);
        cut.x = (uint16_t)(cut.x + cut.width + strip.gap);
    }
}

static void add_whole_file(Reader *reader, SheetFile *source, size_t first_own)
{
    const char *name = path_name(source->file->name);
    Cut cut = {.at = {source->file->name, 1, 1}, .source = source};
    if (snprintf(cut.name, sizeof cut.name, "%.*s", (int)(strlen(name) - strlen(".png")), name) <=
        longest_name(reader->sheets))
        add_cut(reader, cut, first_own);
    else
        remark(reader, A_WARNING, cut.at,
               "this file is not used, since a picture's name is at most %d letters; shorten it",
               longest_name(reader->sheets));
}

static int32_t read_file_name(Reader *reader, const Node *node, Names names)
{
    const int32_t respelt = find_name(names, node->text) < 0 ? find_respelt(names, node->text) : -1;
    return respelt < 0 ? read_name(reader, node, names) : respelt;
}

void sheets_add(Reader *reader, const FileSet *files, const Node *section)
{
    Sheets *sheets = reader->sheets;
    const size_t first_own = sheets->cut_count;
    SheetFile *sources = sheets->sources + sheets->source_count;
    const char *names[MAX_WORLD_FILES + 1] = {0};
    bool is_cut[MAX_WORLD_FILES] = {0};
    size_t count = 0;
    for (size_t i = 0; i < files->count && count < MAX_WORLD_FILES; i++) {
        if (is_png(files->list[i].name) && is_read(&files->list[i]) &&
            sheets->source_count < MAX_CUTS) {
            sheets->sources[sheets->source_count++].file = &files->list[i];
            names[count++] = files->list[i].name;
        }
    }
    for (const Node *sheet = entries_of(reader, section); sheet; sheet = sheet->next) {
        const int32_t index = read_file_name(reader, sheet->key, names_of_words("PNG file", names));
        if (index < 0)
            continue;
        is_cut[index] = true;
        if (!sheet->first)
            remark(reader, A_WARNING, sheet->key->at,
                   "nothing is cut from %s; list its pictures here, or remove this line",
                   names[index]);
        for (Node *entry = entries_of(reader, sheet); entry; entry = entry->next)
            add_strip(reader, entry, &sources[index], first_own);
    }
    for (size_t i = 0; i < count; i++)
        if (!is_cut[i])
            add_whole_file(reader, &sources[i], first_own);
    if (!sheets->layers++)
        sheets->own_cuts = sheets->cut_count;
}

static bool unpack_colours(SheetFile *source, size_t most_pixels, Error *error)
{
    RgbaImage image;
    source->palette = malloc(sizeof *source->palette);
    if (!source->palette)
        return refuse(error, "out of memory");
    if (!decode_png_and_palette(source->file->data, source->file->size, most_pixels, &image,
                                source->palette, error))
        return false;
    source->sheet = (Sheet){image.width, image.height, image.rgba};
    return true;
}

static void unpack_sheet(Reader *reader, SheetFile *source)
{
    const Position at = {source->file->name, 1, 1};
    Sheet *sheet = &source->sheet;
    Error error;
    const size_t most_pixels = MAX_SHEET_PIXELS - reader->sheets->pixels;
    if (!(reader->sheets->in_colour ? unpack_colours(source, most_pixels, &error)
                                    : sheet_decode(sheet, source->file, most_pixels, &error)))
        complain(reader, at, "%s", error.text);
    else if (*error.text)
        remark(reader, A_WARNING, at, "%s", error.text);
    reader->sheets->pixels += (size_t)sheet->width * sheet->height;
    source->tried = true;
}

static bool open_under(Reader *reader, const Cut *cut)
{
    const Cut *under = cut->under;
    return open_cut(reader, cut->under) &&
           ((cut->width == under->width && cut->height == under->height) ||
            complain(reader, cut->at,
                     "a change to '%s' must have its size, %d by %d pixels; or move it out of %s "
                     "to replace the picture",
                     cut->name, under->width, under->height, CHANGES_FOLDER));
}

bool open_cut(Reader *reader, Cut *cut)
{
    SheetFile *source = cut->source;
    const Sheet *sheet = &source->sheet;
    cut->used = true;
    if (!source->tried)
        unpack_sheet(reader, source);
    if (!sheet->pixels)
        return false;
    if (!cut->width) {
        cut->width = (uint16_t)sheet->width;
        cut->height = (uint16_t)sheet->height;
    }
    if (cut->under && !open_under(reader, cut))
        return false;
    return (cut->x + cut->width <= sheet->width && cut->y + cut->height <= sheet->height) ||
           complain(reader, cut->at, "'%s' reaches past the edge of %s, which is %u by %u pixels",
                    cut->name, source->file->name, sheet->width, sheet->height);
}

uint8_t cut_pixel(const Cut *cut, size_t x, size_t y)
{
    const Sheet *sheet = &cut->source->sheet;
    const uint8_t pixel = sheet->pixels[(cut->y + y) * sheet->width + cut->x + x];
    if (cut->under && !pixel)
        return cut_pixel(cut->under, x, y);
    return cut->under && pixel & PIXEL_RUBBER ? 0 : pixel & (PIXEL_INK | PIXEL_MASK);
}

/* A picture that is narrower than its columns stands in the middle of them. */
static void copy_plane(const Cut *cut, size_t columns, uint8_t which, uint8_t *plane)
{
    const size_t margin = (8 * columns - cut->width) / 2;
    for (size_t y = 0; y < cut->height; y++)
        for (size_t x = margin; x < margin + cut->width; x++)
            plane[y * columns + x / 8] |=
                (uint8_t)(((cut_pixel(cut, x - margin, y) & which) != 0) << (7 - x % 8));
}

static PictureId picture_of(Reader *reader, Cut *cut, const char *name, uint8_t fewest_columns)
{
    const bool masked = reader->lexicon.masked;
    const bool tried = cut->tried;
    cut->tried = true;
    if (tried || !open_cut(reader, cut))
        return cut->id;
    const int32_t widest = masked ? 8 * MAX_SPRITE_COLUMNS : SCREEN_WIDTH;
    if (cut->width > widest || cut->height > SCREEN_HEIGHT) {
        complain(reader, cut->at, "'%s' is larger than %d by %d pixels; cut it into pieces",
                 cut->name, widest, SCREEN_HEIGHT);
        return 0;
    }
    const uint8_t columns = (uint8_t)larger((cut->width + 7) / 8, fewest_columns);
    uint8_t *bits =
        gallery_add(reader->lexicon.gallery, name, columns, (uint8_t)cut->height, masked, &cut->id);
    if (!bits) {
        complain(reader, cut->at, "with '%s', the world passes its limit of %d pictures or %d KiB",
                 cut->name, MAX_PICTURES - 1, GALLERY_BYTES / 1024);
        return 0;
    }
    copy_plane(cut, columns, PIXEL_INK, bits);
    if (masked)
        copy_plane(cut, columns, PIXEL_MASK, bits + (size_t)columns * cut->height);
    return cut->id;
}

static bool has_strict_series(const Reader *reader, const char *name)
{
    uint16_t found[MAX_FRAMES];
    return find_series(cut_names(reader->sheets), name, found) > 0;
}

/*
 * What stands in for a name that no picture or series has, not even in a base. It comes last, since
 * a world that finds its pictures without it must keep them, and so its id.
 */
static size_t find_stand_ins(Names names, const char *name, uint16_t found[MAX_FRAMES])
{
    const int32_t alone = find_respelt(names, name);
    if (alone < 0)
        return find_loose_series(names, name, found);
    found[0] = (uint16_t)alone;
    return 1;
}

bool has_pictures(const Reader *reader, const char *name)
{
    uint16_t found[MAX_FRAMES];
    return has_strict_series(reader, name) ||
           find_stand_ins(cut_names(reader->sheets), name, found);
}

bool has_pictures_named_for(const Reader *reader, const char *name)
{
    const Sheets *sheets = reader->sheets;
    bool any = has_pictures(reader, name);
    for (const Cut *cut = sheets->cuts; cut < sheets->cuts + sheets->cut_count; cut++) {
        const char *rest = after_name(cut->name, name);
        any |= rest && plain_letter(*rest) == '-';
    }
    return any;
}

bool has_view(const Reader *reader, const char *view, const char *stem)
{
    return has_strict_series(reader, stem) ? has_strict_series(reader, view)
                                           : has_pictures(reader, view);
}

PictureId read_picture(Reader *reader, const Node *node)
{
    const int32_t index = read_file_name(reader, node, cut_names(reader->sheets));
    Cut *cut = index < 0 ? NULL : &reader->sheets->cuts[index];
    return cut ? picture_of(reader, cut, cut->name, 0) : 0;
}

bool find_frames(Reader *reader, const char *name, Position at, uint8_t columns, Frames *frames)
{
    const Names names = cut_names(reader->sheets);
    uint16_t found[MAX_FRAMES];
    const size_t strict = find_series(names, name, found);
    const size_t count = strict ? strict : find_stand_ins(names, name, found);
    if (!count)
        return complain_of_name(reader, &(Node){.at = at, .text = name}, names);
    if (frames->count + count > MAX_FRAMES)
        return complain(reader, at, "more than the limit of %d frames", MAX_FRAMES);
    for (size_t i = 0; i < count; i++) {
        Cut *cut = &reader->sheets->cuts[found[i]];
        /* The world is the same as if a stand-in had been named in the usual way. */
        char usual[2 * NAME_SIZE];
        (void)snprintf(usual, sizeof usual,
                       frame_number(cut->name, name) < 0 ? "%.32s" : "%.32s-%zu", name, i + 1);
        frames->ids[frames->count++] = picture_of(reader, cut, strict ? cut->name : usual, columns);
    }
    return true;
}

bool read_frames(Reader *reader, Node *node, uint8_t columns, Frames *frames)
{
    const Node *word = words_of(&reader->tree, node);
    if (!word)
        return complain(reader, node->at, "a picture is missing here; name one");
    while (word && find_frames(reader, word->text, word->at, columns, frames))
        word = word->next;
    return !word;
}

bool read_font(Reader *reader, Font *font)
{
    enum { WIDTH = 8 * FONT_COLUMNS, HEIGHT = GLYPHS / FONT_COLUMNS * GLYPH_ROWS };
    const int32_t index = find_name(cut_names(reader->sheets), "font");
    Cut *cut = index < 0 ? NULL : &reader->sheets->cuts[index];
    if (!cut)
        return complain(reader, reader->origins.world,
                        "the world has no font; add a font.png or a base");
    if (!open_cut(reader, cut))
        return false;
    if (cut->width != WIDTH || cut->height != HEIGHT)
        return complain(reader, cut->at,
                        "a font is %d by %d pixels: ASCII from the space, %d to a row", WIDTH,
                        HEIGHT, FONT_COLUMNS);
    uint8_t plane[HEIGHT][FONT_COLUMNS] = {0};
    copy_plane(cut, FONT_COLUMNS, PIXEL_INK, (uint8_t *)plane);
    for (size_t glyph = 0; glyph < GLYPHS; glyph++)
        for (size_t row = 0; row < GLYPH_ROWS; row++)
            font->rows[glyph * GLYPH_ROWS + row] =
                plane[glyph / FONT_COLUMNS * GLYPH_ROWS + row][glyph % FONT_COLUMNS];
    remark_on_font(reader, font);
    return true;
}
