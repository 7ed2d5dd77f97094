/* A PNG file as the four things that a pixel of a one-bit picture can be. */
#pragma once

#include "files/png_file.h"
#include "folder/file_set.h"

/* A pixel's two bits. Ink without the mask inverts what is behind it. */
enum { PIXEL_INK = 1, PIXEL_MASK = 2, PIXEL_GUIDE = 4 /* only written: the frame round a cut */ };

/* Pure magenta has this too. In a mod's change to a picture, it rubs a pixel out. */
enum { PIXEL_RUBBER = 8 };

typedef struct {
    uint32_t width, height;
    uint8_t *pixels; /* in rows from the top; release with free() */
} Sheet;

/* Refuses and warns as decode_png() does. */
bool sheet_decode(Sheet *sheet, const WorldFile *file, size_t most_pixels, Error *error);

/* The same with four bytes of RGBA for each pixel. */
bool sheet_decode_colours(Sheet *sheet, const WorldFile *file, size_t most_pixels, Error *error);

bool sheet_encode(const Sheet *sheet, const char *name, FileSet *files, Error *error);
