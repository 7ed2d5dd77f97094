/* A models file to a sheet of sprites. */
#pragma once

#include "folder/image.h"
#include "folder/tree.h"

enum { SCULPT_VERSION = 1, ONE_BIT = 0, MAX_SCULPT_DENSITY = 4 };

/* A sprite's place on the sheet. */
typedef struct {
    char name[NAME_SIZE];
    int32_t x, y, width, height;
} SheetPlace;

typedef struct {
    Sheet
        sheet; /* in colour, a pixel is four bytes, as in an RgbaImage; release them with free() */
    size_t count;
    SheetPlace places[MAX_ENTRIES];
} Sculpture;

/*
 * Draws the sprites of the first file, to which the others lend their models and materials.
 * `density` is ONE_BIT, or for colour, the pixels to a unit. Refuses with the first mistake, and
 * then leaves nothing to release. Any bytes are safe.
 */
bool sculpt(const WorldFile *files, size_t file_count, int32_t density, Sculpture *sculpture,
            Error *error);
