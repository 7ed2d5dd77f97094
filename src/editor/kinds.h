/* What the Kinds tabs of all games share: the list on the left, and the ends of the form. */
#pragma once

#include "editor/fields.h"
#include "editor/palette.h"

/* A tab fills the entries, with one for each kind. Start with zeros. */
typedef struct {
    FormPlace palette_place, form_place;
    size_t count;
    PaletteEntry entries[SCENE_KINDS];
} KindList;

/* Shows it on the left of the box. Returns the entry of the editor's present kind. */
size_t choose_kind(Editor *editor, Box *box, KindList *list);

/* The present kind's keys. */
FieldSet fields_of_kind(Editor *editor, EditorForm *form);

/* Its name, behaviour and picture. Returns the behaviour that it has been given, or -1. */
int32_t begin_kind_form(const FieldSet *set, Names behaviours, const char *behaviour);

/* What it says, and the ways to copy and to delete it. */
void end_kind_form(const FieldSet *set);

/* For a key that a new behaviour has no use for. */
void drop_field(const FieldSet *set, const char *key);

/* The kind, on a plain ground. `at` is its picture's lower left corner. */
void paint_kind(const RoomWindow *window, const Figure *figure, Dot at);

/* A handle, which rests at a place in the window. True while it is dragged, and as it is let go. */
bool is_handle_dragged(Editor *editor, const RoomWindow *window, Dot at, FieldWords words);
void paint_handle(const RoomWindow *window, Dot at);
