#include "view/pixels.h"

#include "core/bytes.h"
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

/* Eight bytes of 0 or 255, one for each bit; the highest bit's is the lowest. */
static uint64_t spread_bits(uint8_t bits)
{
    const uint64_t carried = (in_each_byte(bits) & 0x0102040810204080U) + in_each_byte(0x7F);
    return (carried >> 7 & in_each_byte(1)) * 0xFF;
}

static void index_row(const Canvas *canvas, uint64_t now, int32_t y, uint8_t row[SCREEN_WIDTH])
{
    const bool swapping = now / FLASH_TSTATES % 2;
    const uint8_t *bits = canvas->pixels + canvas_row(y);
    const uint8_t *cells = canvas->colours + (size_t)(y / 8) * SCREEN_COLUMNS;
    for (size_t column = 0; column < SCREEN_COLUMNS; column++) {
        const uint8_t cell = cells[column];
        const uint8_t bright = cell & BRIGHT ? PALETTE_BRIGHT : 0;
        const uint64_t ink = in_each_byte(bright | (cell & INK));
        const uint64_t paper = in_each_byte(bright | (cell >> PAPER_SHIFT & INK));
        const uint64_t inked =
            spread_bits(bits[column]) ^ (swapping && cell & FLASH ? UINT64_MAX : 0);
        store_word(row + 8 * column, (ink & inked) | (paper & ~inked));
    }
}

void canvas_to_indexed(const Canvas *canvas, uint64_t now, uint8_t pixels[SCREEN_PIXELS])
{
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++)
        index_row(canvas, now, y, pixels + (size_t)y * SCREEN_WIDTH);
}

void classic_row(const Canvas *canvas, uint64_t now, int32_t y,
                 const uint32_t palette[PALETTE_SIZE], uint32_t colours[SCREEN_WIDTH])
{
    uint8_t row[SCREEN_WIDTH];
    index_row(canvas, now, y, row);
    for (size_t x = 0; x < SCREEN_WIDTH; x++)
        colours[x] = palette[row[x]];
}

void paint_classic(const Surface *surface, const Canvas *canvas, uint64_t now)
{
    uint32_t palette[PALETTE_SIZE];
    classic_colours(&surface->palette, palette);
    paint_all(surface, 0);
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        uint32_t colours[SCREEN_WIDTH];
        classic_row(canvas, now, y, palette, colours);
        paint_row(surface, surface->left, surface->top + y * surface->scale, colours, SCREEN_WIDTH);
    }
}
