/* What the present room has on any rules: an entry in `rooms`, a name and a title. */
#pragma once

#include "editor/fields.h"

FieldSet fields_of_room(Editor *editor, EditorForm *form);

/* Its name and its title. True if it is to have the name that is then in `name`. */
bool form_room_name(Editor *editor, EditorForm *form, char name[NAME_SIZE]);

/* These end an edit, once all else that refers to the room has been changed. */
void rename_room_entry(Editor *editor, const char *name);
void remove_room_entry(Editor *editor, const char *room);

/* Complains if the world has only the one. */
bool can_spare_a_room(Editor *editor);
