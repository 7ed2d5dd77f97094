/* What a copy of a game puts into a 48K Spectrum. */
#pragma once

#include "core/basics.h"

enum { MEMORY_SIZE = 0x10000, RAM_START = 0x4000, SCREEN_COLOURS = 0x5800, FRAMES = 0x5C78 };

typedef struct {
    uint16_t af, bc, de, hl, af2, bc2, de2, hl2, ix, iy, sp, pc;
    uint8_t i, r;
} Registers;

typedef struct {
    uint8_t memory[MEMORY_SIZE]; /* zeros where the ROM would be */
    bool running;                /* a snapshot, stopped with these registers */
    Registers registers;
} Image;

static inline uint16_t peek_word(const uint8_t memory[MEMORY_SIZE], uint32_t address)
{
    return (uint16_t)(memory[(uint16_t)address] | memory[(uint16_t)(address + 1)] << 8);
}
