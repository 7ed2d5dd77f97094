#include "files/png_file.h"

#include <png.h>
#include <stdlib.h>

#include "files/files.h"

bool write_png(const char *path, const Bitmap *bitmap, Error *error)
{
    uint8_t palette[3 * MAX_BITMAP_COLOURS];
    bitmap_palette_bytes(bitmap, palette);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = bitmap->width,
                       .height = bitmap->height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = bitmap->colours};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = malloc(size);
    const bool done =
        bytes && png_image_write_to_memory(&image, bytes, &size, 0, bitmap->pixels, 0, palette)
            ? write_file(path, bytes, size, error)
            : refuse(error, "%s: %s", path, bytes ? image.message : "out of memory");
    free(bytes);
    return done;
}
