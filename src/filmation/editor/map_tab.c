/* The Map tab: the rooms as pictures, laid out as they are seen, with north to the upper right. */
#include <math.h>
#include <string.h>

#include "editor/thumbnails.h"
#include "filmation/editor/edited_map.h"
#include "filmation/editor/room_settings.h"
#include "filmation/editor/tabs.h"

/* In the Spectrum's pixels: a room's picture, and the step to the next room across the screen. */
static const Box ROOM_IN_VIEW = {0, -28, SCREEN_WIDTH, 208};
enum { ROOM_PITCH = 192, FLOOR_MIDDLE = 104, SMALLEST_PITCH = 24 };

/* A place on the grid, in rooms east and north. */
typedef struct {
    float column, row;
} GridPlace;

typedef struct {
    WrittenWorld world;
    FormPlace form_place;
    int32_t zoom;    /* steps of the wheel from the size that shows all */
    Dot pan, drag;   /* in rooms; the second is added once the button is let go */
    int32_t dragged; /* a room, from 1 */
    Thumbnails thumbnails;

    /* These hold for one pass. */
    Box box;
    Surface surface;
    Dot origin; /* the pixel of column 0 and row 0 */
    float pitch;
} MapTab;

static Dot dot_on_map(const MapTab *tab, float column, float row)
{
    return (Dot){tab->origin.x + (column + row) * tab->pitch,
                 tab->origin.y + (column - row) * tab->pitch / 2};
}

static Dot dot_of_room(const MapTab *tab, const MappedRoom *room, Facing side, float out)
{
    const float step = (float)direction_of(side) * out;
    return dot_on_map(tab, (float)room->column + (axis_of(side) == X ? step : 0),
                      (float)room->row + (axis_of(side) == Y ? step : 0));
}

static GridPlace place_on_map(const MapTab *tab, Dot pixel)
{
    const float dot = (float)tab->world.editor->ui.page.layout.scale;
    const float sum = (pixel.x - (float)tab->box.x * dot - tab->origin.x) / tab->pitch;
    const float difference = 2 * (pixel.y - (float)tab->box.y * dot - tab->origin.y) / tab->pitch;
    return (GridPlace){(sum + difference) / 2, (sum - difference) / 2};
}

/* All the rooms show, and the empty squares round them. Sizes go in steps, to keep the pictures. */
static void fit_map(MapTab *tab)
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

static void paint_room_picture(MapTab *tab, uint32_t room, Dot middle)
{
    const float scale = tab->pitch / ROOM_PITCH;
    middle.y -= ((float)(FLOOR_MIDDLE - ROOM_IN_VIEW.y) - (float)ROOM_IN_VIEW.height / 2) * scale;
    paint_thumbnail(&tab->thumbnails, tab->world.editor, &tab->surface, room, ROOM_IN_VIEW,
                    pixel_from(SCREEN_WIDTH * scale), middle);
}

static void paint_square(const MapTab *tab, int32_t column, int32_t row, uint32_t colour)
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
            paint_square(tab, room->column + (axis_of(side) == X) * step,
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

static void paint_rooms(MapTab *tab)
{
    const EditedMap *map = &tab->world.map;
    const MappedRoom *present = &map->rooms[tab->world.editor->room];
    thumbnails_begin(&tab->thumbnails, tab->world.editor);
    for (uint32_t room = 0; room < map->count; room++)
        paint_room_ground(tab, room);
    paint_square(tab, present->column, present->row, COLOUR_ACCENT);
    for (int32_t depth = -GRID_SIDE; depth < GRID_SIDE; depth++)
        for (uint32_t room = 0; room < map->count; room++)
            if (map->rooms[room].column - map->rooms[room].row == depth)
                paint_room_picture(tab, room, dot_of_room(tab, &map->rooms[room], WEST, 0));
    for (uint32_t room = 0; room < map->count; room++)
        show_room_name(tab, room);
}

/* A square of the grid, and the wall of its room that a place is near, or -1. */
typedef struct {
    int32_t column, row, room, side;
} MapHit;

static MapHit hit_on_map(const MapTab *tab, Dot pixel)
{
    const EditedMap *map = &tab->world.map;
    const GridPlace place = place_on_map(tab, pixel);
    MapHit hit = {pixel_from(place.column), pixel_from(place.row), -1, -1};
    const float east = place.column - (float)hit.column;
    const float north = place.row - (float)hit.row;
    if (hit.column >= 0 && hit.column < GRID_SIDE && hit.row >= 0 && hit.row < GRID_SIDE)
        hit.room = room_on_square(map, hit.column, hit.row);
    const Facing side =
        fabsf(east) > fabsf(north) ? (east > 0 ? EAST : WEST) : (north > 0 ? NORTH : SOUTH);
    if (hit.room >= 0 && fmaxf(fabsf(east), fabsf(north)) > 0.36F &&
        fminf(fabsf(east), fabsf(north)) < 0.2F &&
        (room_beyond(map, (uint32_t)hit.room, side) >= 0 ||
         door_in_wall(&map->rooms[hit.room], side)))
        hit.side = (int32_t)side;
    return hit;
}

static bool is_beside_room(const EditedMap *map, MapHit hit)
{
    for (const MappedRoom *room = map->rooms; room < map->rooms + map->count; room++)
        if (abs(room->column - hit.column) + abs(room->row - hit.row) == 1)
            return true;
    return false;
}

static void point_at_doorway(MapTab *tab, MapHit hit, bool clicked)
{
    Ui *ui = &tab->world.editor->ui;
    const MappedRoom *room = &tab->world.map.rooms[hit.room];
    const Facing side = (Facing)hit.side;
    const bool joined = door_in_wall(room, side);
    refuse(&ui->help, "A click %s the %s door of %s.", joined ? "takes away" : "makes",
           FACING_NAMES[side], room->name);
    if (is_painted(&ui->page))
        paint_line(&tab->surface, dot_of_room(tab, room, side, 0.38F),
                   dot_of_room(tab, room, side, 0.62F), tab->pitch / 12,
                   joined ? COLOUR_TROUBLE : COLOUR_ACCENT);
    if (clicked || (joined && ui->event.right_clicked))
        join_rooms(&tab->world, (uint32_t)hit.room, side, !joined);
}

static void point_at_room(MapTab *tab, uint32_t room)
{
    Editor *editor = tab->world.editor;
    Ui *ui = &editor->ui;
    const char *name = tab->world.map.rooms[room].name;
    refuse(&ui->help, "%s. A double click opens it; drag to move it; a right click deletes it.",
           name);
    if (ui->event.pressed) {
        if (ui->event.twice && room == editor->room)
            editor_go_to_tab(editor, "Room");
        else
            tab->dragged = (int32_t)room + 1;
        editor_go_to_room(editor, name);
    } else if (ui->event.right_clicked) {
        delete_mapped_room(&tab->world, room);
    }
}

static void add_room_at(MapTab *tab, int32_t column, int32_t row)
{
    char name[NAME_SIZE];
    add_mapped_room(&tab->world, tab->world.editor->room, column, row, name);
    if (*name)
        editor_go_to_room(tab->world.editor, name);
}

static void drag_room(MapTab *tab, MapHit hit)
{
    Ui *ui = &tab->world.editor->ui;
    const uint32_t room = (uint32_t)tab->dragged - 1;
    refuse(&ui->help, "Let go to %s.", hit.room < 0 ? "move it here" : "swap the two");
    if (is_painted(&ui->page)) {
        paint_square(tab, hit.column, hit.row, COLOUR_ACCENT);
        paint_room_picture(tab, room, dot_on_map(tab, (float)hit.column, (float)hit.row));
    }
    if (ui->event.released && ui_is_over(ui, tab->box))
        move_mapped_room(&tab->world, room, hit.column, hit.row);
}

static void follow_map_pointer(MapTab *tab)
{
    Ui *ui = &tab->world.editor->ui;
    const MapHit hit = hit_on_map(tab, ui->pointer);
    const bool pressed_in = ui_was_pressed_in(ui, tab->box);
    const bool clicked = ui->event.released && !ui->dragging && pressed_in && !tab->dragged;
    if (tab->dragged && ui->dragging) {
        drag_room(tab, hit);
    } else if (ui->dragging && pressed_in) {
        tab->drag = (Dot){(ui->pointer.x - ui->pressed_at.x) / tab->pitch,
                          (ui->pointer.y - ui->pressed_at.y) / tab->pitch};
    } else if (!ui_is_over(ui, tab->box)) {
        return;
    } else if (hit.side >= 0) {
        point_at_doorway(tab, hit, clicked);
    } else if (hit.room >= 0) {
        point_at_room(tab, (uint32_t)hit.room);
    } else if (is_beside_room(&tab->world.map, hit)) {
        refuse(&ui->help, "A click adds a room here, with a door to it. So do Shift and an arrow.");
        if (is_painted(&ui->page))
            paint_square(tab, hit.column, hit.row, COLOUR_DIM);
        if (clicked)
            add_room_at(tab, hit.column, hit.row);
    } else {
        refuse(&ui->help, "Drag to look about. The wheel zooms, and Home shows it all.");
    }
}

/* What is under the pointer stays there. */
static void zoom_map(MapTab *tab, int32_t by)
{
    const Ui *ui = &tab->world.editor->ui;
    const GridPlace before = place_on_map(tab, ui->pointer);
    tab->zoom += by;
    fit_map(tab);
    const GridPlace after = place_on_map(tab, ui->pointer);
    const float east = after.column - before.column;
    const float north = after.row - before.row;
    tab->pan =
        tab->zoom ? (Dot){tab->pan.x + east + north, tab->pan.y + (east - north) / 2} : (Dot){0, 0};
}

static void follow_map_keys(MapTab *tab)
{
    static const char *const ARROWS[FACINGS][3] = {{"Left", "Shift+Left", "Ctrl+Left"},
                                                   {"Up", "Shift+Up", "Ctrl+Up"},
                                                   {"Right", "Shift+Right", "Ctrl+Right"},
                                                   {"Down", "Shift+Down", "Ctrl+Down"}};
    Editor *editor = tab->world.editor;
    Ui *ui = &editor->ui;
    const MappedRoom *room = &tab->world.map.rooms[editor->room];
    for (Facing side = WEST; side < FACINGS; side++) {
        const int32_t beyond = room_beyond(&tab->world.map, editor->room, side);
        if (ui_keys(ui, ARROWS[side][0]) && beyond >= 0)
            editor_go_to_room(editor, tab->world.map.rooms[beyond].name);
        const bool joins = ui_keys(ui, ARROWS[side][1]);
        if (joins && beyond < 0 && !door_in_wall(room, side))
            add_room_at(tab, room->column + step_along(side, X), room->row + step_along(side, Y));
        else if (joins)
            join_rooms(&tab->world, editor->room, side, !door_in_wall(room, side));
        if (ui_keys(ui, ARROWS[side][2]))
            move_mapped_room(&tab->world, editor->room, room->column + step_along(side, X),
                             room->row + step_along(side, Y));
    }
    if (ui_keys(ui, "Escape"))
        tab->dragged = 0;
    if (ui_keys(ui, "Home"))
        zoom_map(tab, -tab->zoom);
    if (ui->event.wheel && ui_is_over(ui, tab->box))
        zoom_map(tab, -2 * ui->event.wheel);
}

static void show_map_form(MapTab *tab, Box box)
{
    Editor *editor = tab->world.editor;
    EditorForm form = form_begin(&editor->ui, box, &tab->form_place);
    form_room_names(&tab->world, &form);
    if (form_button(&form, (ButtonWords){"Open it", "Return", "Shows it in the Room tab."}, false))
        editor_go_to_tab(editor, "Room");
    if (form_button(&form, (ButtonWords){"Delete it", "Delete", "With all that leads to it."},
                    false))
        delete_mapped_room(&tab->world, editor->room);
    form_room_doors(&tab->world, &form);
    form_end(&form);
}

static void show_map_tab(Editor *editor, void *state, Box box)
{
    MapTab *tab = state;
    if (follow_document(&tab->world, editor))
        tab->dragged = 0;
    if (!tab->world.kinds)
        return;
    show_map_form(tab, take_right(&box, FORM_WIDTH));
    tab->box = box;
    tab->surface = editor_surface(editor, box);
    fit_map(tab);
    if (is_painted(&editor->ui.page))
        paint_rooms(tab);
    if (!*editor->edit_label) {
        follow_map_keys(tab);
        follow_map_pointer(tab);
    }
    if (!editor->ui.held) {
        tab->pan = (Dot){tab->pan.x + tab->drag.x, tab->pan.y + tab->drag.y};
        tab->drag = (Dot){0, 0};
        tab->dragged = 0;
    }
}

static void forget_map_tab(void *state)
{
    MapTab *tab = state;
    thumbnails_free(&tab->thumbnails);
    forget_written_world(&tab->world);
}

const EditorTab iso_map_tab = {"Map", "Adds, moves, joins and deletes rooms.", sizeof(MapTab),
                               show_map_tab, forget_map_tab};
