#include "support/picture_file.h"

#include <png.h>
#include <stdlib.h>

bool png_shows(const char *path, const uint32_t *pixels, size_t width, size_t height)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t(*colours)[3] = calloc(width * height, sizeof *colours);
    bool same = png_image_begin_read_from_file(&image, path) && image.width == width &&
                image.height == height;
    image.format = PNG_FORMAT_RGB;
    same = same && png_image_finish_read(&image, NULL, colours, 0, NULL);
    for (size_t i = 0; same && i < width * height; i++)
        same = pixels[i] == (uint32_t)(colours[i][0] << 16 | colours[i][1] << 8 | colours[i][2]);
    png_image_free(&image);
    free(colours);
    return same;
}
