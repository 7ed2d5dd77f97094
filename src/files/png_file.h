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

typedef struct {
    bool used; /* and then the image has one byte a pixel: a place in this */
    uint8_t rgba[MAX_BITMAP_COLOURS][4];
} PngPalette;

/* The same, but a file with a palette of eight bits keeps it, which is much quicker. */
bool decode_png_and_palette(const uint8_t *data, size_t size, size_t most_pixels, RgbaImage *image,
                            PngPalette *palette, Error *error);

/* What its header says, or zeros, and then decode_png() would refuse it. */
void peek_png_size(const uint8_t *data, size_t size, uint32_t *width, uint32_t *height);

/* Free the bytes. */
bool encode_png(const RgbaImage *image, Bytes *png, Error *error);

bool write_png(const char *path, const Bitmap *bitmap, Error *error);

/* From 0xRRGGBB pixels without gaps between their rows, whose memory it uses up. */
bool write_true_colour_png(const char *path, uint32_t *pixels, uint32_t width, uint32_t height,
                           Error *error);
