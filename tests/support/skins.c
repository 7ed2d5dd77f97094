#include "support/skins.h"

#include <stdlib.h>
#include <string.h>

#include "files/png_file.h"
#include "support/program.h"
#include "support/test.h"

Bytes plain_png(uint32_t width, uint32_t height, uint32_t colour)
{
    const uint8_t rgba[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
    const RgbaImage image = {width, height, malloc((size_t)4 * width * height)};
    for (size_t i = 0; i < (size_t)width * height; i++)
        memcpy(image.rgba + 4 * i, rgba, 4);
    Bytes png;
    assert_true(encode_png(&image, &png, &(Error){0}));
    free(image.rgba);
    return png;
}

void put_plain_png(const char *path, uint32_t width, uint32_t height, uint32_t colour)
{
    const Bytes png = plain_png(width, height, colour);
    assert_true(write_file_and_folders(path, png.data, png.size, &(Error){0}));
    free(png.data);
}

void put_text_file(const char *path, const char *text)
{
    assert_true(write_file_and_folders(path, text, strlen(text), &(Error){0}));
}

void put_backdrop_skin(const char *folder, uint32_t colour)
{
    char path[PATH_SIZE];
    assert_true(join_path(path, folder, "skin.yaml", &(Error){0}));
    put_text_file(path, "skin: 1\nbackdrop: plain\n");
    assert_true(join_path(path, folder, "plain.png", &(Error){0}));
    put_plain_png(path, 8, 8, colour);
}

size_t count_colour(const uint32_t *pixels, size_t count, uint32_t colour)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += pixels[i] == colour;
    return found;
}

size_t count_colour_in_png(const char *path, uint32_t colour)
{
    const Bytes file = contents_of(path);
    RgbaImage image;
    assert_true(decode_png(file.data, file.size, SIZE_MAX, &image, &(Error){0}));
    size_t found = 0;
    for (const uint8_t *rgba = image.rgba;
         rgba < image.rgba + (size_t)4 * image.width * image.height; rgba += 4)
        found += (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]) == colour;
    free(image.rgba);
    free(file.data);
    return found;
}
