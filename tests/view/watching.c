#include "view/watching.h"

Watching watching;

Surface watched_surface(void)
{
    Surface surface = screen_surface(watching.pixels, WATCH_WIDTH, WATCH_SCALE);
    surface.skin = watching.skin;
    surface.square_pixels = watching.square_pixels;
    surface.cache = &watching.cache;
    return surface;
}

void watch_cut(const Game *game)
{
    enhanced_cut(&watching.view, game->world->rules, game->world->data, &game->state);
}

void watch_step(const Game *game)
{
    enhanced_follow(&watching.view, game->world->rules, game->world->data, &game->state);
}

void watch_paint(float progress)
{
    const Surface surface = watched_surface();
    enhanced_paint(&watching.view, &(Moment){.page = &watching.page, .progress = progress},
                   &surface);
}

uint32_t watched_colour(int32_t x, int32_t y)
{
    return watching
        .pixels[(y * WATCH_WIDTH + x) * WATCH_SCALE + (WATCH_WIDTH + 1) * WATCH_SCALE / 2];
}

uint32_t watched_count(uint32_t colour)
{
    uint32_t count = 0;
    for (size_t i = 0; i < WATCH_PIXELS; i++)
        count += watching.pixels[i] == colour;
    return count;
}

uint32_t watched_figure(Role role)
{
    uint32_t index = 0;
    while (index < watching.view.scene.figure_count &&
           watching.view.scene.figures[index].role != role)
        index++;
    assert_true(index < watching.view.scene.figure_count);
    return index;
}

uint32_t brightness_of(uint32_t colour)
{
    return (colour >> 16) + (colour >> 8 & 0xFF) + (colour & 0xFF);
}
