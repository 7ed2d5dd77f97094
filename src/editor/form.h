/*
 * A column of labelled controls that scrolls. No two in the editor may have one label at once.
 *
 *     EditorForm form = form_begin(ui, box, &place);
 *     if (form_text(&form, "Title", title, "What players call the world."))
 *         ... ui->entry.text
 *     form_end(&form);
 */
#pragma once

#include "editor/ui.h"

/* What a form remembers. Start with zeros. */
typedef struct {
    int32_t scrolled, height;
} FormPlace;

typedef struct {
    Ui *ui;
    Box box;
    FormPlace *place;
    int32_t used; /* of its height */
} EditorForm;

EditorForm form_begin(Ui *ui, Box box, FormPlace *place);
void form_end(EditorForm *form);

/* A row for the caller to fill. It has no width if it is out of view. */
Box form_row(EditorForm *form, int32_t height);

void form_heading(EditorForm *form, const char *text);
bool form_button(EditorForm *form, ButtonWords words, bool lit);

/* As ui_text() and ui_choice(). */
bool form_text(EditorForm *form, const char *label, const char *value, const char *help);
bool form_choice(EditorForm *form, const char *label, const char *value, Names options,
                 const char *none, const char *help);

/* True if they changed the value. A number is typed, or stepped by buttons, within its range. */
typedef struct {
    int32_t lowest, highest, step;
} NumberRange;
bool form_number(EditorForm *form, const char *label, int32_t *value, NumberRange range,
                 const char *help);
bool form_flag(EditorForm *form, const char *label, bool *value, const char *help);
