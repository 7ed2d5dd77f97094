/*
 * Makes the key by which a search knows a place again: a hash of chosen parts of a State, at eight
 * bytes a multiplication, and the same on every machine.
 *
 *     SearchKey key = EMPTY_KEY;
 *     key_add(&key, state->score);
 *     KEY_ADD_BYTES(&key, state->pockets);
 *     return key_value(&key);
 */
#pragma once

#include "core/bytes.h"

/* The rounds of xxHash64, by Yann Collet, on four chains that the processor works on at once. */
typedef struct {
    uint64_t next, second, third, last;
} SearchKey;

static const SearchKey EMPTY_KEY = {1, 2, 3, 4};

static inline void key_add(SearchKey *key, uint64_t number)
{
    const uint64_t sum = key->next + number * 0xC2B2AE3D27D4EB4FU;
    *key = (SearchKey){key->second, key->third, key->last,
                       (sum << 31 | sum >> 33) * 0x9E3779B185EBCA87U};
}

/* Only for what is made of single bytes, and so has no padding and no order of bytes. */
static inline void key_add_bytes(SearchKey *key, const void *first, size_t size)
{
    const uint8_t *bytes = first;
#pragma GCC unroll 4
    for (; size >= 8; size -= 8, bytes += 8)
        key_add(key, load_word(bytes));
    if (size)
        key_add(key, load_low_first(bytes, size));
}

#define KEY_ADD_BYTES(key, value) key_add_bytes(key, &(value), sizeof(value))

/* Adds the values listed, each of which must fit a byte. */
#define KEY_ADD_EACH(key, ...) KEY_ADD_BYTES(key, ((const uint8_t[]){__VA_ARGS__}))

static inline uint64_t key_value(const SearchKey *key)
{
    return scramble(scramble(scramble(scramble(key->next) + key->second) + key->third) + key->last);
}
