/* Sixteen bytes compared at once, in the compilers' portable vectors. */
#pragma once

#include <string.h>

#include "core/basics.h"

enum { LANES = 16 };

typedef uint8_t Lanes __attribute__((vector_size(LANES)));
typedef int8_t Verdicts __attribute__((vector_size(LANES))); /* of a comparison: -1 or 0 each */

static inline Lanes load_lanes(const uint8_t *bytes)
{
    Lanes lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

static inline void store_lanes(uint8_t *bytes, Lanes lanes)
{
    memcpy(bytes, &lanes, sizeof lanes);
}

/* A bit for each lane. Each lane keeps a bit of its own, and a multiplication adds up eight. */
static inline uint64_t true_lanes(Verdicts verdicts)
{
    const Lanes bits =
        (Lanes)verdicts & (Lanes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    return halves[0] * 0x0101010101010101U >> 56 | halves[1] * 0x0101010101010101U >> 56 << 8;
}
