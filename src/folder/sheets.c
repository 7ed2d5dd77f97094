#include "folder/sheets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/draw.h"
#include "folder/image.h"

enum { MAX_CUTS = 4096, MAX_SHEET_PIXELS = 2 * MAX_IMAGE_SIDE * MAX_IMAGE_SIDE };

/* A file is unpacked only once a picture is wanted from it. */
typedef struct {
    const WorldFile *file;
    bool tried;
    Sheet sheet;
} Source;

typedef struct {
    char name[NAME_SIZE];
    Position at;
    Source *source;
    uint16_t x, y, width, height; /* a width of 0 takes the whole sheet */
    uint8_t frames;
    bool tried;
    PictureId id;
} Cut;

struct Sheets {
    size_t source_count, cut_count, pixels;
    Source sources[MAX_CUTS];
    Cut cuts[MAX_CUTS];
};

static const Key cut_keys[] = {
    {"x", AS_NUMBER, AT(Cut, x), FROM(0, MAX_IMAGE_SIDE)},
    {"y", AS_NUMBER, AT(Cut, y), FROM(0, MAX_IMAGE_SIDE)},
    {"width", AS_NUMBER, AT(Cut, width), FROM(1, SCREEN_WIDTH)},
    {"height", AS_NUMBER, AT(Cut, height), FROM(1, SCREEN_HEIGHT)},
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
    for (size_t i = 0; sheets && i < sheets->source_count; i++)
        free(sheets->sources[i].sheet.pixels);
    free(sheets);
}

static Names cut_names(const Sheets *sheets)
{
    return NAMES_IN("picture", sheets->cuts, sheets->cut_count);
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
}

static void add_strip(Reader *reader, Node *entry, Source *source, size_t first_own)
{
    Strip strip = {.first = {.at = entry->key->at, .source = source, .frames = 1}};
    char name[NAME_SIZE];
    if (!read_own_name(reader, entry, name) ||
        !(entry->type == NODE_MAP ? read_keys(reader, entry, strip_keys, &strip)
                                  : read_key(reader, entry, strip_keys, &strip)))
        return;
    Cut cut = strip.first;
    for (int32_t frame = 1; frame <= cut.frames; frame++) {
        if (snprintf(cut.name, NAME_SIZE, cut.frames > 1 ? "%s-%d" : "%s", name, frame) >=
            NAME_SIZE) {
            complain(reader, cut.at, "'%s' leaves no room for a frame's number; shorten it", name);
            return;
        }
        add_cut(reader, cut, first_own);
        cut.x = (uint16_t)(cut.x + cut.width + strip.gap);
    }
}

static void add_whole_file(Reader *reader, Source *source, size_t first_own)
{
    const char *name = path_name(source->file->name);
    Cut cut = {.at = {source->file->name, 1, 1}, .source = source};
    if (snprintf(cut.name, NAME_SIZE, "%.*s", (int)(strlen(name) - strlen(".png")), name) <
        NAME_SIZE)
        add_cut(reader, cut, first_own);
}

void sheets_add(Reader *reader, const FileSet *files, const Node *section)
{
    Sheets *sheets = reader->sheets;
    const size_t first_own = sheets->cut_count;
    Source *sources = sheets->sources + sheets->source_count;
    const char *names[MAX_WORLD_FILES + 1] = {0};
    bool is_cut[MAX_WORLD_FILES] = {0};
    size_t count = 0;
    for (size_t i = 0; i < files->count && count < MAX_WORLD_FILES; i++) {
        if (is_png(files->list[i].name) && sheets->source_count < MAX_CUTS) {
            sheets->sources[sheets->source_count++].file = &files->list[i];
            names[count++] = files->list[i].name;
        }
    }
    for (const Node *sheet = entries_of(reader, section); sheet; sheet = sheet->next) {
        const int32_t index = read_name(reader, sheet->key, names_of_words("PNG file", names));
        if (index < 0)
            continue;
        is_cut[index] = true;
        for (Node *entry = entries_of(reader, sheet); entry; entry = entry->next)
            add_strip(reader, entry, &sources[index], first_own);
    }
    for (size_t i = 0; i < count; i++)
        if (!is_cut[i])
            add_whole_file(reader, &sources[i], first_own);
}

/* Unpacks the cut's sheet, and makes sure that the cut lies on it. */
static bool open_cut(Reader *reader, Cut *cut)
{
    Source *source = cut->source;
    Sheet *sheet = &source->sheet;
    Error error;
    if (!source->tried &&
        !sheet_decode(sheet, source->file, MAX_SHEET_PIXELS - reader->sheets->pixels, &error))
        complain(reader, (Position){source->file->name, 1, 1}, "%s", error.text);
    reader->sheets->pixels += source->tried ? 0 : (size_t)sheet->width * sheet->height;
    source->tried = true;
    if (!sheet->pixels)
        return false;
    if (!cut->width) {
        cut->width = (uint16_t)sheet->width;
        cut->height = (uint16_t)sheet->height;
    }
    return (cut->x + cut->width <= sheet->width && cut->y + cut->height <= sheet->height) ||
           complain(reader, cut->at, "'%s' reaches past the edge of %s, which is %u by %u pixels",
                    cut->name, source->file->name, sheet->width, sheet->height);
}

static uint8_t pixel_at(const Cut *cut, size_t x, size_t y)
{
    const Sheet *sheet = &cut->source->sheet;
    return sheet->pixels[(cut->y + y) * sheet->width + cut->x + x];
}

/* A picture that is narrower than its columns stands in the middle of them. */
static void copy_plane(const Cut *cut, size_t columns, uint8_t which, uint8_t *plane)
{
    const size_t margin = (8 * columns - cut->width) / 2;
    for (size_t y = 0; y < cut->height; y++)
        for (size_t x = margin; x < margin + cut->width; x++)
            if (pixel_at(cut, x - margin, y) & which)
                plane[y * columns + x / 8] |= (uint8_t)(0x80 >> x % 8);
}

static PictureId picture_of(Reader *reader, Cut *cut, uint8_t fewest_columns)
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
    uint8_t *bits = gallery_add(reader->lexicon.gallery, cut->name, columns, (uint8_t)cut->height,
                                masked, &cut->id);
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

bool has_pictures(const Reader *reader, const char *name)
{
    uint16_t found[MAX_FRAMES];
    return find_series(cut_names(reader->sheets), name, found) > 0;
}

PictureId read_picture(Reader *reader, const Node *node)
{
    const int32_t index = read_name(reader, node, cut_names(reader->sheets));
    return index < 0 ? 0 : picture_of(reader, &reader->sheets->cuts[index], 0);
}

bool find_frames(Reader *reader, const char *name, Position at, uint8_t columns, Frames *frames)
{
    uint16_t found[MAX_FRAMES];
    const size_t count = find_series(cut_names(reader->sheets), name, found);
    if (!count)
        return complain_of_name(reader, &(Node){.at = at, .text = name}, cut_names(reader->sheets));
    if (frames->count + count > MAX_FRAMES)
        return complain(reader, at, "more than the limit of %d frames", MAX_FRAMES);
    for (size_t i = 0; i < count; i++)
        frames->ids[frames->count++] = picture_of(reader, &reader->sheets->cuts[found[i]], columns);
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

void read_font(Reader *reader, Font *font)
{
    enum { WIDTH = 8 * FONT_COLUMNS, HEIGHT = GLYPHS / FONT_COLUMNS * GLYPH_ROWS };
    const int32_t index = find_name(cut_names(reader->sheets), "font");
    Cut *cut = index < 0 ? NULL : &reader->sheets->cuts[index];
    if (!cut) {
        complain(reader, reader->origins.world, "the world has no font; add a font.png or a base");
        return;
    }
    if (!open_cut(reader, cut))
        return;
    if (cut->width != WIDTH || cut->height != HEIGHT) {
        complain(reader, cut->at, "a font is %d by %d pixels: ASCII from the space, %d to a row",
                 WIDTH, HEIGHT, FONT_COLUMNS);
        return;
    }
    uint8_t plane[HEIGHT][FONT_COLUMNS] = {0};
    copy_plane(cut, FONT_COLUMNS, PIXEL_INK, (uint8_t *)plane);
    for (size_t glyph = 0; glyph < GLYPHS; glyph++)
        for (size_t row = 0; row < GLYPH_ROWS; row++)
            font->rows[glyph * GLYPH_ROWS + row] =
                plane[glyph / FONT_COLUMNS * GLYPH_ROWS + row][glyph % FONT_COLUMNS];
}
