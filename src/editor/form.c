#include "editor/form.h"

#include <stdio.h>
#include <stdlib.h>

enum { LABEL_PERCENT = 42, WIDEST_LABEL = 84, STEPPER_WIDTH = 11 };

EditorForm form_begin(Ui *ui, Box box, FormPlace *place)
{
    page_box(&ui->page, box, COLOUR_PANEL);
    ui_scroll(ui, box, place->height + 2 * UI_GAP, &place->scrolled);
    return (EditorForm){ui, grown(box, -UI_GAP), place, 0};
}

void form_end(EditorForm *form)
{
    form->place->height = form->used;
}

Box form_row(EditorForm *form, int32_t height)
{
    const int32_t top = form->used - form->place->scrolled;
    form->used += height + 2;
    const bool shows = top >= 0 && top + height <= form->box.height;
    return (Box){form->box.x, form->box.y + top, shows ? form->box.width : 0, height};
}

void form_heading(EditorForm *form, const char *text)
{
    form->used += form->used ? UI_GAP : 0;
    const Box row = form_row(form, LINE);
    if (row.width)
        page_line(&form->ui->page, middle_line(row), ALIGN_LEFT, text, COLOUR_ACCENT);
}

bool form_button(EditorForm *form, ButtonWords words, bool lit)
{
    const Box row = form_row(form, UI_ROW);
    return row.width ? ui_button(form->ui, row, words, lit) : ui_keys(form->ui, words.keys);
}

/* Returns the box for its control. */
static Box labelled_row(EditorForm *form, const char *label)
{
    Box row = form_row(form, UI_ROW);
    const Box left = take_left(&row, smaller(row.width * LABEL_PERCENT / 100, WIDEST_LABEL));
    if (row.width)
        page_line(&form->ui->page, middle_line(left), ALIGN_LEFT, label, COLOUR_DIM);
    return row;
}

bool form_text(EditorForm *form, const char *label, const char *value, const char *help)
{
    const Box box = labelled_row(form, label);
    return box.width && ui_text(form->ui, box, label, value, help);
}

bool form_choice(EditorForm *form, const char *label, const char *value, Names options,
                 const char *none, const char *help)
{
    const Box box = labelled_row(form, label);
    return box.width && ui_choice(form->ui, box, label, value, options, none, help);
}

static bool stepper(Ui *ui, Box box, const char *label, const char *sign, const char *help)
{
    char name[TARGET_LABEL_SIZE];
    (void)snprintf(name, sizeof name, "%s %s", label, sign);
    page_plate(&ui->page, box, COLOUR_RAISED);
    page_line(&ui->page, middle_line(box), ALIGN_MIDDLE, sign, COLOUR_TEXT);
    return ui_clicked(ui, box, name, help);
}

bool form_number(EditorForm *form, const char *label, int32_t *value, NumberRange range,
                 const char *help)
{
    Ui *ui = form->ui;
    Box box = labelled_row(form, label);
    if (!box.width)
        return false;
    long wanted = *value;
    wanted -= stepper(ui, take_left(&box, STEPPER_WIDTH), label, "-", help) ? range.step : 0;
    wanted += stepper(ui, take_right(&box, STEPPER_WIDTH), label, "+", help) ? range.step : 0;
    char text[NAME_SIZE];
    (void)snprintf(text, sizeof text, "%d", *value);
    if (ui_text(ui, box, label, text, help)) {
        char *end = NULL;
        const long typed = strtol(ui->entry.text, &end, 10);
        wanted = end > ui->entry.text ? typed : wanted;
    }
    const int32_t before = *value;
    if (wanted != before)
        *value = wanted > range.highest ? range.highest
                                        : (int32_t)(wanted < range.lowest ? range.lowest : wanted);
    return *value != before;
}

bool form_flag(EditorForm *form, const char *label, bool *value, const char *help)
{
    Ui *ui = form->ui;
    const Box row = form_row(form, UI_ROW - 2);
    if (!row.width)
        return false;
    Box words = row;
    const Box tick = grown(take_left(&words, row.height), -1);
    take_left(&words, UI_GAP);
    page_plate(&ui->page, tick, COLOUR_DIM);
    page_box(&ui->page, grown(tick, -1), COLOUR_PAGE);
    if (*value)
        page_box(&ui->page, grown(tick, -2), COLOUR_ACCENT);
    page_line(&ui->page, middle_line(words), ALIGN_LEFT, label, COLOUR_TEXT);
    const bool clicked = ui_clicked(ui, row, label, help);
    *value ^= clicked;
    return clicked;
}
