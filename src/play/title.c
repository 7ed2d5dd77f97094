#include "play/title.h"

#include <string.h>

#include "view/hues.h"
#include "view/lettering.h"

static void copy_cells(Canvas *to, const Canvas *from, Cells cells)
{
    for (int32_t y = 8 * cells.row; y < 8 * (cells.row + cells.rows); y++) {
        const size_t pixels = canvas_row(y) + (size_t)cells.column;
        const size_t colours = (size_t)(y / 8) * SCREEN_COLUMNS + (size_t)cells.column;
        memcpy(to->pixels + pixels, from->pixels + pixels, (size_t)cells.columns);
        memcpy(to->colours + colours, from->colours + colours, (size_t)cells.columns);
    }
}

void compose_title(Canvas *title, const Canvas *loading_screen, const Canvas *own,
                   const World *world)
{
    *title = *loading_screen;
    for (uint32_t hero = 0; world->rules->hero_cells && world_hero_name(world, hero); hero++)
        copy_cells(title, own, world->rules->hero_cells(world->data, hero));
}

void paint_starting(const Surface *surface)
{
    enum { BAND = 26, LETTERS = 2 };
    const int32_t scale = surface->scale;
    const int32_t top = (SCREEN_HEIGHT - BAND) / 2;
    for (int32_t y = 0; y < SCREEN_HEIGHT * scale; y++)
        darken_span(surface, surface->top + y, surface->left, surface->left + SCREEN_WIDTH * scale);
    paint_box(surface, surface->left, surface->top + top * scale, SCREEN_WIDTH * scale,
              BAND * scale, 0);
    paint_capitals(surface,
                   dot_at(surface, SCREEN_WIDTH / 2.F, SCREEN_HEIGHT / 2.F - LETTER_HEIGHT),
                   "Get ready", LETTERS * scale, shade_of(WHITE, SHADE_PLAIN));
}
