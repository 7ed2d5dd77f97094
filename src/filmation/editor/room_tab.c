/* The Room tab: its parts, its buttons and its keys. */
#include "filmation/editor/room_tab.h"

#include <stdio.h>
#include <string.h>

#include "editor/verdict_marks.h"
#include "filmation/editor/tabs.h"

/* The part of the Spectrum's screen that a room with its walls takes, up to this layer. */
static const Box ROOM_IN_VIEW = {0, -8, SCREEN_WIDTH, 188};
enum { HIGHEST_IN_VIEW = 4 };

EditedRoom *begin_room_edit(RoomTab *tab)
{
    tab->next = tab->room;
    return &tab->next;
}

void send_room_edit(RoomTab *tab, const char *verb, const EditedRoom *things)
{
    const size_t count = things ? count_selected(things) : 0;
    YamlText object = {""};
    for (size_t i = 0; count == 1 && i < things->count; i++)
        yaml_add(&object, things->things[i].selected ? " %s" : "%.0s", things->things[i].name);
    if (count > 1)
        yaml_add(&object, " %zu things", count);
    change_room(&tab->world, &tab->room, &tab->next);
    name_edit(tab->world.editor, false, "%s%s", verb, object.text);
    tab->next_is_sent = true;
}

/* Kinds may have changed or gone. */
static void renew_kinds(const RoomTab *tab, EditedRoom *things)
{
    for (size_t i = things->count; i--;)
        if (!set_thing_kind(&tab->world, &things->things[i], things->things[i].name))
            remove_edited_thing(things, i);
}

static void select_as_in(EditedRoom *room, const EditedRoom *model)
{
    for (const EditedThing *one = model->things; one < model->things + model->count; one++) {
        for (size_t i = room->count; one->selected && i--;) {
            EditedThing *thing = &room->things[i];
            if (thing->selected || thing->kind != one->kind ||
                memcmp(thing->at, one->at, sizeof one->at) != 0)
                continue;
            thing->selected = !thing->is_fixed;
            break;
        }
    }
}

static void follow_room(RoomTab *tab, Editor *editor)
{
    const bool revised = follow_document(&tab->world, editor);
    const bool is_other = strcmp(tab->room_name, editor->room_name) != 0;
    if (tab->world.kinds && (revised || is_other)) {
        if (!tab->next_is_sent)
            begin_room_edit(tab);
        read_edited_room(&tab->world, editor->room, &tab->room);
        renew_kinds(tab, &tab->next);
        if (!is_other)
            select_as_in(&tab->room, &tab->next);
        memcpy(tab->room_name, editor->room_name, NAME_SIZE);
        renew_kinds(tab, &tab->brush);
        renew_kinds(tab, &tab->clipboard);
        fill_palette(tab);
        tab->gesture = NO_GESTURE;
        for (Facing side = WEST; side < FACINGS; side++)
            if (strcmp(editor->from, FACING_NAMES[side]) == 0 &&
                !iso_find_doorway(tab->world.loaded, editor->room, side, NULL))
                editor->from[0] = '\0';
    }
    tab->next_is_sent = false;
}

static void turn_things(RoomTab *tab, bool mirrors)
{
    if (tab->brush.count) {
        turn_selection(&tab->world, &tab->brush, mirrors);
    } else if (count_selected(&tab->room)) {
        turn_selection(&tab->world, begin_room_edit(tab), mirrors);
        send_room_edit(tab, mirrors ? "Mirror" : "Turn", &tab->room);
    }
}

static void begin_pasting(RoomTab *tab, const EditedRoom *from)
{
    if (!count_selected(from))
        return;
    copy_selection(from, &tab->brush);
    select_every_thing(&tab->room, false);
    const ThingBounds bounds = selection_bounds(&tab->brush);
    for (Axis axis = X; axis < AXES; axis++)
        tab->aim[axis] = axis == Z ? bounds.low[Z] : middle_cell(&bounds, axis);
    tab->aimed_by_keys = !tab->window.hovered;
    tab->brush_is_pasted = true;
    tab->linking = NO_LINKING;
}

static void show_edit_buttons(RoomTab *tab, Box row)
{
    Ui *ui = &tab->world.editor->ui;
    const bool any = count_selected(&tab->room);
    if (ui_button_in_row(ui, &row, (ButtonWords){"Select", NULL, "Escape: puts the kind down."},
                         !tab->brush.count && !tab->linking))
        tab->brush.count = tab->linking = NO_LINKING;
    if (ui_button_in_row(ui, &row, (ButtonWords){"Turn", "R", "A quarter, clockwise."}, false))
        turn_things(tab, false);
    if (ui_button_in_row(ui, &row, (ButtonWords){"Mirror", "M", "From left to right."}, false))
        turn_things(tab, true);
    const bool cut = ui_keys(ui, "Ctrl+X");
    const ButtonWords copy = {"Copy", "Ctrl+C", "Ctrl+X cuts, and Ctrl+D copies and pastes."};
    if ((ui_button_in_row(ui, &row, copy, false) || cut) && any)
        copy_selection(&tab->room, &tab->clipboard);
    if (ui_button_in_row(ui, &row, (ButtonWords){"Paste", "Ctrl+V", "In any room."}, false))
        begin_pasting(tab, &tab->clipboard);
    if (ui_keys(ui, "Ctrl+D"))
        begin_pasting(tab, &tab->room);
    const ButtonWords delete = {"Delete", "Delete", "What is selected. So does a right click."};
    if ((ui_button_in_row(ui, &row, delete, false) || ui_keys(ui, "Backspace") || cut) && any) {
        remove_selection(begin_room_edit(tab));
        send_room_edit(tab, cut ? "Cut" : "Delete", &tab->room);
    }
}

static void show_view_buttons(RoomTab *tab, Box row)
{
    static const char *const ABOVE[] = {"Above: shown", "Above: ghosted", "Above: hidden"};
    Ui *ui = &tab->world.editor->ui;
    YamlText words = {""};
    const bool free = tab->gesture == NO_GESTURE;
    int32_t by = free && tab->window.hovered ? -ui->event.wheel : 0;
    by -= ui_button_in_row(ui, &row, (ButtonWords){"-", free ? "PageDown" : NULL, "A layer down."},
                           false);
    yaml_add(&words, "Layer %d", tab->layer);
    page_line(&ui->page, middle_line(take_left(&row, text_width("Layer 10") + UI_GAP)),
              ALIGN_MIDDLE, words.text, COLOUR_TEXT);
    by += ui_button_in_row(
        ui, &row, (ButtonWords){"+", free ? "PageUp" : NULL, "A layer up. So does the wheel."},
        false);
    tab->layer = larger(smaller(tab->layer + by, MAX_LAYERS - 1), 0);
    if (by)
        tab->aim[Z] = tab->layer * LAYER;
    tab->half_cells ^= ui_button_in_row(
        ui, &row, (ButtonWords){"Half", "H", "Places and moves by half cells."}, tab->half_cells);
    if (ui_button_in_row(ui, &row,
                         (ButtonWords){ABOVE[tab->above], "V", "How higher layers are shown."},
                         tab->above))
        tab->above = (tab->above + 1) % ABOVE_WAYS;
    const size_t taken = slots_taken(&tab->world, &tab->room);
    words.text[0] = '\0';
    yaml_add(&words, "%zu/%zu", taken, slots_of_room(&tab->world));
    page_line(&ui->page, middle_line(row), ALIGN_RIGHT, words.text,
              taken < slots_of_room(&tab->world) ? COLOUR_DIM : COLOUR_TROUBLE);
    ui_clicked(ui, row, "Things", "How many things the room has, with its doors and walls.");
}

/* Up is north, to the upper right. */
static void follow_arrows(RoomTab *tab)
{
    Ui *ui = &tab->world.editor->ui;
    const int32_t parts = 1 + tab->half_cells;
    const int32_t by[] = {(ui_keys(ui, "Right") - ui_keys(ui, "Left")) * CELL / parts,
                          (ui_keys(ui, "Up") - ui_keys(ui, "Down")) * CELL / parts,
                          (ui_keys(ui, "Shift+Up") - ui_keys(ui, "Shift+Down")) * LAYER / parts};
    if (!by[X] && !by[Y] && !by[Z])
        return;
    for (Axis axis = X; tab->brush.count && axis < AXES; axis++)
        tab->aim[axis] =
            larger(smaller(tab->aim[axis] + by[axis], last_place(&tab->room, axis)), 0);
    tab->aimed_by_keys = tab->brush.count;
    if (!tab->brush.count && count_selected(&tab->room)) {
        shift_selection(begin_room_edit(tab), by);
        send_room_edit(tab, "Move", &tab->room);
    }
}

static void select_next_thing(EditedRoom *room, int32_t by)
{
    const EditedThing *only = only_selected(room);
    size_t index = only ? (size_t)only->was : room->count - (by > 0);
    select_every_thing(room, false);
    for (size_t i = 0; i < room->count && !count_selected(room); i++) {
        index = (index + room->count + (size_t)by) % room->count;
        room->things[index].selected = !room->things[index].is_fixed;
    }
}

/* One at a time. */
static void drop_something(RoomTab *tab)
{
    if (tab->gesture) {
        tab->gesture = NO_GESTURE;
    } else if (tab->brush.count || tab->linking) {
        tab->brush.count = tab->linking = NO_LINKING;
    } else {
        select_every_thing(&tab->room, false);
        tab->world.editor->from[0] = '\0';
    }
}

static void follow_keys(RoomTab *tab)
{
    Ui *ui = &tab->world.editor->ui;
    const int32_t by = ui_keys(ui, "Tab") - ui_keys(ui, "Shift+Tab");
    follow_arrows(tab);
    if (by)
        select_next_thing(&tab->room, by);
    if (ui_keys(ui, "Escape"))
        drop_something(tab);
    if (ui_keys(ui, "Ctrl+A"))
        select_every_thing(&tab->room, true);
    if (tab->brush.count && ui_keys(ui, "Return"))
        place_brush(tab);
}

static const char *chosen_entry(const RoomTab *tab)
{
    const EditedThing *thing = &tab->brush.things[0];
    const char *chosen = "";
    for (size_t i = 0; tab->brush.count == 1 && i < tab->entry_count; i++)
        if (same_word(tab->entries[i].name, thing->name))
            chosen = thing->name;
    return chosen;
}

/* The form comes first, so that a click which ends typing does not yet select something else. */
static void show_room_tab(Editor *editor, void *state, Box box)
{
    RoomTab *tab = state;
    follow_room(tab, editor);
    if (!tab->world.kinds)
        return;
    const Box palette = take_palette(&box);
    const Box form = take_right(&box, FORM_WIDTH);
    const Box edit_buttons = grown(take_top(&box, UI_ROW + 2 * UI_GAP), -UI_GAP);
    const Box view_buttons = grown(take_bottom(&box, UI_ROW + 2 * UI_GAP), -UI_GAP);
    Box shown = ROOM_IN_VIEW;
    shown.y -= larger(tab->layer - HIGHEST_IN_VIEW, 0) * LAYER;
    tab->window = room_window(editor, box, shown);

    show_room_form(tab, form);
    const PaletteEntry *entry = show_palette(editor, palette, &tab->palette_place, tab->entries,
                                             tab->entry_count, chosen_entry(tab));
    if (*editor->edit_label)
        return;
    if (entry)
        take_up_kind(tab, entry->name);
    show_edit_buttons(tab, edit_buttons);
    show_view_buttons(tab, view_buttons);
    follow_keys(tab);
    if (*editor->edit_label)
        return;
    follow_verdict(editor, &tab->window, tab->brush.count || tab->linking);
    const EditedThing *pointed = follow_room_pointer(tab);
    if (!is_painted(&editor->ui.page))
        return;
    set_out_room(tab, &tab->next);
    paint_room_window(editor, &tab->window, &editor->scene);
    paint_room_marks(tab, pointed);
    paint_verdict(editor);
}

static void forget_room_tab(void *state)
{
    forget_written_world(&((RoomTab *)state)->world);
}

const EditorTab iso_room_tab = {"Room", "The things, doors and wiring of one room.",
                                sizeof(RoomTab), show_room_tab, forget_room_tab};
