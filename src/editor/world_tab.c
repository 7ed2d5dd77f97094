/* The World tab: what the world is called, and the numbers of its game. */
#include "editor/fields.h"

enum { WORLD_FORM_WIDTH = 320 };

static void show_world_tab(Editor *editor, void *state, Box box)
{
    take_left(&box, (box.width - WORLD_FORM_WIDTH) / 2);
    EditorForm form = form_begin(&editor->ui, take_left(&box, WORLD_FORM_WIDTH), state);
    const FieldSet set = {.editor = editor, .form = &form};
    form_heading(&form, "About");
    field_text(&set, (FieldWords){"Title", "title", "What players call the world."});
    field_text(&set, (FieldWords){"Author", "author", NULL});
    field_text(&set,
               (FieldWords){"Licence", "licence", "What others may do with it: CC0-1.0, say."});
    field_text(&set, (FieldWords){"Goal", "goal", "Tells a player what there is to do."});
    form_heading(&form, "The game");
    editor->hooks->show_numbers(&set);
    form_end(&form);
}

const EditorTab world_tab = {"World", "The title, and the numbers that shape a game.",
                             sizeof(FormPlace), show_world_tab, NULL};
