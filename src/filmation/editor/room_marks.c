/* What the Room tab draws over the room. */
#include <string.h>

#include "filmation/editor/edited_map.h"
#include "filmation/editor/room_tab.h"
#include "filmation/rules/devices.h"

static const uint32_t WIRE_COLOURS[] = {0x6EE7A0, 0xFF8AD8, 0x7CC4FF, 0xFFB35C, 0xC9A0FF, 0xE8F06A};

static Dot dot_in_room(const RoomTab *tab, int32_t x, int32_t y, int32_t z)
{
    const Dot dot = dot_of_place(tab, (const int32_t[]){x, y, z});
    return dot_at(&tab->window.surface, dot.x, dot.y);
}

static Dot dot_over(const RoomTab *tab, const int32_t at[AXES], int32_t height)
{
    return dot_in_room(tab, at[X], at[Y], at[Z] + height);
}

static float pen_of(const RoomTab *tab)
{
    return (float)larger(tab->window.surface.scale, 3) / 3;
}

static void paint_label(RoomTab *tab, Dot over, const char *text, uint32_t colour)
{
    ShellPage *page = &tab->world.editor->ui.page;
    const Box window = tab->window.box;
    Box box = {.y = window.y + pixel_from(over.y) / page->layout.scale - LINE - UI_GAP,
               .width = text_width(text) + 4,
               .height = LINE};
    box.x = window.x + pixel_from(over.x) / page->layout.scale - box.width / 2;
    box.x = larger(smaller(box.x, right_of(window) - box.width), window.x);
    box.y = larger(smaller(box.y, bottom_of(window) - LINE), window.y);
    page_plate(page, box, COLOUR_PAGE);
    page_line(page, middle_line(box), ALIGN_MIDDLE, text, colour);
}

static void paint_grid(const RoomTab *tab)
{
    const int32_t z = tab->layer * LAYER;
    const int32_t first = -CELL / 2;
    const int32_t last[] = {first + tab->room.cells[X] * CELL, first + tab->room.cells[Y] * CELL};
    const uint32_t colour = (z ? HALF_CLEAR | COLOUR_ACCENT : FAINT | COLOUR_TEXT);
    const Surface *surface = &tab->window.surface;
    for (int32_t x = first; x <= last[X]; x += CELL)
        paint_line(surface, dot_in_room(tab, x, first, z), dot_in_room(tab, x, last[Y], z), 1,
                   colour);
    for (int32_t y = first; y <= last[Y]; y += CELL)
        paint_line(surface, dot_in_room(tab, first, y, z), dot_in_room(tab, last[X], y, z), 1,
                   colour);
    for (int32_t corner = 0; z && corner < 4; corner++) {
        const int32_t foot[] = {corner & 1 ? first : last[X], corner & 2 ? first : last[Y], 0};
        paint_line(surface, dot_over(tab, foot, 0), dot_over(tab, foot, z), 1, colour);
    }
}

/* From the left corner round by the far one. */
static void level_of(const RoomTab *tab, const EditedThing *thing, int32_t z, Dot corners[4])
{
    for (int32_t i = 0; i < 4; i++)
        corners[i] = dot_in_room(tab, thing->at[X] + (i < 2 ? -1 : 1) * thing->size[X],
                                 thing->at[Y] + (i % 3 ? 1 : -1) * thing->size[Y], z);
}

static void paint_thing_box(const RoomTab *tab, const EditedThing *thing, uint32_t colour)
{
    const Surface *surface = &tab->window.surface;
    Dot base[4];
    Dot top[4];
    level_of(tab, thing, thing->at[Z], base);
    level_of(tab, thing, thing->at[Z] + thing->size[Z], top);
    paint_loop(surface, (const Dot[]){base[0], top[0], top[1], top[2], base[2], base[3]}, 6,
               pen_of(tab), colour);
}

/* Shows what it is over, and the way that it faces. */
static void paint_bearings(const RoomTab *tab, const EditedThing *thing)
{
    const Surface *surface = &tab->window.surface;
    const int32_t facing = facing_in_name(thing->name);
    if (thing->at[Z]) {
        Dot floor[4];
        level_of(tab, thing, 0, floor);
        paint_loop(surface, floor, 4, 1, HALF_CLEAR | COLOUR_ACCENT);
        paint_line(surface, dot_over(tab, thing->at, 0), dot_over(tab, thing->at, -thing->at[Z]), 1,
                   HALF_CLEAR | COLOUR_ACCENT);
    }
    if (facing < 0)
        return;
    Dot arrow[3];
    for (int32_t i = 0; i < 3; i++) {
        int32_t at[] = {thing->at[X], thing->at[Y], thing->at[Z]};
        const Axis axis = axis_of((Facing)facing);
        at[axis] += direction_of((Facing)facing) * (i == 1 ? CELL + 2 : CELL - 5);
        at[!axis] += (i - 1) * 4;
        arrow[i] = dot_over(tab, at, 0);
    }
    paint_polygon(surface, arrow, 3, COLOUR_ACCENT);
}

static void paint_path(const RoomTab *tab, const EditedThing *thing)
{
    const Surface *surface = &tab->window.surface;
    const uint32_t colour = thing->selected ? COLOUR_ACCENT : HALF_CLEAR | COLOUR_TEXT;
    for (size_t i = 0; thing->stop_count && i <= thing->stop_count; i++) {
        const int32_t *to = i < thing->stop_count ? thing->stops[i] : thing->at;
        const Dot end = dot_over(tab, to, 0);
        paint_line(surface, dot_over(tab, i ? thing->stops[i - 1] : thing->at, 0), end, pen_of(tab),
                   colour);
        paint_line(surface, end, end, 6 * pen_of(tab), colour);
        paint_line(surface, end, dot_over(tab, to, -to[Z]), 1, FAINT | COLOUR_TEXT);
    }
}

static Dot terminal_of(const RoomTab *tab, const EditedThing *thing)
{
    return dot_over(tab, thing->at, thing->size[Z]);
}

static void paint_wire(const RoomTab *tab, Dot from, Dot to, uint32_t colour)
{
    enum { PIECES = 12, ARCH = 14 };
    const Surface *surface = &tab->window.surface;
    Dot last = from;
    for (int32_t i = 1; i <= PIECES; i++) {
        const float share = (float)i / PIECES;
        const Dot next = {from.x + (to.x - from.x) * share,
                          from.y + (to.y - from.y) * share -
                              4 * share * (1 - share) * (float)(ARCH * surface->scale)};
        paint_line(surface, last, next, 1.5F * pen_of(tab), colour);
        last = next;
    }
    paint_line(surface, to, to, 7 * pen_of(tab), colour);
}

static bool is_control(const RoomTab *tab, const EditedThing *thing)
{
    return is_among(thing_behaviour(&tab->world, thing), ISO_CONTROLS);
}

/* A wire comes from each control of the room. The name shows on those, and where there is none. */
static void paint_circuit(RoomTab *tab, const EditedThing *thing, const char *circuit)
{
    const EditedRoom *room = &tab->next;
    const int32_t number =
        find_name(NAMES_IN("circuit", tab->world.loaded->circuits, MAX_CIRCUITS), circuit);
    const uint32_t colour = WIRE_COLOURS[(size_t)larger(number, 0) % COUNT(WIRE_COLOURS)];
    const Dot end = terminal_of(tab, thing);
    bool wired = false;
    for (const EditedThing *other = room->things; other < room->things + room->count; other++) {
        if (is_control(tab, thing) || !is_control(tab, other) ||
            find_name(circuits_of(&other->wiring), circuit) < 0)
            continue;
        paint_wire(tab, terminal_of(tab, other), end, colour);
        wired = true;
    }
    paint_line(&tab->window.surface, end, end, 7 * pen_of(tab), colour);
    if (thing->wiring.inverted)
        paint_line(&tab->window.surface, end, end, 4 * pen_of(tab), COLOUR_PAGE);
    if (!wired)
        paint_label(tab, end, circuit, colour);
}

static void paint_links(RoomTab *tab, const EditedThing *thing)
{
    paint_path(tab, thing);
    for (size_t i = 0; i < ROOM_CIRCUITS; i++)
        if (*thing->wiring.circuits[i].name)
            paint_circuit(tab, thing, thing->wiring.circuits[i].name);
    YamlText words = {""};
    yaml_add(&words, "to %s", thing->to);
    if (*thing->to)
        paint_label(tab, terminal_of(tab, thing), words.text, COLOUR_TEXT);
}

/* The wire that is being laid. */
static void paint_loose_wire(RoomTab *tab, const EditedThing *from)
{
    const Dot pointer = tab->window.pointer;
    if (tab->window.hovered &&
        (tab->linking == LINKING_CIRCUIT || tab->linking == LINKING_TELEPORTER))
        paint_wire(tab, terminal_of(tab, from), dot_at(&tab->window.surface, pointer.x, pointer.y),
                   HALF_CLEAR | COLOUR_ACCENT);
}

static void paint_door(RoomTab *tab, Facing side, uint32_t colour)
{
    const EditedMap *map = &tab->world.map;
    const EditedDoor *door = door_in_wall(&map->rooms[tab->room.index], side);
    const int32_t beyond = room_beyond(map, tab->room.index, side);
    const Axis axis = axis_of(side);
    if (!door)
        return;
    EditedThing opening = {.at = {(tab->room.cells[X] - 1) * CELL / 2,
                                  (tab->room.cells[Y] - 1) * CELL / 2, door->layer * LAYER},
                           .size = {CELL, CELL, 4 * LAYER}};
    opening.at[axis] += direction_of(side) * (tab->room.cells[axis] + 1) * CELL / 2;
    opening.at[axis] -= direction_of(side) * UI_GAP;
    opening.size[axis] = CELL / 2 - UI_GAP;
    paint_thing_box(tab, &opening, colour);
    if (beyond >= 0)
        paint_label(tab, terminal_of(tab, &opening), map->rooms[beyond].name, colour);
}

void paint_room_marks(RoomTab *tab, const EditedThing *pointed)
{
    const Editor *editor = tab->world.editor;
    const EditedRoom *room = &tab->next;
    if (tab->layer || tab->brush.count || tab->gesture == GESTURE_MOVE ||
        tab->linking == LINKING_PATH)
        paint_grid(tab);
    if (pointed && !pointed->is_fixed)
        paint_thing_box(tab, pointed, HALF_CLEAR | COLOUR_TEXT);
    for (const EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
        if (thing->selected) {
            paint_thing_box(tab, thing, COLOUR_ACCENT);
            paint_bearings(tab, thing);
            paint_loose_wire(tab, thing);
        }
    }
    for (const EditedThing *thing = room->things; thing < room->things + room->count; thing++)
        paint_links(tab, thing);
    for (Facing side = WEST; side < FACINGS; side++) {
        if (strcmp(editor->from, FACING_NAMES[side]) == 0)
            paint_door(tab, side, COLOUR_ACCENT);
        else if (door_of_thing(tab, pointed) == (int32_t)side)
            paint_door(tab, side, COLOUR_TEXT);
    }
    if (tab->gesture == GESTURE_BOX && editor->ui.dragging)
        paint_frame_in(&tab->window, tab->window.pressed_at, tab->window.pointer, COLOUR_TEXT);
}
