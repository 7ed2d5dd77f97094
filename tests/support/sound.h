/* Measurements of samples. */
#pragma once

#include "core/basics.h"

/* The amplitude of the sine at this pitch, in cycles a sample. */
double strength_at(const int16_t *samples, size_t count, double pitch);

/* The greatest distance from zero. */
int32_t peak(const int16_t *samples, size_t count);
