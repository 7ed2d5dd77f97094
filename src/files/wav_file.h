/* Sound as WAV files of 16 bits, written to a Draft as it comes. */
#pragma once

#include "files/disk.h"

/* The format counts its bytes in 32 bits, 36 of them the header's. One channel has 13.5 hours. */
enum { WAV_RATE = 44100, MAX_WAV_SAMPLES = (UINT32_MAX - 36) / 2 };

/* The length comes first, and a pipe cannot go back to it: exactly `samples` must follow,
 * which counts those of every channel. */
bool wav_begin(Draft *file, uint32_t channels, uint32_t samples, Error *error);
bool wav_add(Draft *file, const int16_t *samples, size_t count, Error *error);
