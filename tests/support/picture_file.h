#pragma once

#include "core/basics.h"

/* Whether the file is a PNG of exactly these 0xRRGGBB pixels. */
bool png_shows(const char *path, const uint32_t *pixels, size_t width, size_t height);
