/* Skins of plain colours, for tests to load and to look for. */
#pragma once

#include "files/files.h"

/* No shade of any hue, and unchanged by white light. */
enum { SKIN_PINK = 0xF00080, SKIN_LIME = 0x80F000 };

/* A PNG of one opaque 0xRRGGBB colour. Release `data` with free(). */
Bytes plain_png(uint32_t width, uint32_t height, uint32_t colour);

/* Both make the folders on the way. */
void put_plain_png(const char *path, uint32_t width, uint32_t height, uint32_t colour);
void put_text_file(const char *path, const char *text);

/* A folder with a skin that fits any world, and fills all round its rooms with the colour. */
void put_backdrop_skin(const char *folder, uint32_t colour);

size_t count_colour(const uint32_t *pixels, size_t count, uint32_t colour);
size_t count_colour_in_png(const char *path, uint32_t colour);
