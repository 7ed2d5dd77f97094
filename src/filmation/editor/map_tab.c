/* The Map tab: what the pointer, the keys and the form do to the rooms on the map. */
#include <math.h>

#include "filmation/editor/map_picture.h"
#include "filmation/editor/room_settings.h"
#include "filmation/editor/tabs.h"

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
        paint_map_square(tab, hit.column, hit.row, COLOUR_ACCENT);
        paint_mapped_room(tab, room, dot_on_map(tab, (float)hit.column, (float)hit.row));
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
            paint_map_square(tab, hit.column, hit.row, COLOUR_DIM);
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
        paint_mapped_rooms(tab);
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
