#include "editor/check_tab.h"

#include <stdio.h>

#include "editor/placed_findings.h"

enum { WIDEST_LIST = 440, STRIPE_WIDTH = 2, PADDING = 5, COUNT_WIDTH = 16 };

typedef struct {
    uint64_t revision; /* that the rooms are of, counted from 1 */
    int32_t rooms[MAX_FINDINGS];
    int32_t scrolled;
} CheckTab;

static int32_t height_of_finding(const Remark *finding, int32_t width)
{
    return LINE + paragraph_height(width - 3 * PADDING, finding->text) + PADDING + UI_GAP;
}

static void show_finding(Editor *editor, Box box, const Remark *finding, int32_t room)
{
    Ui *ui = &editor->ui;
    const char *name =
        room == IN_NO_ROOM ? NULL : world_room_name(editor_world(editor), (uint32_t)room);
    page_plate(&ui->page, box, name && ui_is_over(ui, box) ? COLOUR_RAISED : COLOUR_PANEL);
    page_box(&ui->page, (Box){box.x, box.y + 1, STRIPE_WIDTH, box.height - 2},
             colour_of_finding(finding));
    Box inside = {box.x + 2 * PADDING, box.y + PADDING, box.width - 3 * PADDING, box.height};
    const Box heading = take_top(&inside, LINE);
    Error words;
    refuse(&words, "%s%s%s", finding->severity == AN_ERROR ? "Error" : "Warning",
           name ? " in " : "", name ? name : "");
    page_line(&ui->page, heading, ALIGN_LEFT, words.text, colour_of_finding(finding));
    if (name && ui_clicked(ui, box, words.text, "A click goes to the room.")) {
        editor_go_to_room(editor, name);
        editor_go_to_tab(editor, "Room");
    }
    refuse(&words, finding->line ? "%s, line %u" : "%s", finding->file, finding->line);
    page_line(&ui->page, (Box){heading.x + heading.width / 2, heading.y, heading.width / 2, LINE},
              ALIGN_RIGHT, words.text, COLOUR_DIM);
    page_paragraph(&ui->page, inside, finding->text, COLOUR_TEXT);
}

/* Only whole findings show, so the list moves by one at a time. */
static void show_findings(Editor *editor, CheckTab *tab, Box box)
{
    const Findings *findings = editor->view->findings;
    const int32_t width = smaller(box.width - 2 * UI_GAP, WIDEST_LIST);
    int32_t height = 0;
    int32_t tallest = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const int32_t one = height_of_finding(&findings->list[i], width) + UI_GAP;
        height += one;
        tallest = larger(tallest, one);
    }
    int32_t hidden =
        ui_scroll(&editor->ui, box, height > box.height ? height + tallest : 0, &tab->scrolled);
    Box rest = {box.x + (box.width - width) / 2, box.y, width, box.height};
    for (size_t i = 0; i < findings->count; i++) {
        const int32_t one = height_of_finding(&findings->list[i], width);
        hidden -= one + UI_GAP;
        if (hidden >= 0)
            continue;
        if (one > rest.height)
            return;
        show_finding(editor, take_top(&rest, one), &findings->list[i], tab->rooms[i]);
        take_top(&rest, UI_GAP);
    }
}

static void show_check_tab(Editor *editor, void *state, Box box)
{
    CheckTab *tab = state;
    const DocumentView *view = editor->view;
    box = grown(box, -PADDING);
    if (!view->checked || !view->findings->count) {
        page_line(&editor->ui.page, middle_line(box), ALIGN_MIDDLE,
                  view->checked ? "The check finds nothing wrong." : "Checking...", COLOUR_DIM);
        return;
    }
    if (tab->revision != view->revision + 1)
        find_rooms_of_findings(editor, tab->rooms);
    tab->revision = view->revision + 1;
    show_findings(editor, tab, box);
}

const EditorTab check_tab = {"Check", "What is wrong in the whole world, and where.",
                             sizeof(CheckTab), show_check_tab, NULL};

void show_finding_count(Editor *editor, Box *bar)
{
    const Box box = take_left(bar, COUNT_WIDTH);
    const Findings *findings = editor->view->findings;
    const size_t count = findings->errors + findings->warnings;
    if (!editor->view->checked)
        return;
    Error words;
    refuse(&words, count < 100 ? "%zu" : "++", count);
    const uint32_t colour = findings->errors ? COLOUR_TROUBLE : COLOUR_ACCENT;
    page_line(&editor->ui.page, middle_line(box), ALIGN_MIDDLE, words.text,
              count ? colour : COLOUR_DIM);
    refuse(&words, "%zu error%s and %zu warning%s", findings->errors,
           findings->errors == 1 ? "" : "s", findings->warnings,
           findings->warnings == 1 ? "" : "s");
    if (ui_clicked(&editor->ui, box, words.text, words.text))
        editor_go_to_tab(editor, check_tab.name);
}
