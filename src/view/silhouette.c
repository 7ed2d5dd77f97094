#include "view/silhouette.h"

#include "view/hues.h"
#include "view/smoothing.h"

/* A corner of him behind a block is no mystery, and a line there would only be noise. */
enum { LEAST_HIDDEN_PERCENT = 25 };

static int32_t whole_pixels(int32_t distance, int32_t scale)
{
    return pixel_from((float)distance / (float)scale);
}

void silhouette_follow(Silhouette *hero, const Surface *surface, const Figure *figure,
                       const Painted *painted)
{
    const Cutout *cutout = painted->cutout;
    const bool is_hero = figure->role == ROLE_HERO;
    if (is_hero && !hero->begun) {
        hero->begun = true;
        hero->x = painted->x - (ROW_BITS - cutout->width) / 2 * surface->scale;
        hero->y = painted->y - (SILHOUETTE_ROWS - cutout->height) / 2 * surface->scale;
    }
    const int32_t right = whole_pixels(painted->x - hero->x, surface->scale) - cutout->margin;
    const int32_t down = whole_pixels(painted->y - hero->y, surface->scale) - cutout->margin;
    if (!hero->begun || figure->role == ROLE_SPARKLE || right <= -ROW_BITS || right >= ROW_BITS)
        return;
    for (int32_t y = larger(down, 0); y < smaller(down + cutout->height, SILHOUETTE_ROWS); y++) {
        const uint64_t own = cutout->body[y - down];
        const uint64_t row = right < 0 ? own << -right : own >> right;
        hero->body[y] |= is_hero ? row : 0;
        hero->hidden[y] =
            is_hero ? hero->hidden[y] & ~row : hero->hidden[y] | (row & hero->body[y]);
    }
}

static void draw_hidden_row(const Silhouette *hero, int32_t y, uint32_t colour, uint32_t *row)
{
    const uint64_t *body = &hero->body[y];
    const uint64_t inner = body[-1] & body[1] & *body << 1 & *body >> 1;
    for (uint64_t rest = hero->hidden[y] & ~inner; rest; rest &= rest - 1)
        row[ROW_BITS - 1 - __builtin_ctzll(rest)] = colour;
}

void paint_hidden_outline(const Surface *surface, const Silhouette *hero)
{
    int32_t whole = 0;
    int32_t hidden = 0;
    for (size_t y = 0; y < SILHOUETTE_ROWS; y++) {
        whole += __builtin_popcountll(hero->body[y]);
        hidden += __builtin_popcountll(hero->hidden[y]);
    }
    if (100 * hidden <= LEAST_HIDDEN_PERCENT * whole)
        return;
    int32_t top = 1;
    int32_t end = SILHOUETTE_ROWS - 1;
    while (top < end && !hero->hidden[top])
        top++;
    while (end > top && !hero->hidden[end - 1])
        end--;
    Raster small;
    Raster large = {0};
    if (raster_new(&small, ROW_BITS, end - top + 2)) {
        const uint32_t colour = OPAQUE_BLACK | shade_in(&surface->palette, WHITE, SHADES - 1);
        for (int32_t y = top; y < end; y++)
            draw_hidden_row(hero, y, colour, raster_row(&small, y - top + 1));
        if (raster_enlarge(&small, surface->scale, !surface->square_pixels, &large))
            paint_raster(surface, &large, hero->x, hero->y + (top - 1) * surface->scale,
                         WHITE_LIGHT, FULL_OPACITY);
    }
    raster_free(&small);
    raster_free(&large);
}
