#include "view/hues.h"

static const uint32_t PLAIN[HUES] = {
    [BLACK] = 0x30343C,  [BLUE] = 0x4C74FF, [RED] = 0xF83C34,    [MAGENTA] = 0xD458DC,
    [GREEN] = 0x4CD060,  [CYAN] = 0x3CD0D4, [YELLOW] = 0xECD848, [WHITE] = 0xE8ECF4,
    [ORANGE] = 0xFF9428, [TAN] = 0xC89C68,  [STEEL] = 0x98ACC8,  [PINK] = 0xFF94BC,
    [VIOLET] = 0x9C6CFF, [SKY] = 0x70B8FF,
};

/* In 256ths: of the hue up to SHADE_PLAIN, and of the light after it. */
static const uint16_t SHARES[SHADES] = {0,   16,  28,  40,  53,  68, 86, 106, 128,
                                        152, 177, 203, 230, 256, 44, 92, 144, 204};

uint32_t shade_in(const Palette *palette, uint8_t hue, int32_t shade)
{
    const uint32_t plain = hue <= INK && palette->inks[hue] ? palette->inks[hue] : PLAIN[hue];
    if (shade <= 0)
        return 0;
    if (shade <= SHADE_PLAIN)
        return mix_colours(SHADOW, plain, SHARES[shade]);
    return mix_colours(plain, LIGHT, SHARES[smaller(shade, SHADES - 1)]);
}

uint32_t shade_of(uint8_t hue, int32_t shade)
{
    return shade_in(&(Palette){0}, hue, shade);
}
