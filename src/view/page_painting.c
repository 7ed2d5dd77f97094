#include "view/page_painting.h"

#include "view/hues.h"
#include "view/pixels.h"

/* Ink catches the light along its top and loses it along its bottom, as a figure's does. */
static void colour_cell_row(const Palette *palette, const Canvas *canvas, int32_t column, int32_t y,
                            bool swapping, uint32_t colours[8])
{
    const uint8_t cell = canvas->colours[y / 8 * SCREEN_COLUMNS + column];
    const uint8_t *bits = canvas->pixels + column;
    const uint8_t above = bits[canvas_row(larger(y - 1, 0))];
    const uint8_t below = bits[canvas_row(smaller(y + 1, SCREEN_HEIGHT - 1))];
    const uint8_t inked =
        swapping && cell & FLASH ? (uint8_t)~bits[canvas_row(y)] : bits[canvas_row(y)];
    const int32_t shade = cell & BRIGHT ? SHADE_PLAIN : SHADE_PLAIN - 2;
    for (int32_t i = 0; i < 8; i++) {
        const int32_t bit = 7 - i;
        const bool is_ink = inked >> bit & 1;
        const uint8_t hue = (is_ink ? cell : cell >> PAPER_SHIFT) & INK;
        const int32_t edge = is_ink ? (below >> bit & 1) - (above >> bit & 1) : 0;
        colours[i] = hue ? shade_in(palette, hue, shade + 2 * edge) : SEE_THROUGH;
    }
}

static void paint_canvas(const Surface *surface, const Canvas *canvas, uint64_t now)
{
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *bits = canvas->pixels + canvas_row(y);
        const uint8_t *cells = canvas->colours + (size_t)(y / 8) * SCREEN_COLUMNS;
        for (int32_t column = 0; column < SCREEN_COLUMNS; column++) {
            if (!bits[column] && !(cells[column] & ~(BRIGHT | INK)))
                continue;
            uint32_t colours[8];
            colour_cell_row(&surface->palette, canvas, column, y, now / FLASH_TSTATES % 2, colours);
            paint_row(surface, surface->left + 8 * column * surface->scale,
                      surface->top + y * surface->scale, colours, 8);
        }
    }
}

void paint_page_or_panel(const Enhanced *view, const Moment *moment, const Surface *surface)
{
    paint_canvas(surface, view->scene.setting == SETTING_PAGE ? moment->page : &view->panel,
                 moment->now);
}
