/* Adding, renaming and removing a castle's rooms, and the form of a room's own keys. */
#include <stdio.h>

#include "folder/keys.h"
#include "games/aticatac/editor/things.h"

void add_castle_room(Editor *editor, char name[NAME_SIZE])
{
    const AticWorld *world = edited_castle(editor);
    const char *style =
        document_text(editor->document, YAML_PATH("rooms", editor->room_name, "style"));
    YamlText yaml = {0};
    free_name(NAMES_IN("room", world->rooms, world->room_count), "room", name);
    yaml_add(&yaml, "colour: bright %s\n", INK_NAMES[RED + world->room_count % (WHITE - BLUE)]);
    document_set_yaml(editor->document, YAML_PATH("rooms", name), yaml.text);
    if (*style)
        document_set(editor->document, YAML_PATH("rooms", name, "style"), style);
}

static bool is_hidden_in(const AticHiding *hiding, uint32_t room)
{
    for (size_t i = 0; i < hiding->count; i++)
        if (hiding->rooms[i] == room)
            return true;
    return false;
}

/* Takes the room out of each thing's `rooms`, or with a name, renames it there. */
static void follow_in_hidings(Editor *editor, const char *name)
{
    const AticWorld *world = edited_castle(editor);
    for (uint32_t i = (uint32_t)world->item_count + world->monster_count; i--;) {
        const uint32_t monster = i - world->item_count;
        const AticHiding *hiding =
            i < world->item_count ? &world->items[i].hiding : &world->monsters[monster].hiding;
        CastleThing thing;
        if (!is_hidden_in(hiding, editor->room) ||
            !find_castle_thing(editor,
                               i < world->item_count ? ATIC_FIRST_ITEM + i
                                                     : ATIC_FIRST_CREATURE + world->crowd + monster,
                               &thing) ||
            !entry_of(thing.node, "rooms"))
            continue;
        if (name || hiding->count > 1)
            replace_in_list(editor->document, path_to(&thing.path, "rooms").keys, editor->room_name,
                            name, 0);
        else
            remove_castle_thing(editor, &thing);
    }
}

/* From the last, so that the numbers of the others stay true. */
static void follow_in_doors(Editor *editor, const char *name)
{
    const AticWorld *world = edited_castle(editor);
    for (uint16_t door = world->door_count; door--;) {
        CastleThing thing = {0};
        if (world->doors[door].ends[1].room != editor->room)
            continue;
        find_door_text(editor, door, &thing);
        if (thing.node && name)
            document_set(editor->document,
                         path_to(&thing.path, thing.node->type == NODE_MAP ? "to" : NULL).keys,
                         name);
        else if (thing.node)
            remove_castle_thing(editor, &thing);
    }
}

static void follow_everywhere(Editor *editor, const char *name)
{
    Document *document = editor->document;
    follow_in_doors(editor, name);
    follow_in_hidings(editor, name);
    replace_under_key(document, "cache", editor->room_name, name);
    if (same_word(document_text(document, YAML_PATH("start")), editor->room_name))
        replace_in_list(document, YAML_PATH("start"), editor->room_name, name, 0);
}

void remove_castle_room(Editor *editor)
{
    if (!can_spare_a_room(editor))
        return;
    follow_everywhere(editor, NULL);
    remove_room_entry(editor, editor->room_name);
}

void show_castle_room_form(Editor *editor, EditorForm *form)
{
    const AticWorld *world = edited_castle(editor);
    const AticRoom *room = &world->rooms[editor->room];
    const FieldSet set = fields_of_room(editor, form);
    NameList list;
    char name[NAME_SIZE];
    if (form_room_name(editor, form, name)) {
        follow_everywhere(editor, name);
        rename_room_entry(editor, name);
    }
    field_choice(&set, (FieldWords){"Shape", "shape", "The Outline tab draws shapes."},
                 NAMES_IN("shape", world->shapes, world->shape_count), "(as usual)");
    field_colour(&set, (FieldWords){"Colour", "colour", NULL});
    if (keys_of(entry_of(editor->view->top, "styles"), &list).count)
        field_choice(&set, (FieldWords){"Style", "style", NULL},
                     keys_of(entry_of(editor->view->top, "styles"), &list), "(none)");
    field_number(&set, (FieldWords){"Crowd", "crowd", "How many creatures there are at once."},
                 room->has_own_crowd ? room->crowd : world->crowd,
                 (NumberRange){0, ATIC_MAX_CROWD, 1});
    field_list(&set,
               (FieldWords){"Creatures", "spawns", "Those that appear here, if not the world's."});
    field_flag(&set, (FieldWords){"The way out", "exit", "Entering it wins the game."},
               room->is_exit);
    bool starts = world->start_room == editor->room;
    if (form_flag(form, "Start here", &starts, "The game begins here.") && starts) {
        document_set(editor->document, YAML_PATH("start"), room->name);
        name_edit(editor, false, "Start in %s", room->name);
    }
    field_says(&set, "Shows as the hero enters.");
    if (form_button(form,
                    (ButtonWords){"Delete this room", NULL, "With the doors that lead to it."},
                    false))
        remove_castle_room(editor);
}
