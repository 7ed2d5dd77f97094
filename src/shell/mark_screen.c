/* Saving by hand: a mark, under a name that is typed or else suggested. */
#include <stdio.h>
#include <string.h>

#include "atlas/room_title.h"
#include "shell/widgets.h"

static void suggest_name(const App *app, char name[MARK_SIZE])
{
    const Session *session = shown_session(app);
    (void)snprintf(name, MARK_SIZE, "%.*s", MARK_SIZE - 1,
                   room_title(session->world, session_status(session).room).text);
}

static void mark_screen(App *app, ShellPage *page, Press press)
{
    const char *typed = app->mark_name;
    char suggested[MARK_SIZE];
    suggest_name(app, suggested);
    const Box list = page->layout.list;
    const Box field = {list.x, list.y + 2 * LINE, list.width, page->layout.row + 4};
    const Box line = middle_line(grown(field, -6));
    paint_frame(page, "Save", "");
    page_text(page, list.x, list.y + 5, "A name for this place:", COLOUR_DIM);
    page_plate(page, field, COLOUR_ACCENT);
    page_plate(page, grown(field, -1), COLOUR_PANEL);
    const char *end = typed;
    while (text_width(end) > line.width)
        next_letter(&end);
    page_line(page, line, ALIGN_LEFT, *typed ? end : suggested, *typed ? COLOUR_TEXT : COLOUR_DIM);
    page_box(page, (Box){line.x + (*typed ? text_width(end) + 1 : -2), line.y - 1, 1, LINE - 1},
             COLOUR_ACCENT);
    paint_side(app, page, "A save is kept until you delete it, and replaces no other.");
    paint_prompts(app, page, PROMPTS({MENU_CHOOSE, 1, "Save"}, BACK_PROMPT));
    if (press == PRESS_CHOOSE)
        playing_mark(app, *typed ? typed : suggested);
    if (press == PRESS_CHOOSE || press == PRESS_BACK)
        pop_screen(app);
}

void open_marking(App *app)
{
    app->mark_name[0] = '\0';
    push_screen(app, mark_screen);
}

bool is_naming_mark(const App *app)
{
    return top_screen(app) == mark_screen;
}

bool type_mark_name(App *app, const Event *event)
{
    if (!is_naming_mark(app))
        return false;
    char *name = app->mark_name;
    size_t length = strlen(name);
    const bool is_key = event->type == EVENT_KEY && event->down;
    const KeyPlace key = event->remapped ? event->remapped : event->key;
    if (event->type == EVENT_TEXT) {
        const char *text = event->text + (length ? 0 : strspn(event->text, " "));
        if (length + strlen(text) < MARK_SIZE)
            (void)snprintf(name + length, MARK_SIZE - length, "%s", text);
    } else if (is_key && key == KEY_BACKSPACE) {
        while (length && ((uint8_t)name[--length] & 0xC0) == 0x80) {
        }
        name[length] = '\0';
    }
    const Code struck = app->devices.struck;
    return is_key && struck != KEY_RETURN && struck != KEY_ESCAPE;
}
