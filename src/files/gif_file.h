/* Animations as GIF files, written to a Draft as the frames arrive. */
#pragma once

#include "core/error.h"
#include "files/bitmap.h"

/* Browsers slow down anything faster. */
enum { GIF_TICKS_PER_SECOND = 50 };

typedef struct Gif Gif;

/*
 * Every frame has the size and palette of `first`, which is shown if no other is. The palette has
 * at most 255 colours. NULL on failure.
 */
Gif *gif_open(const char *path, const Bitmap *first, Error *error);

/* The same for frames of 0xRRGGBB, from black. Each gets a palette for what has changed in it. */
Gif *gif_open_true_colour(const char *path, uint16_t width, uint16_t height, Error *error);

/* Drops what was not finished. Takes NULL too. */
void gif_close(Gif *gif);

/* Shows the pixels for some ticks. Frames that are alike become one. A failure lasts. */
bool gif_add(Gif *gif, const void *pixels, uint16_t ticks, Error *error);

/* Ends the animation, which takes no more frames, and puts the file in place. */
bool gif_finish(Gif *gif, Error *error);
