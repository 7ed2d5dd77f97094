#include "folder/image.h"

#include <stdlib.h>

enum { LIGHT = 128, FAINT = 64, SOLID = 192 };

static uint8_t pixel_of(const uint8_t rgba[4])
{
    const bool light = (rgba[0] | rgba[1] | rgba[2]) >= LIGHT;
    if (rgba[3] >= SOLID)
        return PIXEL_MASK | light |
               (rgba[0] == 255 && !rgba[1] && rgba[2] == 255 ? PIXEL_RUBBER : 0);
    return rgba[3] >= FAINT && light;
}

bool sheet_decode_colours(Sheet *sheet, const WorldFile *file, size_t most_pixels, Error *error)
{
    RgbaImage image;
    if (!decode_png(file->data, file->size, most_pixels, &image, error))
        return false;
    *sheet = (Sheet){image.width, image.height, image.rgba};
    return true;
}

bool sheet_decode(Sheet *sheet, const WorldFile *file, size_t most_pixels, Error *error)
{
    if (!sheet_decode_colours(sheet, file, most_pixels, error))
        return false;
    uint8_t *rgba = sheet->pixels;
    const size_t count = (size_t)sheet->width * sheet->height;
    sheet->pixels = malloc(count);
    for (size_t i = 0; sheet->pixels && i < count; i++)
        sheet->pixels[i] = pixel_of(rgba + 4 * i);
    free(rgba);
    return sheet->pixels || refuse(error, "out of memory");
}

bool sheet_encode(const Sheet *sheet, const char *name, FileSet *files, Error *error)
{
    static const uint8_t COLOURS[][4] = {
        [0] = {0, 0, 0, 0},
        [PIXEL_INK] = {255, 255, 255, 128},
        [PIXEL_MASK] = {0, 0, 0, 255},
        [PIXEL_MASK | PIXEL_INK] = {255, 255, 255, 255},
        [PIXEL_GUIDE] = {48, 80, 112, 255},
        [PIXEL_RUBBER] = {255, 0, 255, 255},
    };
    const size_t size = (size_t)4 * sheet->width * sheet->height;
    const RgbaImage image = {sheet->width, sheet->height, malloc(size)};
    if (!image.rgba)
        return refuse(error, "out of memory");
    for (size_t i = 0; i < size; i++)
        image.rgba[i] = COLOURS[sheet->pixels[i / 4]][i % 4];
    Bytes png;
    const bool done =
        encode_png(&image, &png, error) && file_set_add(files, name, png.data, png.size, error);
    free(png.data);
    free(image.rgba);
    return done;
}
