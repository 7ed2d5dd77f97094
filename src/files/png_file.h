/* Still pictures as PNG files. */
#pragma once

#include "core/error.h"
#include "files/bitmap.h"

bool write_png(const char *path, const Bitmap *bitmap, Error *error);
