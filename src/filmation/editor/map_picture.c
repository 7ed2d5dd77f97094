#include "filmation/editor/map_picture.h"

#include <math.h>
#include <string.h>

/* In the Spectrum's pixels: a room's picture, and the step to the next room across the screen. */
static const Box ROOM_IN_VIEW = {0, -28, SCREEN_WIDTH, 208};
enum { ROOM_PITCH = 192, FLOOR_MIDDLE = 104, SMALLEST_PITCH = 24 };

Dot dot_on_map(const MapTab *tab, float column, float row)
{
    return (Dot){tab->origin.x + (column + row) * tab->pitch,
                 tab->origin.y + (column - row) * tab->pitch / 2};
}

Dot dot_of_room(const MapTab *tab, const MappedRoom *room, Facing side, float out)
{
    const float step = (float)direction_of(side) * out;
    return dot_on_map(tab, (float)room->column + (axis_of(side) == X ? step : 0),
                      (float)room->row + (axis_of(side) == Y ? step : 0));
}

GridPlace place_on_map(const MapTab *tab, Dot pixel)
{
    const float dot = (float)tab->world.editor->ui.page.layout.scale;
    const float sum = (pixel.x - (float)tab->box.x * dot - tab->origin.x) / tab->pitch;
    const float difference = 2 * (pixel.y - (float)tab->box.y * dot - tab->origin.y) / tab->pitch;
    return (GridPlace){(sum + difference) / 2, (sum - difference) / 2};
}

/* Sizes go in steps, to keep the pictures. */
void fit_map(MapTab *tab)
{
    const EditedMap *map = &tab->world.map;
    const Ui *ui = &tab->world.editor->ui;
    const Dot size = {(float)(tab->box.width * ui->page.layout.scale),
                      (float)(tab->box.height * ui->page.layout.scale)};
    Dot low = {INT16_MAX, INT16_MAX};
    Dot high = {INT16_MIN, INT16_MIN};
    for (const MappedRoom *room = map->rooms; room < map->rooms + map->count; room++) {
        const Dot at = {(float)(room->column + room->row), (float)(room->column - room->row) / 2};
        low = (Dot){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (Dot){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    const float fitting = fminf(size.x / (high.x - low.x + 3.4F), size.y / (high.y - low.y + 2));
    const int32_t most = (int32_t)(4 * log2f(2.0F * ROOM_PITCH / SMALLEST_PITCH));
    const int32_t fitted = smaller((int32_t)(4 * log2f(fmaxf(fitting / SMALLEST_PITCH, 1))), most);
    tab->zoom = larger(smaller(tab->zoom, most - fitted), 0);
    tab->pitch = SMALLEST_PITCH * exp2f((float)(fitted + tab->zoom) / 4);
    tab->origin =
        (Dot){size.x / 2 + (tab->pan.x + tab->drag.x - (low.x + high.x) / 2) * tab->pitch,
              size.y / 2 + (tab->pan.y + tab->drag.y - (low.y + high.y) / 2) * tab->pitch};
}

void paint_mapped_room(MapTab *tab, uint32_t room, Dot middle)
{
    const float scale = tab->pitch / ROOM_PITCH;
    middle.y -= ((float)(FLOOR_MIDDLE - ROOM_IN_VIEW.y) - (float)ROOM_IN_VIEW.height / 2) * scale;
    paint_thumbnail(&tab->thumbnails, tab->world.editor, &tab->surface, room, ROOM_IN_VIEW,
                    pixel_from(SCREEN_WIDTH * scale), middle);
}

void paint_map_square(const MapTab *tab, int32_t column, int32_t row, uint32_t colour)
{
    Dot corners[4];
    for (int32_t i = 0; i < 4; i++)
        corners[i] = dot_on_map(tab, (float)column + (i < 2 ? -0.39F : 0.39F),
                                (float)row + (i % 3 ? 0.39F : -0.39F));
    paint_loop(&tab->surface, corners, 4, (float)tab->world.editor->ui.page.layout.scale, colour);
}

static void paint_doorway(const MapTab *tab, const MappedRoom *room, Facing side, uint32_t colour)
{
    paint_line(&tab->surface, dot_of_room(tab, room, side, 0.38F),
               dot_of_room(tab, room, side, 0.5F), tab->pitch / 12, colour);
}

static void paint_room_ground(const MapTab *tab, uint32_t index)
{
    const EditedMap *map = &tab->world.map;
    const MappedRoom *room = &map->rooms[index];
    for (Facing side = WEST; side < FACINGS; side++) {
        const int32_t beyond = room_beyond(map, index, side);
        const int32_t step = direction_of(side);
        if (beyond < 0)
            paint_map_square(tab, room->column + (axis_of(side) == X) * step,
                             room->row + (axis_of(side) == Y) * step, COLOUR_PANEL);
        if (door_in_wall(room, side))
            paint_doorway(tab, room, side,
                          beyond >= 0 && door_in_wall(&map->rooms[beyond], turned(side, 2))
                              ? COLOUR_DIM
                              : COLOUR_TROUBLE);
    }
}

/* The room's name is also its target. Where names would crowd, only the present room's shows. */
static void show_room_name(MapTab *tab, uint32_t index)
{
    Editor *editor = tab->world.editor;
    ShellPage *page = &editor->ui.page;
    const MappedRoom *room = &tab->world.map.rooms[index];
    const Dot middle = dot_of_room(tab, room, WEST, 0);
    const int32_t pitch = (int32_t)tab->pitch / page->layout.scale;
    const bool is_start = memchr(tab->world.loaded->start_rooms, (int)index, START_ROOMS);
    const bool present = index == editor->room;
    const int32_t width = smaller(text_width(room->name) + 4, present ? FORM_WIDTH : 2 * pitch - 2);
    const Box box = {tab->box.x + pixel_from(middle.x) / page->layout.scale - width / 2,
                     tab->box.y + pixel_from(middle.y) / page->layout.scale + pitch / 5 - LINE / 2,
                     width, LINE};
    if ((!present && pitch < 4 * LINE) || !is_within(tab->box, box.x, box.y) ||
        !is_within(tab->box, right_of(box), bottom_of(box)))
        return;
    page_plate(page, box, present ? COLOUR_ACCENT : COLOUR_PAGE);
    page_line(page, middle_line(box), ALIGN_MIDDLE, room->name,
              present    ? COLOUR_PAGE
              : is_start ? COLOUR_ACCENT
                         : COLOUR_TEXT);
    add_target(page, box, room->name, (TargetEffect){0});
}

void paint_mapped_rooms(MapTab *tab)
{
    const EditedMap *map = &tab->world.map;
    const MappedRoom *present = &map->rooms[tab->world.editor->room];
    thumbnails_begin(&tab->thumbnails, tab->world.editor);
    for (uint32_t room = 0; room < map->count; room++)
        paint_room_ground(tab, room);
    paint_map_square(tab, present->column, present->row, COLOUR_ACCENT);
    for (int32_t depth = -GRID_SIDE; depth < GRID_SIDE; depth++)
        for (uint32_t room = 0; room < map->count; room++)
            if (map->rooms[room].column - map->rooms[room].row == depth)
                paint_mapped_room(tab, room, dot_of_room(tab, &map->rooms[room], WEST, 0));
    for (uint32_t room = 0; room < map->count; room++)
        show_room_name(tab, room);
}
