#include "original/landmarks.h"

static uint32_t landmark_checksum(const uint8_t *bytes)
{
    const uint64_t word = (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
                          (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 |
                          (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 |
                          (uint64_t)bytes[7] << 56;
    return (uint32_t)scramble(word);
}

bool fingerprint_matches(const Fingerprint *fingerprint, const uint8_t *bytes, uint32_t origin)
{
    size_t misses = 0;
    for (size_t i = 0; i < fingerprint->count; i++) {
        const Landmark *landmark = &fingerprint->landmarks[i];
        if (landmark_checksum(bytes + (landmark->address - origin)) != landmark->checksum &&
            ++misses > fingerprint->count / 4)
            return false;
    }
    return true;
}
