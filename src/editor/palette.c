#include "editor/palette.h"

#include <stdio.h>
#include <string.h>

#include "atlas/manual.h"

enum { CELL_SIDE = 28, PICTURE_SIDE = 18, WIDE_PAGE = 600 };

Box take_palette(Box *box)
{
    return take_left(box, (box->width < WIDE_PAGE ? 3 : 4) * CELL_SIDE + 2 * UI_GAP + 2);
}

static bool show_cell(Editor *editor, Box cell, const PaletteEntry *entry, bool chosen)
{
    Ui *ui = &editor->ui;
    if (chosen || ui_is_over(ui, cell))
        page_plate(&ui->page, cell, chosen ? COLOUR_ACCENT : COLOUR_DIM);
    page_plate(&ui->page, grown(cell, -1), COLOUR_RAISED);
    if (is_painted(&ui->page) && entry->part_count) {
        Surface surface = editor_surface(editor, grown(cell, -1));
        ManualEntry picture = {.part_count = entry->part_count};
        memcpy(picture.parts, entry->parts, sizeof entry->parts);
        surface.scale = larger(surface.width / PICTURE_SIDE, 1);
        paint_entry(&surface, &picture);
    }
    if (entry->parts[0].ghostly)
        page_text(&ui->page, right_of(cell) - 2 * UI_GAP, cell.y + UI_GAP, "?", COLOUR_TEXT);
    Error help;
    (void)snprintf(help.text, sizeof help.text, "%s%s%s", entry->name, entry->help ? ": " : "",
                   entry->help ? entry->help : "");
    return ui_clicked(ui, cell, entry->name, help.text);
}

/* The one with that very name, or else the first that has it as a part. */
static const PaletteEntry *best_match(const PaletteEntry *entries, size_t count, const char *sought)
{
    const PaletteEntry *best = NULL;
    for (const PaletteEntry *entry = entries; *sought && entry < entries + count; entry++)
        if (same_word(entry->name, sought) || (!best && has_part(entry->name, sought)))
            best = entry;
    return best;
}

const PaletteEntry *show_palette(Editor *editor, Box box, FormPlace *place,
                                 const PaletteEntry *entries, size_t count, const char *chosen)
{
    Ui *ui = &editor->ui;
    const PaletteEntry *picked = NULL;
    page_box(&ui->page, box, COLOUR_PANEL);
    const Box search = grown(take_top(&box, UI_ROW + 2 * UI_GAP), -UI_GAP);
    if (ui_keys(ui, "Ctrl+F"))
        ui_focus(ui, "Find");
    if (ui_text(ui, search, "Find", "", "Ctrl+F: chooses a kind by its name, or a part of that.")) {
        picked = best_match(entries, count, ui->entry.text);
        if (!picked)
            editor_say(editor, "No kind has \"%s\" in its name.", ui->entry.text);
    }
    if (!ui_is_typing_in(ui, "Find"))
        page_line(&ui->page, middle_line(grown(search, -UI_GAP)), ALIGN_LEFT, "Find...",
                  COLOUR_DIM);
    const char *sought = ui_is_typing_in(ui, "Find") ? ui->entry.text : "";

    EditorForm form = form_begin(ui, box, place);
    const char *group = "";
    Box row = {0};
    int32_t cells_left = 0;
    for (const PaletteEntry *entry = entries; entry < entries + count; entry++) {
        if (!has_part(entry->name, sought))
            continue;
        if (entry->group && strcmp(entry->group, group) != 0) {
            group = entry->group;
            form_heading(&form, group);
            cells_left = 0;
        }
        if (!cells_left) {
            row = form_row(&form, CELL_SIDE);
            form.used -= 2;
            cells_left = larger(form.box.width / CELL_SIDE, 1);
        }
        cells_left--;
        if (entry == picked && !row.width)
            place->scrolled = form.used - CELL_SIDE;
        if (row.width &&
            show_cell(editor, take_left(&row, CELL_SIDE), entry, same_word(entry->name, chosen)))
            picked = entry;
    }
    form_end(&form);
    return picked;
}
