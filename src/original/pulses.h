/*
 * Turns a recording's pulses into bytes, for loaders that work as the ROM's does at any speed: a
 * steady pilot tone, two pulses of sync, then two pulses for each bit, longer for a one.
 */
#pragma once

#include "core/basics.h"

enum { MAX_HEARD_BYTES = 0x10000 + 2 };

/* Start with zeros. Lengths are in T-states. */
typedef struct {
    uint32_t pilot_count;
    uint64_t pilot_sum;
    uint32_t gap;    /* within a block, the length that is too long for a bit; else 0 */
    uint32_t pulses; /* since the pilot tone */
    uint16_t bit_lengths[8 * MAX_HEARD_BYTES];
} Ear;

/* Takes the next pulse. True if that ends a block, which ear_take_block() must then take. */
bool ear_hear(Ear *ear, uint32_t length);

/* Writes the whole bytes heard since the pilot tone, returns how many, and listens anew. */
size_t ear_take_block(Ear *ear, uint8_t *bytes);
