/* Sound as WAV files of one 16-bit channel, gathered in memory. */
#pragma once

#include "files/files.h"

enum { WAV_RATE = 44100, MAX_WAV_HOURS = 2 };

/* A Wav of zeros is empty. Release `bytes` with free(). */
typedef struct {
    uint8_t *bytes; /* room for the header, then the samples */
    size_t samples, capacity;
} Wav;

/* Refuses to pass MAX_WAV_HOURS. */
bool wav_add(Wav *wav, const int16_t *samples, size_t count, Error *error);
bool wav_write(Wav *wav, const char *path, Error *error);
