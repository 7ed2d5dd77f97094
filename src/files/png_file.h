/* Still pictures as PNG files. */
#pragma once

#include "files/bitmap.h"
#include "files/files.h"

enum { MAX_IMAGE_SIDE = 4096 };

typedef struct {
    uint32_t width, height;
    uint8_t *rgba; /* four bytes a pixel, in rows from the top; release with free() */
} RgbaImage;

/*
 * Applies no gamma. Refuses a picture of more than `most_pixels` before unpacking it. If it is
 * read, `error` is left empty, or with a warning that it may not be as its maker sees it.
 */
bool decode_png(const uint8_t *data, size_t size, size_t most_pixels, RgbaImage *image,
                Error *error);

/* Free the bytes. */
bool encode_png(const RgbaImage *image, Bytes *png, Error *error);

bool write_png(const char *path, const Bitmap *bitmap, Error *error);
