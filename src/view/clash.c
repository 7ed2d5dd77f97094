#include "view/clash.h"

#include <stdlib.h>

enum { GATHERED = 256, LEAST_PERCENT = 85 };

/* Lists the pixels that can be reached from the first, and marks them. Returns how many. */
static int32_t gather_shape(const Raster *inks, int32_t *shape)
{
    int32_t count = 1;
    inks->pixels[*shape] |= GATHERED;
    for (int32_t done = 0; done < count; done++) {
        for (int32_t i = 0; i < 9; i++) {
            const int32_t x =
                smaller(larger(shape[done] % inks->width + i % 3 - 1, 0), inks->width - 1);
            const int32_t y =
                smaller(larger(shape[done] / inks->width + i / 3 - 1, 0), inks->height - 1);
            uint32_t *ink = raster_row(inks, y) + x;
            if (*ink && *ink < GATHERED) {
                *ink |= GATHERED;
                shape[count++] = y * inks->width + x;
            }
        }
    }
    return count;
}

static void mend_shape(uint32_t *inks, const int32_t *shape, int32_t count)
{
    int32_t tally[GATHERED] = {0};
    uint32_t ruling = 0;
    for (int32_t i = 0; i < count; i++)
        if (++tally[inks[shape[i]] % GATHERED] * 100 >= count * LEAST_PERCENT)
            ruling = inks[shape[i]];
    for (int32_t i = 0; ruling && i < count; i++)
        inks[shape[i]] = ruling;
}

void mend_clash(const Raster *inks)
{
    const int32_t size = inks->width * inks->height;
    int32_t *shape = malloc((size_t)size * sizeof *shape);
    if (!shape)
        return;
    for (int32_t i = 0; i < size; i++) {
        *shape = i;
        if (inks->pixels[i] && inks->pixels[i] < GATHERED)
            mend_shape(inks->pixels, shape, gather_shape(inks, shape));
    }
    for (int32_t i = 0; i < size; i++)
        inks->pixels[i] %= GATHERED;
    free(shape);
}
