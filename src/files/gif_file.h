/* Animations as GIF files, compressed in memory as the frames arrive. */
#pragma once

#include "core/error.h"
#include "files/bitmap.h"

/* Browsers slow down anything faster. */
enum { GIF_TICKS_PER_SECOND = 50 };

typedef struct Gif Gif;

/*
 * Every frame has the size and palette of `first`, which is shown if no other is. The palette has
 * at most 255 colours. May be NULL.
 */
Gif *gif_new(const Bitmap *first);
void gif_free(Gif *gif);

/* Shows the pixels for some ticks. Frames that are alike become one. */
void gif_add(Gif *gif, const uint8_t *pixels, uint16_t ticks);

/* Ends the animation, which takes no more frames, and writes it. */
bool gif_write(Gif *gif, const char *path, Error *error);
