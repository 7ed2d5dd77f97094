/* A models file to a sheet of sprites. */
#pragma once

#include "folder/image.h"
#include "folder/tree.h"

enum { SCULPT_VERSION = 1 };

/* A sprite's place on the sheet. */
typedef struct {
    char name[NAME_SIZE];
    int32_t x, y, width, height;
} SheetPlace;

typedef struct {
    Sheet sheet; /* release its pixels with free() */
    size_t count;
    SheetPlace places[MAX_ENTRIES];
} Sculpture;

/* Refuses with the file's first mistake, and then leaves nothing to release. Any bytes are safe. */
bool sculpt(const WorldFile *models, Sculpture *sculpture, Error *error);
