#include "folder/image.h"

#include <png.h>
#include <stdlib.h>

enum { LIGHT = 128, FAINT = 64, SOLID = 192 };

static uint8_t pixel_of(const uint8_t rgba[4])
{
    const bool light = (rgba[0] | rgba[1] | rgba[2]) >= LIGHT;
    if (rgba[3] >= SOLID)
        return PIXEL_MASK | light;
    return rgba[3] >= FAINT && light;
}

static bool damaged(const png_image *image, Error *error)
{
    return refuse(error, "it cannot be read as a PNG (%s); save it again", image->message);
}

static bool take_pixels(Sheet *sheet, png_image *image, Error *error)
{
    const size_t count = (size_t)image->width * image->height;
    image->format = PNG_FORMAT_RGBA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    uint8_t *rgba = malloc(4 * count);
    uint8_t *pixels = malloc(count);
    const bool done =
        rgba && pixels ? png_image_finish_read(image, NULL, rgba, 0, NULL) || damaged(image, error)
                       : refuse(error, "out of memory");
    if (done && rgba && pixels) {
        for (size_t i = 0; i < count; i++)
            pixels[i] = pixel_of(rgba + 4 * i);
        *sheet = (Sheet){image->width, image->height, pixels};
    } else {
        free(pixels);
    }
    free(rgba);
    return done;
}

bool sheet_decode(Sheet *sheet, const WorldFile *file, size_t most_pixels, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool done = false;
    if (!png_image_begin_read_from_memory(&image, file->data, file->size))
        damaged(&image, error);
    else if (image.width > MAX_IMAGE_SIDE || image.height > MAX_IMAGE_SIDE)
        refuse(error, "it is larger than the limit of %d pixels a side; crop it", MAX_IMAGE_SIDE);
    else if ((size_t)image.width * image.height > most_pixels)
        refuse(error, "with it, the world's sheets pass their limit of pixels; crop them");
    else
        done = take_pixels(sheet, &image, error);
    png_image_free(&image);
    return done;
}

bool sheet_encode(const Sheet *sheet, const char *name, FileSet *files, Error *error)
{
    static const uint8_t COLOURS[][4] = {
        [0] = {0, 0, 0, 0},
        [PIXEL_INK] = {255, 255, 255, 128},
        [PIXEL_MASK] = {0, 0, 0, 255},
        [PIXEL_MASK | PIXEL_INK] = {255, 255, 255, 255},
        [PIXEL_GUIDE] = {48, 80, 112, 255},
    };
    uint8_t *rgba = malloc(4UL * sheet->width * sheet->height);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = sheet->width,
                       .height = sheet->height,
                       .format = PNG_FORMAT_RGBA};
    for (size_t i = 0; rgba && i < 4UL * sheet->width * sheet->height; i++)
        rgba[i] = COLOURS[sheet->pixels[i / 4]][i % 4];
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = rgba ? malloc(size) : NULL;
    const bool done = bytes && png_image_write_to_memory(&image, bytes, &size, 0, rgba, 0, NULL)
                          ? file_set_add(files, name, bytes, size, error)
                          : refuse(error, "%s: %s", name, bytes ? image.message : "out of memory");
    free(bytes);
    free(rgba);
    return done;
}
