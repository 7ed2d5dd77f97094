/* What the pointer does in the room: it places, paints, selects, moves and deletes. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "filmation/editor/edited_map.h"
#include "filmation/editor/room_tab.h"

void copy_selection(const EditedRoom *from, EditedRoom *to)
{
    to->count = 0;
    to->cells[X] = to->cells[Y] = MAX_SIDE;
    for (size_t i = 0; i < from->count; i++)
        if (from->things[i].selected)
            add_edited_thing(to, &from->things[i]);
}

void take_up_kind(RoomTab *tab, const char *name)
{
    EditedThing thing = {0};
    select_every_thing(&tab->room, false);
    copy_selection(&tab->room, &tab->brush);
    if (set_thing_kind(&tab->world, &thing, name))
        add_edited_thing(&tab->brush, &thing);
    tab->brush_is_pasted = false;
    tab->linking = NO_LINKING;
}

/* Adds the brush's things to `next` about a place, as its selection. */
static void stamp_brush(RoomTab *tab, const int32_t at[AXES])
{
    const ThingBounds bounds = selection_bounds(&tab->brush);
    int32_t by[AXES] = {[Z] = at[Z] - bounds.low[Z]};
    for (Axis axis = X; axis <= Y; axis++)
        by[axis] = at[axis] - middle_cell(&bounds, axis);
    select_every_thing(&tab->next, false);
    for (size_t i = 0; i < tab->brush.count; i++)
        add_edited_thing(&tab->next, &tab->brush.things[i]);
    shift_selection(&tab->next, by);
}

/* The first stamp climbs clear of what is there. Later ones are left out if they do not fit. */
static void paint_stroke(RoomTab *tab)
{
    EditedRoom *next = begin_room_edit(tab);
    stamp_brush(tab, tab->stroke[0]);
    climb_selection(next);
    for (size_t i = 1; i < tab->stroke_count; i++) {
        stamp_brush(tab, tab->stroke[i]);
        if (selection_collides(next) || slots_taken(&tab->world, next) > slots_of_room(&tab->world))
            remove_selection(next);
    }
}

static void begin_stroke(RoomTab *tab)
{
    memcpy(tab->stroke[0], tab->aim, sizeof tab->aim);
    tab->stroke_count = 1;
}

/* A quick hand leaves no gaps. */
static void extend_stroke(RoomTab *tab)
{
    const int32_t step = tab->half_cells ? CELL / 2 : CELL;
    int32_t wanted[AXES];
    int32_t last[AXES];
    memcpy(last, tab->stroke[tab->stroke_count - 1], sizeof last);
    cell_under(tab, tab->window.pointer, last[Z], wanted);
    for (Axis axis = X; axis <= Y; axis++)
        wanted[axis] = larger(smaller(wanted[axis], (tab->room.cells[axis] - 1) * CELL), 0);
    const int32_t steps = larger(abs(wanted[X] - last[X]), abs(wanted[Y] - last[Y])) / step;
    for (int32_t i = 1; i <= steps && tab->stroke_count < COUNT(tab->stroke); i++) {
        int32_t *at = tab->stroke[tab->stroke_count++];
        for (Axis axis = X; axis < AXES; axis++)
            at[axis] = last[axis] + step * pixel_from((float)((wanted[axis] - last[axis]) * i) /
                                                      (float)(steps * step));
    }
}

/* What has keys to be given stays selected. */
static void send_stroke(RoomTab *tab)
{
    if (!tab->brush_is_pasted && !linking_of(tab, only_selected(&tab->next)))
        select_every_thing(&tab->next, false);
    send_room_edit(tab, tab->brush_is_pasted ? "Paste" : "Place", &tab->brush);
    if (tab->brush_is_pasted)
        tab->brush.count = 0;
}

void place_brush(RoomTab *tab)
{
    begin_stroke(tab);
    paint_stroke(tab);
    send_stroke(tab);
}

/* What stood on something comes down when it is dragged off, and all climb what they meet. */
static void drag_selection(RoomTab *tab)
{
    Ui *ui = &tab->world.editor->ui;
    const float step = tab->half_cells ? CELL / 2 : CELL;
    const Dot moved = {tab->window.pointer.x - tab->window.pressed_at.x,
                       tab->window.pointer.y - tab->window.pressed_at.y};
    int32_t by[] = {pixel_from((moved.x / 2 + moved.y) / step) * (int32_t)step,
                    pixel_from((moved.x / 2 - moved.y) / step) * (int32_t)step, 0};
    tab->lift += ui_keys(ui, "PageUp") - ui_keys(ui, "PageDown") - ui->event.wheel;
    ui->event.wheel = 0;
    const int32_t low = selection_bounds(&tab->room).low[Z];
    if (!tab->lift && !ui->ctrl && (by[X] || by[Y]) && selection_is_stacked(&tab->room))
        by[Z] = smaller(tab->layer * LAYER - low, 0);
    by[Z] += tab->lift * LAYER;
    shift_selection(begin_room_edit(tab), by);
    if (!ui->ctrl && (by[X] || by[Y] || by[Z]))
        climb_selection(&tab->next);
}

static void select_in_box(RoomTab *tab)
{
    const Dot a = tab->window.pressed_at;
    const Dot b = tab->window.pointer;
    EditedRoom *next = begin_room_edit(tab);
    for (EditedThing *thing = next->things; thing < next->things + next->count; thing++) {
        const Dot middle = dot_of_place(
            tab, (const int32_t[]){thing->at[X], thing->at[Y], thing->at[Z] + thing->size[Z] / 2});
        thing->selected |= !thing->is_fixed && !is_out_of_reach(tab, thing) &&
                           (middle.x - a.x) * (middle.x - b.x) <= 0 &&
                           (middle.y - a.y) * (middle.y - b.y) <= 0;
    }
}

static void go_through_door(RoomTab *tab, Facing side)
{
    Editor *editor = tab->world.editor;
    const int32_t beyond = room_beyond(&tab->world.map, tab->room.index, side);
    if (beyond >= 0)
        editor_go_to_room(editor, tab->world.map.rooms[beyond].name);
}

static void press_on(RoomTab *tab, EditedThing *thing)
{
    Editor *editor = tab->world.editor;
    const int32_t door = door_of_thing(tab, thing);
    (void)snprintf(editor->from, NAME_SIZE, "%s", door < 0 ? "" : FACING_NAMES[door]);
    if (door >= 0 || (!editor->ui.shift && (!thing || !thing->selected)))
        select_every_thing(&tab->room, false);
    if (door >= 0 && editor->ui.event.twice)
        go_through_door(tab, (Facing)door);
    if (door >= 0)
        return;
    if (thing)
        thing->selected = !editor->ui.shift || !thing->selected;
    tab->lift = 0;
    tab->gesture = thing ? GESTURE_MOVE : GESTURE_BOX;
}

static void delete_pointed(RoomTab *tab, const EditedThing *thing)
{
    const int32_t door = door_of_thing(tab, thing);
    if (door >= 0) {
        join_rooms(&tab->world, tab->room.index, (Facing)door, false);
        return;
    }
    if (!thing->selected)
        select_every_thing(&tab->room, false);
    tab->room.things[thing->was].selected = true;
    remove_selection(begin_room_edit(tab));
    send_room_edit(tab, "Delete", &tab->room);
}

static void end_gesture(RoomTab *tab, const EditedThing *pointed)
{
    const Ui *ui = &tab->world.editor->ui;
    if (tab->gesture == GESTURE_PAINT) {
        send_stroke(tab);
    } else if (tab->gesture == GESTURE_BOX) {
        tab->room = tab->next;
    } else if (ui->dragging || tab->lift) {
        send_room_edit(tab, "Move", &tab->next);
    } else if (pointed && !pointed->is_fixed && !ui->shift) {
        select_every_thing(&tab->room, false);
        tab->room.things[pointed->was].selected = true;
    }
}

static void follow_gesture(RoomTab *tab, const EditedThing *pointed)
{
    Ui *ui = &tab->world.editor->ui;
    if (tab->gesture == GESTURE_PAINT) {
        if (ui->dragging && !tab->brush_is_pasted)
            extend_stroke(tab);
        paint_stroke(tab);
    } else if (tab->gesture == GESTURE_MOVE) {
        drag_selection(tab);
        refuse(&ui->help, "Moves to %s. The wheel raises it, and Ctrl keeps its height.",
               cell_words(selection_bounds(&tab->next).low).text);
    } else {
        select_in_box(tab);
    }
    if (ui->event.released)
        end_gesture(tab, pointed);
    if (!ui->held)
        tab->gesture = NO_GESTURE;
}

static void show_brush(RoomTab *tab)
{
    Ui *ui = &tab->world.editor->ui;
    begin_stroke(tab);
    paint_stroke(tab);
    refuse(&ui->help, "%s places %s at %s. Drag to paint; R turns; Ctrl keeps to the layer.",
           tab->aimed_by_keys ? "Return" : "A click",
           tab->brush.count == 1 ? tab->brush.things[0].name : "these",
           cell_words(selection_bounds(&tab->next).low).text);
}

static void tell_of(RoomTab *tab, const EditedThing *pointed)
{
    Error *help = &tab->world.editor->ui.help;
    const int32_t door = door_of_thing(tab, pointed);
    if (door >= 0)
        refuse(help, "The %s door. A click has Play come in by it; a double click goes through.",
               FACING_NAMES[door]);
    else if (pointed)
        refuse(help, "%s at %s. Click or drag it; I picks up its kind; a right click deletes it.",
               pointed->name, cell_words(pointed->at).text);
    else if (tab->window.hovered)
        refuse(help, "Choose a kind on the left to place it, or drag a box to select.");
}

/* Returns whether the brush has somewhere to go. */
static bool aim_brush(RoomTab *tab)
{
    const RoomWindow *window = &tab->window;
    const Dot pointer = tab->world.editor->ui.pointer;
    if (window->hovered &&
        hypotf(pointer.x - tab->last_pointer.x, pointer.y - tab->last_pointer.y) > 0)
        tab->aimed_by_keys = false;
    tab->last_pointer = pointer;
    int32_t at[AXES];
    if (!tab->aimed_by_keys && window->hovered && place_under(tab, window->pointer, at))
        memcpy(tab->aim, at, sizeof at);
    else if (!tab->aimed_by_keys)
        return false;
    return tab->brush.count;
}

const EditedThing *follow_room_pointer(RoomTab *tab)
{
    Ui *ui = &tab->world.editor->ui;
    set_out_room(tab, &tab->room);
    EditedThing *pointed = tab->window.hovered ? thing_under(tab, tab->window.pointer) : NULL;
    const bool aimed = !tab->gesture && aim_brush(tab);
    const bool pressed = ui->event.pressed && tab->window.hovered;
    begin_room_edit(tab);
    if (tab->linking) {
        follow_linking(tab, pointed);
        return pointed;
    }
    if (pointed && !pointed->is_fixed && ui_keys(ui, "I"))
        take_up_kind(tab, pointed->name);
    if (pressed && aimed) {
        begin_stroke(tab);
        tab->gesture = GESTURE_PAINT;
    } else if (pressed && (!tab->brush.count || door_of_thing(tab, pointed) >= 0)) {
        press_on(tab, pointed);
    }
    if (tab->gesture)
        follow_gesture(tab, pointed);
    else if (pointed && ui->event.right_clicked)
        delete_pointed(tab, pointed);
    else if (aimed)
        show_brush(tab);
    else
        tell_of(tab, pointed);
    return tab->gesture || aimed ? NULL : pointed;
}
