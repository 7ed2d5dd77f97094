/* The Room tab's form: the selected thing's own keys, or else the room's. */
#include <stdio.h>
#include <string.h>

#include "filmation/editor/room_settings.h"
#include "filmation/editor/room_tab.h"
#include "filmation/format/read_devices.h"
#include "view/hues.h"

static bool form_place(RoomTab *tab, EditorForm *form, const EditedThing *thing)
{
    Reader *reader = &tab->world.reader;
    int32_t by[AXES] = {0};
    if (!form_text(form, "At", cell_words(thing->at).text,
                   "Its column from the west, row from the south and layer. Fractions will do."))
        return false;
    const size_t errors = reader->findings->errors;
    const Node *words =
        words_of(&reader->tree, &(Node){.text = form->ui->entry.text, .at.file = ""});
    reader->findings->count = 0;
    if (!read_offsets(reader, words, by) || reader->findings->errors > errors) {
        editor_complain(tab->world.editor,
                        "A place is a column, a row and a layer, as in 3.5 0 1.");
        return false;
    }
    for (Axis axis = X; axis < AXES; axis++)
        by[axis] -= thing->at[axis];
    shift_selection(&tab->next, by);
    return true;
}

/* The doors and the walls keep their turns. */
static bool form_turn(RoomTab *tab, EditorForm *form, const EditedThing *thing)
{
    EditedRoom *room = &tab->next;
    size_t turns[MAX_LISTED_THINGS] = {0};
    int32_t count = 0;
    int32_t was = 0;
    for (EditedThing *other = room->things; other < room->things + room->count; other++) {
        if (!other->is_fixed)
            turns[count++] = (size_t)(other - room->things);
        was = other == thing ? count : was;
    }
    int32_t turn = was;
    if (!form_number(form, "Its turn", &turn, (NumberRange){1, count, 1},
                     "Things act one after another. A platform just above something deadly must "
                     "come before it."))
        return false;
    EditedThing moved = *thing;
    moved.item = -1;
    for (; was != turn; was += sign(turn - was))
        room->things[turns[was - 1]] = room->things[turns[was - 1 + sign(turn - was)]];
    room->things[turns[turn - 1]] = moved;
    room->keeps_order = true;
    return true;
}

static bool form_links(RoomTab *tab, EditorForm *form, EditedThing *thing)
{
    static const ButtonWords BUTTONS[] = {
        [LINKING_CIRCUIT] = {"Wire it", "W", "Then click each thing or door that it is to work."},
        [LINKING_TELEPORTER] = {"Pair it", "W", "Then click the teleporter that it is to lead to."},
        [LINKING_PATH] = {"Lay its path", "W", "Then click each stop."},
    };
    const EditedMap *map = &tab->world.map;
    const Linking linking = linking_of(tab, thing);
    if (linking && form_button(form, BUTTONS[linking], tab->linking)) {
        if (tab->linking)
            tab->linking = NO_LINKING;
        else
            begin_linking(tab);
    }
    if (thing->stop_count &&
        form_button(form, (ButtonWords){"Clear its path", NULL, "Takes every stop away."}, false)) {
        thing->stop_count = 0;
        return true;
    }
    if (linking != LINKING_TELEPORTER ||
        !form_choice(form, "Leads to", thing->to, NAMES_IN("room", map->rooms, map->count),
                     "nowhere", "A room that has a teleporter to arrive on."))
        return false;
    (void)snprintf(thing->to, NAME_SIZE, "%.31s", form->ui->entry.text);
    return true;
}

static bool form_kind(RoomTab *tab, EditorForm *form)
{
    EditedRoom *room = &tab->next;
    const EditedThing *only = only_selected(room);
    if (!form_choice(form, "Kind", only ? only->name : "", placeable_names(tab->world.kinds), NULL,
                     "Puts another kind in its place."))
        return false;
    for (EditedThing *thing = room->things; thing < room->things + room->count; thing++)
        if (thing->selected)
            set_thing_kind(&tab->world, thing, form->ui->entry.text);
    return true;
}

static void form_selection(RoomTab *tab, EditorForm *form)
{
    EditedThing *thing = only_selected(begin_room_edit(tab));
    YamlText heading = {""};
    yaml_add(&heading, "%zu things", count_selected(&tab->next));
    form_heading(form, thing ? thing->name : heading.text);
    bool changed = form_kind(tab, form);
    if (thing) {
        changed |= form_place(tab, form, thing);
        changed |= form_links(tab, form, thing);
        if (takes_wiring(&tab->world, thing))
            changed |= form_wiring(form, &thing->wiring, linking_of(tab, thing) == LINKING_CIRCUIT);
        if (!is_loose_thing(&tab->world, thing))
            changed |= form_spoken_lines(form, &thing->says, "Shows as the hero comes near it.");
        changed |= form_turn(tab, form, thing);
    }
    if (changed)
        send_room_edit(tab, "Change", &tab->room);
}

/* A sign that only the old style had goes into the room's own legend. */
static void change_style(RoomTab *tab, const char *style)
{
    Editor *editor = tab->world.editor;
    const EditedRoom *room = &tab->room;
    const Node *sources[] = {room->written.sources[0],
                             document_node(editor->document, YAML_PATH("styles", style)),
                             room->written.sources[2]};
    set_or_remove(editor->document, YAML_PATH("rooms", tab->room_name, "style"),
                  yaml_of_texts((Names){"", style, 0, 1, false}).text);
    for (const EditedThing *thing = room->things; thing < room->things + room->count; thing++)
        if (thing->sign && !meaning_of_sign(sources, thing->sign))
            document_set(editor->document,
                         YAML_PATH("rooms", tab->room_name, "legend", (char[]){thing->sign, '\0'}),
                         thing->name);
    name_edit(editor, false, "Change the style");
}

static void form_style(RoomTab *tab, EditorForm *form)
{
    const Document *document = tab->world.editor->document;
    NameList list;
    const Names styles = keys_of(document_node(document, YAML_PATH("styles")), &list);
    if (styles.count &&
        form_choice(form, "Style",
                    document_text(document, YAML_PATH("rooms", tab->room_name, "style")), styles,
                    "(none)", "Walls, doors, a colour and signs that rooms share."))
        change_style(tab, form->ui->entry.text);
}

static void form_colour(RoomTab *tab, EditorForm *form)
{
    Editor *editor = tab->world.editor;
    Box row = form_row(form, UI_ROW);
    const int32_t width = row.width / WHITE;
    for (uint8_t ink = BLUE; width && ink <= WHITE; ink++) {
        const Box swatch = take_left(&row, width);
        if (ink == tab->room.written.settings.ink)
            page_plate(&form->ui->page, swatch, COLOUR_TEXT);
        page_plate(&form->ui->page, grown(swatch, -2),
                   shade_in(world_palette(editor_world(editor)), ink, SHADE_PLAIN));
        if (!ui_clicked(form->ui, swatch, INK_NAMES[ink], "The room's colour."))
            continue;
        document_set(editor->document, YAML_PATH("rooms", tab->room_name, "colour"),
                     INK_NAMES[ink]);
        name_edit(editor, false, "Make the room %s", INK_NAMES[ink]);
    }
}

static void form_size(RoomTab *tab, EditorForm *form)
{
    for (Axis axis = X; axis <= Y; axis++) {
        int32_t cells = tab->room.cells[axis];
        if (!form_number(form, axis == X ? "Columns" : "Rows", &cells,
                         (NumberRange){2, MAX_SIDE, 1},
                         axis == X ? "Cells from west to east." : "Cells from south to north."))
            continue;
        resize_room(begin_room_edit(tab), axis, cells);
        const size_t lost = tab->room.count - tab->next.count;
        if (lost)
            editor_say(tab->world.editor, "%zu %s no longer in the room. Ctrl+Z goes back.", lost,
                       lost == 1 ? "thing is" : "things are");
        send_room_edit(tab, "Resize the room", NULL);
    }
}

static void form_room(RoomTab *tab, EditorForm *form)
{
    const FieldSet set = fields_of_room(tab->world.editor, form);
    form_room_names(&tab->world, form);
    form_style(tab, form);
    form_colour(tab, form);
    form_size(tab, form);
    field_says(&set, "Shows as the hero enters.");
    form_room_doors(&tab->world, form);
    form->used += UI_GAP;
    field_flag(&set,
               (FieldWords){"Drops wait", "drops-wait",
                            "Ceiling drops hang still until something has been picked up."},
               tab->room.written.settings.drops_wait);
}

void show_room_form(RoomTab *tab, Box box)
{
    EditorForm form = form_begin(&tab->world.editor->ui, box, &tab->form_place);
    if (count_selected(&tab->room))
        form_selection(tab, &form);
    else
        form_room(tab, &form);
    form_end(&form);
}
