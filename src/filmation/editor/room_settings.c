#include "filmation/editor/room_settings.h"

#include <stdio.h>
#include <string.h>

#include "filmation/editor/edited_map.h"

static void form_start(WrittenWorld *world, EditorForm *form)
{
    Editor *editor = world->editor;
    const IsoWorld *loaded = world->loaded;
    bool starts = memchr(loaded->start_rooms, (int)editor->room, START_ROOMS);
    if (!form_flag(form, "Start here", &starts,
                   "A game begins in this room. With Shift: or in the others, by chance."))
        return;
    const char *names[START_ROOMS + 1] = {editor->room_name};
    size_t count = starts;
    for (size_t i = 0; i < START_ROOMS && (editor->ui.shift || !starts); i++)
        if (loaded->start_rooms[i] != editor->room &&
            !memchr(loaded->start_rooms, loaded->start_rooms[i], i))
            names[count++] = loaded->rooms[loaded->start_rooms[i]].name;
    if (!count) {
        editor_say(editor, "A game has to begin somewhere. Choose another room to start in.");
        return;
    }
    document_set_yaml(editor->document, YAML_PATH("start"),
                      yaml_of_texts(NAMES_FROM("room", names, sizeof *names, count)).text);
    name_edit(editor, false, "Change the start");
}

void form_room_names(WrittenWorld *world, EditorForm *form)
{
    char name[NAME_SIZE] = "";
    if (form_room_name(world->editor, form, name))
        rename_mapped_room(world, name);
    form_start(world, form);
}

bool form_wiring(EditorForm *form, CircuitNames *wiring, bool is_control)
{
    YamlText names = {""};
    for (size_t i = 0; i < ROOM_CIRCUITS; i++)
        if (*wiring->circuits[i].name)
            yaml_add(&names, "%s%s", *names.text ? " " : "", wiring->circuits[i].name);
    const bool typed = form_text(
        form, "Circuit", names.text,
        is_control ? "The circuit that it sets."
                   : "The circuits that it needs. To wire it by clicks, select a switch.");
    if (typed) {
        *wiring = (CircuitNames){.inverted = wiring->inverted};
        for (const char *next = form->ui->entry.text; *(next += strspn(next, " ,"));) {
            char name[NAME_SIZE];
            const size_t length = strcspn(next, " ,");
            (void)snprintf(name, sizeof name, "%.*s", (int)length, next);
            set_circuit(wiring, name, true);
            next += length;
        }
    }
    return (!is_control && *names.text &&
            form_flag(form, "Inverted", &wiring->inverted, "It needs its circuit to be off.")) ||
           typed;
}

static void form_door(WrittenWorld *world, EditorForm *form, Facing side)
{
    static const char *const LABELS[FACINGS][2] = {{"West", "W. height"},
                                                   {"North", "N. height"},
                                                   {"East", "E. height"},
                                                   {"South", "S. height"}};
    Editor *editor = world->editor;
    const EditedDoor *written = door_in_wall(&world->map.rooms[editor->room], side);
    const int32_t beyond = room_beyond(&world->map, editor->room, side);
    const char *there = beyond < 0 ? "a new room" : world->map.rooms[beyond].name;
    Error help;
    refuse(&help, "A door in the %s wall, to %s.", FACING_NAMES[side], there);
    bool has_door = written;
    if (form_flag(form, LABELS[side][0], &has_door, help.text))
        join_rooms(world, editor->room, side, has_door);
    if (!written)
        return;
    EditedDoor door = *written;
    int32_t layer = door.layer;
    bool changed = form_number(form, LABELS[side][1], &layer, (NumberRange){0, MAX_SIDE, 1},
                               "The layer that the door is raised to.");
    door.layer = (uint8_t)layer;
    if (strcmp(editor->from, FACING_NAMES[side]) == 0)
        changed |= form_wiring(form, &door.wiring, false);
    if (changed) {
        change_door(world, editor->room, &door);
        name_edit(editor, false, "Change the %s door", FACING_NAMES[side]);
    }
}

void form_room_doors(WrittenWorld *world, EditorForm *form)
{
    form_heading(form, "Doors");
    for (int32_t i = 0; i < FACINGS; i++)
        form_door(world, form, turned(NORTH, i));
}
