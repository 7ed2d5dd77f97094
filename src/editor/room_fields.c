#include "editor/room_fields.h"

#include "editor/yaml_values.h"

FieldSet fields_of_room(Editor *editor, EditorForm *form)
{
    return (FieldSet){editor, form, kept_path(YAML_PATH("rooms", editor->room_name)), NULL};
}

bool form_room_name(Editor *editor, EditorForm *form, char name[NAME_SIZE])
{
    form_heading(form, "This room");
    if (ui_keys(form->ui, "F2"))
        ui_focus(form->ui, "Name");
    const bool renamed =
        form_text(form, "Name", editor->room_name, "F2: what the world's files call this room.") &&
        take_new_name(editor, entry_of(editor->view->top, "rooms"), name);
    field_text(&(FieldSet){editor, form, kept_path(YAML_PATH("room-titles")), NULL},
               (FieldWords){"Title", editor->room_name,
                            "What players call it. Without one, that is its name in words."});
    return renamed;
}

void rename_room_entry(Editor *editor, const char *name)
{
    YamlPath title = YAML_PATH("room-titles", editor->room_name);
    if (document_node(editor->document, title))
        document_rename(editor->document, title, name);
    document_rename(editor->document, YAML_PATH("rooms", editor->room_name), name);
    name_edit(editor, false, "Rename %s", editor->room_name);
    editor_go_to_room(editor, name);
}

void remove_room_entry(Editor *editor, const char *room)
{
    set_or_remove(editor->document, YAML_PATH("room-titles", room), "");
    document_remove(editor->document, YAML_PATH("rooms", room));
    name_edit(editor, false, "Delete %s", room);
}

bool can_spare_a_room(Editor *editor)
{
    const bool can = world_room_count(editor_world(editor)) > 1;
    if (!can)
        editor_complain(editor, "A world needs one room at least.");
    return can;
}
