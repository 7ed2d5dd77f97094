/* Bytes, and numbers of up to eight of them as files hold those: the lowest byte first. */
#pragma once

#include <string.h>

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

/* A number as memory holds it, from or to one whose lowest byte comes first. */
static inline uint64_t low_first(uint64_t word)
{
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* All eight bytes at once. */
static inline uint64_t load_word(const uint8_t *at)
{
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
    return low_first(word);
}

static inline void store_word(uint8_t *at, uint64_t word)
{
    word = low_first(word);
    memcpy(at, &word, sizeof word);
}

/* A word that has the first `count` bytes set, up to all eight. */
static inline uint64_t first_bytes(size_t count)
{
    return count < 8 ? ~(UINT64_MAX << 8 * count) : UINT64_MAX;
}

/* Stores only the bits of `mask`. */
static inline void store_masked(uint8_t *at, uint64_t word, uint64_t mask)
{
    store_word(at, (load_word(at) & ~mask) | (word & mask));
}

static inline uint64_t in_each_byte(uint8_t byte)
{
    return byte * 0x0101010101010101U;
}
