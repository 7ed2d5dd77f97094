/* Sifts a PNG's chunks for its decoder, which would pass over damage without a word. */
#pragma once

#include "files/files.h"

/*
 * Copies just the chunks that decide the pixels, as a PNG without an end. Gamma,
 * profiles and texts are left packed. If true, `error` is empty, or warns of what was left out.
 */
bool sift_png_chunks(const uint8_t *data, size_t size, Bytes *sifted, Error *error);

bool refuse_png(Error *error, const char *cause);

/* Keeps an earlier warning. */
void warn_of_png(Error *error, const char *cause);
