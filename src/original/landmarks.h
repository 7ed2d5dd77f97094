/* Knowing a game by checksums of its code, so that none of the code itself is needed. */
#pragma once

#include "core/basics.h"

typedef struct {
    uint16_t address;
    uint32_t checksum; /* of the eight bytes there */
} Landmark;

typedef struct {
    const Landmark *landmarks;
    size_t count;
} Fingerprint;

/* Whether all but a quarter of the landmarks are in `bytes`, which begin at address `origin`. */
bool fingerprint_matches(const Fingerprint *fingerprint, const uint8_t *bytes, uint32_t origin);
