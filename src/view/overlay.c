#include "view/overlay.h"

#include <stdio.h>

#include "view/hues.h"
#include "view/isometric.h"
#include "view/lettering.h"

enum { GRID_SHADE = 7, LAYER = 12 };

static int32_t text_size(const Surface *surface)
{
    return (surface->scale + 2) / 3;
}

static void write_number(const Surface *surface, Dot at, int32_t number, uint8_t hue)
{
    char text[12];
    (void)snprintf(text, sizeof text, "%d", number);
    at.y -= (float)(LETTER_HEIGHT * text_size(surface)) / 2;
    paint_capitals(surface, at, text, text_size(surface), shade_of(hue, SHADE_PLAIN + 1));
}

/* Columns and rows count from the room's south-west corner, as in a world's folder. */
static void paint_isometric_grid(const Surface *surface, Extent floor)
{
    const Cuboid room = solid_of(floor, (Locus){0});
    const uint32_t colour = shade_of(WHITE, GRID_SHADE);
    const float z = room.high.z;
    for (int32_t x = floor.low.x; x < floor.high.x; x += TILE) {
        paint_line(surface, project_dot(surface, (float)x, room.low.y, z),
                   project_dot(surface, (float)x, room.high.y, z), 1, colour);
        write_number(surface, project_dot(surface, (float)x + TILE / 2.F, room.low.y - 6, z),
                     (x - floor.low.x) / TILE, ORANGE);
    }
    for (int32_t y = floor.low.y; y < floor.high.y; y += TILE) {
        paint_line(surface, project_dot(surface, room.low.x, (float)y, z),
                   project_dot(surface, room.high.x, (float)y, z), 1, colour);
        write_number(surface, project_dot(surface, room.high.x + 6, (float)y + TILE / 2.F, z),
                     (y - floor.low.y) / TILE, SKY);
    }
}

static void paint_overhead_grid(const Surface *surface)
{
    const uint32_t colour = shade_of(WHITE, GRID_SHADE - 2);
    for (int32_t i = TILE; i < SCREEN_HEIGHT; i += TILE) {
        const float at = (float)i;
        paint_line(surface, dot_at(surface, at, 0), dot_at(surface, at, SCREEN_HEIGHT), 1, colour);
        paint_line(surface, dot_at(surface, 0, at), dot_at(surface, SCREEN_HEIGHT, at), 1, colour);
        write_number(surface, dot_at(surface, at, 3), i, ORANGE);
        write_number(surface, dot_at(surface, 6, at), i, SKY);
    }
}

/* Returns the middle of its top. */
static Dot paint_solid(const Surface *surface, Setting setting, const Cuboid *solid,
                       uint32_t colour)
{
    const float width = (float)text_size(surface) * 0.75F;
    Dot top[4] = {dot_at(surface, solid->low.x, solid->low.y),
                  dot_at(surface, solid->high.x, solid->low.y),
                  dot_at(surface, solid->high.x, solid->high.y),
                  dot_at(surface, solid->low.x, solid->high.y)};
    if (setting == SETTING_ISOMETRIC) {
        Dot base[4];
        project_level(surface, solid, solid->high.z, top);
        project_level(surface, solid, solid->low.z, base);
        paint_loop(surface, (Dot[]){top[0], base[0], base[3], top[3]}, 4, width, colour);
        paint_loop(surface, (Dot[]){top[2], base[2], base[3], top[3]}, 4, width, colour);
    }
    paint_loop(surface, top, 4, width, colour);
    return (Dot){(top[0].x + top[2].x) / 2, (top[0].y + top[2].y) / 2};
}

/* A kind is named once, on its last figure, or a stack of blocks would be all words. */
static bool is_named(const Scene *scene, uint32_t index)
{
    for (uint32_t i = index + 1; i < scene->figure_count; i++)
        if (scene->figures[i].name == scene->figures[index].name)
            return false;
    return scene->figures[index].role != ROLE_WALL;
}

static void write_heading(const Surface *surface, const Scene *scene)
{
    char text[NAME_SIZE + 64];
    const Vector corner = scene->floors[0].low;
    const Figure *hero = scene->figures;
    while (hero < scene->figures + scene->figure_count && hero->role != ROLE_HERO)
        hero++;
    if (hero == scene->figures + scene->figure_count)
        (void)snprintf(text, sizeof text, "%s", scene->room_name);
    else if (scene->setting == SETTING_ISOMETRIC)
        (void)snprintf(text, sizeof text, "%s  column %d  row %d  layer %d", scene->room_name,
                       (hero->at.x - corner.x) / TILE, (hero->at.y - corner.y) / TILE,
                       (hero->at.z - corner.z) / LAYER);
    else
        (void)snprintf(text, sizeof text, "%s  x %d  y %d", scene->room_name, hero->at.x,
                       hero->at.y);
    const int32_t size = text_size(surface);
    Dot at = dot_at(surface, SCREEN_WIDTH - 1, 1);
    at.x -= (float)capitals_width(text, size) / 2;
    paint_capitals(surface, at, text, size, shade_of(WHITE, SHADES));
}

void paint_overlay(const Enhanced *view, float progress, const Surface *screen)
{
    const Surface room = enhanced_room_surface(view, progress, *screen);
    const Surface *surface = &room;
    const Scene *scene = &view->scene;
    if (scene->setting == SETTING_ISOMETRIC) {
        paint_isometric_grid(surface, scene->floors[0]);
    } else if (scene->setting == SETTING_OVERHEAD) {
        const Cuboid floor = solid_of(scene->floors[0], (Locus){0});
        paint_overhead_grid(surface);
        paint_solid(surface, scene->setting, &floor, shade_of(WHITE, SHADE_PLAIN));
    } else {
        return;
    }
    Dot tops[MAX_FIGURES];
    for (uint32_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        const Cuboid solid = solid_of(figure->box, enhanced_position(view, i, progress));
        const int32_t shade = figure->role == ROLE_WALL ? SHADE_PLAIN - 3 : SHADES - 2;
        tops[i] = paint_solid(surface, scene->setting, &solid, shade_of(figure->steady_hue, shade));
    }
    for (uint32_t i = 0; i < scene->figure_count; i++)
        if (is_named(scene, i))
            paint_capitals(surface, tops[i], scene->figures[i].name, text_size(surface),
                           shade_of(scene->figures[i].steady_hue, SHADES - 2));
    write_heading(screen, scene);
}
