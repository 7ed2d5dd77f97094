/* Sixteen bytes compared at once, in the compilers' portable vectors. */
#pragma once

#include <string.h>
#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "filmation/rules/space.h"

enum { LANES = 16, ALL_LANES = (MAX_THINGS + LANES - 1) / LANES * LANES };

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

/* By way of a word, which most processors spread in one step. */
static inline Lanes in_each_lane(uint8_t byte)
{
    typedef uint32_t LaneWords __attribute__((vector_size(LANES)));
    return (Lanes)((LaneWords){0} + byte * 0x01010101U);
}

/* A bit for each lane. */
static inline ThingSet true_lanes(Verdicts verdicts)
{
#if defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)verdicts);
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)verdicts);
#else
    /* Each lane keeps a bit of its own, and a multiplication adds up eight. */
    const Lanes bits =
        (Lanes)verdicts & (Lanes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    return halves[0] * 0x0101010101010101U >> 56 | halves[1] * 0x0101010101010101U >> 56 << 8;
#endif
}

/* Eight bytes of each of sixteen records, with a vector for each of the eight. */
enum { RECORD_BYTES = 8 };
typedef struct {
    Lanes bytes[RECORD_BYTES];
} Records;

static inline Lanes load_record(const uint8_t *bytes)
{
    typedef uint64_t Halves __attribute__((vector_size(LANES)));
    uint64_t record = 0;
    memcpy(&record, bytes, sizeof record);
    return (Lanes)(Halves){record, 0};
}

/* The first or second halves of two vectors, a lane of each in turn. */
static inline Lanes zip_firsts(Lanes a, Lanes b)
{
    return (Lanes){a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3],
                   a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
}

static inline Lanes zip_seconds(Lanes a, Lanes b)
{
    return (Lanes){a[8],  b[8],  a[9],  b[9],  a[10], b[10], a[11], b[11],
                   a[12], b[12], a[13], b[13], a[14], b[14], a[15], b[15]};
}

/* One perfect shuffle, as of a pack of cards. */
static inline Records riffle(Records pack)
{
    const Lanes *in = pack.bytes;
    return (Records){{zip_firsts(in[0], in[4]), zip_seconds(in[0], in[4]), zip_firsts(in[1], in[5]),
                      zip_seconds(in[1], in[5]), zip_firsts(in[2], in[6]),
                      zip_seconds(in[2], in[6]), zip_firsts(in[3], in[7]),
                      zip_seconds(in[3], in[7])}};
}

/* Reads records that lie `stride` bytes apart. Four shuffles turn their rows into columns. */
__attribute__((always_inline)) static inline Records load_records(const void *first, size_t stride)
{
    const uint8_t *bytes = first;
    Records pack;
#pragma GCC unroll 8
    for (size_t i = 0; i < LANES / 2; i++)
        pack.bytes[i] = zip_firsts(load_record(bytes + i * stride),
                                   load_record(bytes + (i + LANES / 2) * stride));
    return riffle(riffle(riffle(pack)));
}

/* The record of a thing's kind and box. */
static inline const uint8_t *box_record(const Thing *thing)
{
    return (const uint8_t *)thing + offsetof(Thing, kind);
}

/* Of records that were read from the member `start` of Things, the lanes of another member. */
#define MEMBER_LANES(records, start, member)                                                       \
    (records).bytes[offsetof(Thing, member) - offsetof(Thing, start)]

/* The first of sixteen slots that include `slot`: the last sixteen overlap those before. */
static inline uint32_t lanes_from(uint32_t slot)
{
    return slot < MAX_THINGS - LANES ? slot : MAX_THINGS - LANES;
}
