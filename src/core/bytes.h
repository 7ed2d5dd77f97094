/* Bytes, and numbers of up to eight of them as files hold those: the lowest byte first. */
#pragma once

#include "core/basics.h"

/* Release `data` with free(). */
typedef struct {
    uint8_t *data;
    size_t size;
} Bytes;

/* Returns where the number ends. */
static inline uint8_t *store_low_first(uint8_t *bytes, uint64_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
    return bytes + size;
}

static inline uint64_t load_low_first(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

/* The same for all eight, spelt out so that the compiler makes one load of it. */
static inline uint64_t load_word(const uint8_t *at)
{
    return at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}
