#include "editor/bars.h"

#include <stdio.h>
#include <string.h>

#include "editor/check_tab.h"
#include "shell/menu.h"

enum { ROOM_CHOICE_WIDTH = 96, RIGHT_BUTTONS_WIDTH = 182 };

static void show_tabs(Editor *editor, Box *bar)
{
    for (size_t i = 0; i < MAX_TABS && editor->hooks->tabs[i]; i++) {
        const EditorTab *tab = editor->hooks->tabs[i];
        const char keys[] = {(char)('1' + i), '\0'};
        if (ui_button_in_row(&editor->ui, bar, (ButtonWords){tab->name, keys, tab->help},
                             i == editor->tab))
            editor->tab = i;
    }
}

static void show_room_choice(Editor *editor, Box box)
{
    Ui *ui = &editor->ui;
    const World *world = editor_world(editor);
    const char *names[MAX_GRAPH_ROOMS] = {0};
    const uint32_t count = world_room_count(world);
    for (uint32_t room = 0; room < count; room++)
        names[room] = world_room_name(world, room);
    const int32_t by = ui_keys(ui, "]") - ui_keys(ui, "[");
    if (by)
        editor_go_to_room(editor, names[moved_round((int32_t)editor->room, by, (int32_t)count)]);
    if (ui_keys(ui, "Ctrl+G"))
        ui_focus(ui, "Go to room");
    if (ui_choice(ui, box, "Go to room", names[editor->room],
                  NAMES_FROM("room", names, sizeof *names, count), NULL,
                  "Ctrl+G: goes to another room. [ and ] go through them all."))
        editor_go_to_room(editor, ui->entry.text);
}

static bool history_button(Ui *ui, Box *row, ButtonWords words, const char *step)
{
    char help[4 * NAME_SIZE];
    (void)snprintf(help, sizeof help, "%s", step ? step : "There is no step to take.");
    words.help = help;
    return ui_button_in_row(ui, row, words, false) && step;
}

static void show_requests(Editor *editor, Box *row)
{
    static const ButtonWords BUTTONS[] = {
        [WANTS_PLAY] = {"Play", "P", "Plays from this room. Escape comes back."},
        [WANTS_ZIP] = {"Zip", NULL, "Writes the world as a zip, to keep or to pass on."},
        [WANTS_PAGE] = {"Page", NULL, "Writes the world as a web page that plays it."},
        [WANTS_LEAVING] = {"Leave", NULL, "Every edit is saved already."},
    };
    for (EditorWish wish = editor->hooks ? WANTS_PLAY : WANTS_LEAVING; wish <= WANTS_LEAVING;
         wish++) {
        if (!ui_button_in_row(&editor->ui, row, BUTTONS[wish], false))
            continue;
        editor->request = (EditorRequest){.wish = wish};
        memcpy(editor->request.start.room, editor->room_name, NAME_SIZE);
        memcpy(editor->request.start.from, editor->from, NAME_SIZE);
    }
}

HistoryMove show_top_bar(Editor *editor, Box bar)
{
    Ui *ui = &editor->ui;
    page_box(&ui->page, (Box){bar.x, bottom_of(bar) - 1, bar.width, 1}, COLOUR_RAISED);
    bar = grown(bar, -UI_GAP);
    Box right = take_right(&bar, RIGHT_BUTTONS_WIDTH);
    if (editor->hooks) {
        show_tabs(editor, &bar);
        show_finding_count(editor, &bar);
        take_left(&bar, UI_GAP);
        show_room_choice(editor, take_left(&bar, smaller(ROOM_CHOICE_WIDTH, bar.width - UI_GAP)));
    }
    const bool back = history_button(ui, &right, (ButtonWords){"Undo", "Ctrl+Z", NULL},
                                     document_next_undo(editor->document));
    const bool forward = history_button(ui, &right, (ButtonWords){"Redo", "Ctrl+Y", NULL},
                                        document_next_redo(editor->document)) ||
                         ui_keys(ui, "Ctrl+Shift+Z");
    show_requests(editor, &right);
    if (ui_keys(ui, "Ctrl+S"))
        editor_say(editor, "Every edit is saved as it is made.");
    if (back)
        return HISTORY_BACK;
    return forward ? HISTORY_FORWARD : HISTORY_STAYS;
}

void move_in_history(Editor *editor, HistoryMove move)
{
    Document *document = editor->document;
    const bool back = move == HISTORY_BACK;
    const char *step = back ? document_next_undo(document) : document_next_redo(document);
    if (move == HISTORY_STAYS || !step)
        return;
    editor_say(editor, "%s: %s", back ? "Undone" : "Redone", step);
    Error error;
    if (!(back ? document_undo(document, &error) : document_redo(document, &error)))
        editor_complain(editor, error.text);
}

/* A message that is too long for the line grows upward. */
void show_status_line(Editor *editor, Box line)
{
    ShellPage *page = &editor->ui.page;
    const bool noticed = editor->now < editor->notice_ends;
    const char *text = noticed ? editor->notice.text : editor->ui.help.text;
    const uint32_t colour = editor->notice_is_trouble ? COLOUR_TROUBLE : COLOUR_TEXT;
    const int32_t more = larger(paragraph_height(line.width - 2 * UI_GAP, text) - LINE, 0);
    line = below(line, line.y - more);
    page_box(page, line, COLOUR_PAGE);
    page_box(page, (Box){line.x, line.y, line.width, 1}, COLOUR_RAISED);
    page_paragraph(page, (Box){UI_GAP, line.y + UI_GAP + 1, line.width - 2 * UI_GAP, line.height},
                   text, noticed ? colour : COLOUR_DIM);
}

void show_mistakes(Editor *editor, Box box)
{
    ShellPage *page = &editor->ui.page;
    Error mistakes = {""};
    describe_errors(editor->view->findings, "", &mistakes);
    box = grown(box, -MARGIN);
    page_paragraph(page, take_top(&box, 3 * LINE),
                   "The world's files do not load. Mend them in a text editor, or undo; the editor "
                   "goes on as soon as they do.",
                   COLOUR_TEXT);
    page_paragraph(page, box, mistakes.text, COLOUR_TROUBLE);
}
