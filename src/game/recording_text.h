/* A Recording as text. docs/commands.md describes the format. */
#pragma once

#include "game/recording.h"

/* Enough for the most steps, with the controls changing in every other one. */
enum { MAX_RECORDING_BYTES = 128 * 1024 * 1024 };

/* Writes up to `capacity` bytes, without a terminator, and returns the size of the whole. */
size_t recording_write(const Recording *recording, char *text, size_t capacity);

/* Fills an empty recording, or leaves it empty and names the line that is wrong. */
bool recording_read(Recording *recording, const char *text, size_t size, Error *error);
