#include "view/calm.h"

#include <string.h>

const Canvas *calm_canvas(Calm *calm, const Canvas *canvas, uint64_t now)
{
    memcpy(calm->canvas.pixels, canvas->pixels, sizeof canvas->pixels);
    for (size_t cell = 0; cell < CELLS; cell++) {
        uint64_t *free_at = calm->free_at[cell];
        if (calm->canvas.colours[cell] == canvas->colours[cell] || now < free_at[0])
            continue;
        calm->canvas.colours[cell] = canvas->colours[cell];
        memmove(free_at, free_at + 1, (CALM_CHANGES - 1) * sizeof *free_at);
        free_at[CALM_CHANGES - 1] = now + TSTATES_PER_SECOND;
    }
    return &calm->canvas;
}
