#include "view/pixels.h"

#include <string.h>

const uint32_t PALETTE[PALETTE_SIZE] = {
    0x000000, 0x0000D7, 0xD70000, 0xD700D7, 0x00D700, 0x00D7D7, 0xD7D700, 0xD7D7D7,
    0x000000, 0x0000FF, 0xFF0000, 0xFF00FF, 0x00FF00, 0x00FFFF, 0xFFFF00, 0xFFFFFF,
};

static const uint64_t EACH_BYTE = 0x0101010101010101U;

/* Eight bytes of 0 or 255, one for each bit; the highest bit's comes first in memory. */
static uint64_t spread_bits(uint8_t bits)
{
    uint64_t own_bit = 0;
    memcpy(&own_bit, (const uint8_t[]){128, 64, 32, 16, 8, 4, 2, 1}, sizeof own_bit);
    const uint64_t carried = (bits * EACH_BYTE & own_bit) + 0x7F * EACH_BYTE;
    return (carried >> 7 & EACH_BYTE) * 0xFF;
}

static void index_row(const Canvas *canvas, uint64_t now, int32_t y, uint8_t row[SCREEN_WIDTH])
{
    const bool swapping = now / FLASH_TSTATES % 2;
    const uint8_t *bits = canvas->pixels + canvas_row(y);
    const uint8_t *cells = canvas->colours + (size_t)(y / 8) * SCREEN_COLUMNS;
    for (size_t column = 0; column < SCREEN_COLUMNS; column++) {
        const uint8_t cell = cells[column];
        const uint64_t bright = cell & BRIGHT ? PALETTE_BRIGHT : 0;
        const uint64_t ink = (bright | (cell & INK)) * EACH_BYTE;
        const uint64_t paper = (bright | (cell >> PAPER_SHIFT & INK)) * EACH_BYTE;
        const uint64_t inked =
            spread_bits(bits[column]) ^ (swapping && cell & FLASH ? UINT64_MAX : 0);
        const uint64_t eight = (ink & inked) | (paper & ~inked);
        memcpy(row + 8 * column, &eight, sizeof eight);
    }
}

void canvas_to_indexed(const Canvas *canvas, uint64_t now, uint8_t pixels[SCREEN_PIXELS])
{
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++)
        index_row(canvas, now, y, pixels + (size_t)y * SCREEN_WIDTH);
}

void canvas_to_rgb(const Canvas *canvas, uint64_t now, uint32_t *pixels, size_t stride)
{
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++, pixels += stride) {
        uint8_t row[SCREEN_WIDTH];
        index_row(canvas, now, y, row);
        for (size_t x = 0; x < SCREEN_WIDTH; x++)
            pixels[x] = PALETTE[row[x]];
    }
}

void paint_classic(const Surface *surface, const Canvas *canvas, uint64_t now)
{
    paint_all(surface, 0);
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        uint8_t row[SCREEN_WIDTH];
        uint32_t colours[SCREEN_WIDTH];
        index_row(canvas, now, y, row);
        for (size_t x = 0; x < SCREEN_WIDTH; x++)
            colours[x] = PALETTE[row[x]];
        paint_row(surface, surface->left, surface->top + y * surface->scale, colours, SCREEN_WIDTH);
    }
}
