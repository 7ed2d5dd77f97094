#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/bars.h"
#include "editor/picture_import.h"
#include "editor/verdict_marks.h"

/* The fewest dots that the editor is laid out in. A larger display has more, or larger ones. */
enum { LEAST_WIDTH = 480, LEAST_HEIGHT = 300, NOTICE_SECONDS = 3, LETTERS_A_SECOND = 15 };

void editor_say(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(editor->notice.text, sizeof editor->notice.text, format, arguments);
    va_end(arguments);
    editor->notice_ends =
        editor->now + (NOTICE_SECONDS + strlen(editor->notice.text) / LETTERS_A_SECOND) *
                          (uint64_t)TSTATES_PER_SECOND;
    editor->notice_is_trouble = false;
    editor->stale = true;
}

void editor_complain(Editor *editor, const char *text)
{
    editor_say(editor, "%s", text);
    editor->notice_is_trouble = true;
}

void name_edit(Editor *editor, bool joins, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(editor->edit_label, sizeof editor->edit_label, format, arguments);
    va_end(arguments);
    editor->edit_joins = joins;
}

static void forget_tabs(Editor *editor)
{
    for (size_t i = 0; i < MAX_TABS; i++) {
        if (editor->tab_states[i] && editor->hooks->tabs[i]->forget)
            editor->hooks->tabs[i]->forget(editor->tab_states[i]);
        free(editor->tab_states[i]);
        editor->tab_states[i] = NULL;
    }
    editor->tab = 0;
}

/* A room that has gone leaves its place to the next. */
static void find_room(Editor *editor)
{
    const World *world = editor_world(editor);
    const uint32_t count = world_room_count(world);
    editor->room = editor->room < count ? editor->room : count - 1;
    for (uint32_t room = 0; room < count; room++)
        if (same_word(world_room_name(world, room), editor->room_name))
            editor->room = room;
    (void)snprintf(editor->room_name, NAME_SIZE, "%s", world_room_name(world, editor->room));
}

static void follow_world(Editor *editor)
{
    const World *world = editor_world(editor);
    if (editor->revision == editor->view->revision)
        return;
    editor->revision = editor->view->revision;
    editor->stale = true;
    Error trouble;
    const bool starts = world && game_start(&editor->game, world, &(StartOptions){0}, &trouble);
    while (starts && game_status(&editor->game).starting) /* until the items are laid out */
        game_step(&editor->game, 0, NULL);
    if (!starts || (editor->hooks && editor->hooks->rules != world->rules))
        forget_tabs(editor);
    editor->hooks = starts ? editor_hooks(world->rules) : NULL;
}

void editor_go_to_room(Editor *editor, const char *name)
{
    char copy[NAME_SIZE];
    (void)snprintf(copy, sizeof copy, "%s", name);
    memcpy(editor->room_name, copy, sizeof copy);
    editor->from[0] = '\0';
    editor->stale = true;
}

void editor_go_to_tab(Editor *editor, const char *name)
{
    for (size_t i = 0; i < MAX_TABS && editor->hooks->tabs[i]; i++)
        if (strcmp(editor->hooks->tabs[i]->name, name) == 0)
            editor->tab = i;
}

static void show_tab(Editor *editor, Box box)
{
    const EditorTab *tab = editor->hooks->tabs[editor->tab];
    void **state = &editor->tab_states[editor->tab];
    if (!*state)
        *state = calloc(1, tab->state_size + 1);
    if (*state)
        tab->show(editor, *state, box);
}

static void commit_edit(Editor *editor)
{
    Error error;
    if (*editor->edit_label &&
        !document_commit(editor->document, editor->edit_label, editor->edit_joins, &error)) {
        editor_say(editor, "\"%s\" was not done: %s", editor->edit_label, error.text);
        editor->notice_is_trouble = true;
    }
    editor->edit_label[0] = '\0';
}

/* The bars come after the tab, since undo pulls the world from under it. */
static void go_through(Editor *editor, uint32_t *pixels)
{
    Ui *ui = &editor->ui;
    follow_world(editor);
    ui_begin(ui, pixels);
    Box rest = {0, 0, ui->page.layout.width, ui->page.layout.height};
    paint_all(&ui->page.surface, COLOUR_PAGE);
    const Box top = take_top(&rest, TOP_BAR_HEIGHT);
    const Box status = take_bottom(&rest, STATUS_HEIGHT);
    if (editor->hooks) {
        find_room(editor);
        if (ui->event.dropped)
            import_picture(editor, ui->event.dropped);
        else
            show_tab(editor, rest);
    } else {
        show_mistakes(editor, rest);
    }
    const HistoryMove move = show_top_bar(editor, top);
    show_status_line(editor, status);
    ui_end(ui);
    commit_edit(editor);
    move_in_history(editor, move);
}

static void fit_display(Editor *editor, Display display)
{
    const int32_t dot =
        larger(smaller(display.width / LEAST_WIDTH, display.height / LEAST_HEIGHT), 1);
    PageLayout *layout = &editor->ui.page.layout;
    *layout = (PageLayout){.width = larger(display.width / dot, LEAST_WIDTH),
                           .height = larger(display.height / dot, LEAST_HEIGHT),
                           .scale = dot,
                           .row = UI_ROW};
    const int32_t shown = smaller(smaller(layout->width * dot, display.width),
                                  display.height * layout->width / layout->height);
    layout->place =
        (Box){0, 0, larger(shown, 1), larger(shown * layout->height / layout->width, 1)};
    free(editor->pixels);
    editor->pixels =
        malloc(sizeof(uint32_t) * (size_t)(layout->width * dot) * (size_t)(layout->height * dot));
    editor->display = display;
    editor->stale = true;
}

Editor *editor_new(const char *folder, const Host *host, Error *error)
{
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor) {
        refuse(error, "out of memory");
        return NULL;
    }
    editor->host = host;
    (void)snprintf(editor->folder, sizeof editor->folder, "%s", folder);
    editor->document = document_open(folder, error);
    if (!editor->document) {
        free(editor);
        return NULL;
    }
    editor->view = document_view(editor->document);
    editor->revision = editor->view->revision - 1;
    editor->ui.pointer = editor->ui.pressed_at = (Dot){-1, -1};
    fit_display(editor, (Display){.width = LEAST_WIDTH, .height = LEAST_HEIGHT});
    follow_world(editor);
    editor->room = editor->hooks ? game_status(&editor->game).room : 0;
    return editor;
}

bool editor_close(Editor *editor, Error *error)
{
    const bool written = document_close(editor->document, error);
    forget_tabs(editor);
    forget_verdict(editor);
    paint_cache_free(&editor->cache);
    free(editor->pixels);
    free(editor);
    return written;
}

static void count_click(Editor *editor)
{
    Ui *ui = &editor->ui;
    const float moved =
        hypotf(ui->pointer.x - editor->last_click.x, ui->pointer.y - editor->last_click.y);
    ui->event.twice =
        editor->now < editor->second_click_ends && moved <= (float)(UI_GAP * ui->page.layout.scale);
    editor->last_click = ui->pointer;
    editor->second_click_ends = ui->event.twice ? 0 : editor->now + TSTATES_PER_SECOND * 2 / 5;
}

bool editor_notice(Editor *editor, const Event *event)
{
    Ui *ui = &editor->ui;
    if (!ui_notice(ui, event, editor->host->key_label))
        return false;
    const bool typing = editor_is_typing(editor);
    if (ui->event.pressed)
        count_click(editor);
    if (ui->event.pressed || *ui->event.keys)
        editor->notice_ends = 0;
    go_through(editor, NULL);
    const bool used = !*ui->event.keys && !(typing && event->type == EVENT_KEY);
    ui->event = (UiEvent){0};
    editor->stale = true;
    return used;
}

void editor_run(Editor *editor, uint64_t tstates)
{
    editor->stale |=
        editor->now < editor->notice_ends && editor->now + tstates >= editor->notice_ends;
    editor->now += tstates;
    Error trouble;
    editor->stale |= document_follow(editor->document, editor->now, &trouble);
    if (*trouble.text)
        editor_complain(editor, trouble.text);
    follow_world(editor);
    run_verdict(editor, tstates);
}

EditorRequest editor_take_request(Editor *editor)
{
    const EditorRequest request = editor->request;
    editor->request = (EditorRequest){0};
    return request;
}

const Frame *editor_paint(Editor *editor, Display display)
{
    ShellPage *page = &editor->ui.page;
    if (display.width != editor->display.width || display.height != editor->display.height)
        fit_display(editor, display);
    if (!editor->stale)
        return NULL;
    editor->stale = false;
    go_through(editor, editor->pixels);
    page->frame.surface = page->surface;
    page->frame.place = page->layout.place;
    return &page->frame;
}

bool editor_is_typing(const Editor *editor)
{
    return editor->ui.entry.owner;
}

void editor_resume(Editor *editor)
{
    editor_notice(editor, &(Event){.type = EVENT_FOCUS_LOST});
}

const char *editor_folder(const Editor *editor)
{
    return editor->folder;
}

Document *editor_document(const Editor *editor)
{
    return editor->document;
}

const DocumentView *editor_view(const Editor *editor)
{
    return editor->view;
}
