#include "original/pulses.h"

enum { SHORTEST_PILOT = 200, SYNC_PULSES = 2, LONGEST_PULSE = 0x3FFF };

static void hear_pilot(Ear *ear, uint32_t length)
{
    /* The pulse against the mean of the tone so far, without a division. */
    const uint64_t scaled = (uint64_t)length * ear->pilot_count;
    const bool shorter = 4 * scaled < 3 * ear->pilot_sum;
    if (shorter && ear->pilot_count >= SHORTEST_PILOT) {
        ear->gap = (uint32_t)(ear->pilot_sum * 9 / 5 / ear->pilot_count);
        ear->pulses = 1;
    }
    if (shorter || 4 * scaled > 5 * ear->pilot_sum)
        ear->pilot_sum = ear->pilot_count = 0;
    ear->pilot_count++;
    ear->pilot_sum += length;
}

bool ear_hear(Ear *ear, uint32_t length)
{
    length = length < LONGEST_PULSE ? length : LONGEST_PULSE;
    if (!ear->gap) {
        hear_pilot(ear, length);
        return false;
    }
    if (ear->pulses < SYNC_PULSES) {
        ear->pulses++;
        return false;
    }
    const uint32_t bit = (ear->pulses - SYNC_PULSES) / 2;
    if (length >= ear->gap || bit == COUNT(ear->bit_lengths))
        return true;
    /* A block's last pulse may run into the silence, so a bit is guessed from its first half. */
    uint16_t *whole = &ear->bit_lengths[bit];
    *whole = (uint16_t)(ear->pulses % 2 ? *whole / 2U + length : 2 * length);
    if (ear->pulses % 2 && *whole >= ear->gap) {
        ear->pulses--;
        return true;
    }
    ear->pulses++;
    return false;
}

/* Halfway between the short bits and the long ones. Bits that are all alike count as zeros. */
static uint32_t threshold(const uint16_t *lengths, size_t count)
{
    int32_t shortest = UINT16_MAX;
    int32_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        shortest = smaller(shortest, lengths[i]);
        longest = larger(longest, lengths[i]);
    }
    return (uint32_t)(2 * longest < 3 * shortest ? longest : (shortest + longest) / 2);
}

size_t ear_take_block(Ear *ear, uint8_t *bytes)
{
    const size_t size = ear->pulses > SYNC_PULSES ? (ear->pulses - SYNC_PULSES + 1) / 16 : 0;
    const uint32_t longest_zero = threshold(ear->bit_lengths, 8 * size);
    for (size_t bit = 0; bit < 8 * size; bit++)
        bytes[bit / 8] = (uint8_t)(bytes[bit / 8] << 1 | (ear->bit_lengths[bit] > longest_zero));
    ear->pilot_sum = ear->pilot_count = ear->gap = ear->pulses = 0;
    return size;
}
