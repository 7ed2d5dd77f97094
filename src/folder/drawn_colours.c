#include "folder/drawn_colours.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/cuts.h"

/* A pixel is one of twelve colours round the wheel, or pale, or else dark or clear. */
enum {
    WHEEL = 12,
    PALE = WHEEL,
    COLOURLESS,
    LEAST_CHROMA = 48,
    BRIGHT_LEVEL = 128,
    DARK_LEVEL = 32
};

/* A colour counts if one pixel in so many has it. */
enum { RAREST = 32 };

static int32_t brightest_of(const uint8_t rgba[4])
{
    return larger(rgba[0], larger(rgba[1], rgba[2]));
}

static size_t colour_of(const uint8_t rgba[4])
{
    if (rgba[3] < BRIGHT_LEVEL)
        return COLOURLESS;
    if (brightest_of(rgba) - smaller(rgba[0], smaller(rgba[1], rgba[2])) < LEAST_CHROMA)
        return brightest_of(rgba) < BRIGHT_LEVEL ? COLOURLESS : PALE;
    const double angle = atan2(sqrt(3) * (rgba[1] - rgba[2]), 2 * rgba[0] - rgba[1] - rgba[2]);
    return (size_t)(lround(angle / M_PI * WHEEL / 2) + WHEEL) % WHEEL;
}

static const uint8_t *rgba_at(const Cut *cut, const Sheet *sheet, size_t pixel)
{
    return sheet->pixels +
           4 * ((cut->y + pixel / cut->width) * sheet->width + cut->x + pixel % cut->width);
}

/* One colour is only the ink that the maker chose, and a kind may want another. */
static bool has_several_colours(const Cut *cut, const Sheet *sheet)
{
    size_t counts[COLOURLESS + 1] = {0};
    const size_t area = (size_t)cut->width * cut->height;
    for (size_t i = 0; i < area; i++)
        counts[colour_of(rgba_at(cut, sheet, i))]++;
    size_t colours = 0;
    for (size_t colour = 0; colour < COLOURLESS; colour++)
        colours += counts[colour] * RAREST > area - counts[COLOURLESS];
    return colours > 1;
}

/* Where pictures have no masks, one that is nowhere clear has black for that. */
static void keep_picture(const Cut *cut, const Sheet *sheet, const Picture *picture, FileSet *skin)
{
    const size_t area = (size_t)cut->width * cut->height;
    const RgbaImage image = {8U * picture->columns, cut->height,
                             calloc((size_t)8 * picture->columns * cut->height, 4)};
    bool black_is_clear = !picture->masked;
    for (size_t i = 0; i < area; i++)
        black_is_clear &= rgba_at(cut, sheet, i)[3] >= BRIGHT_LEVEL;
    const size_t margin = (image.width - cut->width) / 2;
    for (size_t i = 0; image.rgba && i < area; i++)
        if (!black_is_clear || brightest_of(rgba_at(cut, sheet, i)) >= DARK_LEVEL)
            memcpy(image.rgba + 4 * (i / cut->width * image.width + margin + i % cut->width),
                   rgba_at(cut, sheet, i), 4);
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s.png", picture->name);
    Bytes png = {0};
    Error one_bit_then;
    if (image.rgba && encode_png(&image, &png, &one_bit_then))
        file_set_add(skin, name, png.data, png.size, &one_bit_then);
    free(png.data);
    free(image.rgba);
}

void keep_drawn_colours(Reader *reader, FileSet *skin)
{
    const Sheets *sheets = reader->sheets;
    const SheetFile *open = NULL;
    Sheet sheet = {0};
    for (const Cut *cut = sheets->cuts; cut < sheets->cuts + sheets->own_cuts; cut++) {
        if (cut->id && cut->source != open) {
            open = cut->source;
            free(sheet.pixels);
            sheet = (Sheet){0};
            sheet_decode_colours(&sheet, open->file, SIZE_MAX, &(Error){0});
        }
        const Picture *picture = &reader->lexicon.gallery->pictures[cut->id];
        /* In a skin's names, those two signs have meanings of their own. */
        if (cut->id && sheet.pixels && !strpbrk(picture->name, "@/") &&
            has_several_colours(cut, &sheet))
            keep_picture(cut, &sheet, picture, skin);
    }
    free(sheet.pixels);
}
