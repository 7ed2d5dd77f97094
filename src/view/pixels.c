#include "view/pixels.h"

#include <string.h>

#include "view/hues.h"

void classic_colours(const Palette *palette, uint32_t colours[PALETTE_SIZE])
{
    static const uint32_t SPECTRUM[] = {0x000000, 0x0000FF, 0xFF0000, 0xFF00FF,
                                        0x00FF00, 0x00FFFF, 0xFFFF00, 0xFFFFFF};
    enum { DIM_SHARE = 216 /* in 256ths: 0xFF becomes 0xD7 */ };
    for (size_t ink = BLACK; ink <= WHITE; ink++) {
        colours[PALETTE_BRIGHT + ink] = palette->inks[ink] ? palette->inks[ink] : SPECTRUM[ink];
        colours[ink] = mix_colours(0, colours[PALETTE_BRIGHT + ink], DIM_SHARE);
    }
}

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

void paint_classic(const Surface *surface, const Canvas *canvas, uint64_t now)
{
    uint32_t palette[PALETTE_SIZE];
    classic_colours(&surface->palette, palette);
    paint_all(surface, 0);
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        uint8_t row[SCREEN_WIDTH];
        uint32_t colours[SCREEN_WIDTH];
        index_row(canvas, now, y, row);
        for (size_t x = 0; x < SCREEN_WIDTH; x++)
            colours[x] = palette[row[x]];
        paint_row(surface, surface->left, surface->top + y * surface->scale, colours, SCREEN_WIDTH);
    }
}
