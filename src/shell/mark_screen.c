/* Saving by hand: a mark, under a name that is typed or else suggested. */
#include <stdio.h>
#include <string.h>

#include "shell/widgets.h"

static void suggest_name(const App *app, char name[MARK_SIZE])
{
    const Session *session = shown_session(app);
    (void)snprintf(name, MARK_SIZE, "Room %s",
                   world_room_name(session->world, session_status(session).room));
}

static void mark_screen(App *app, const Surface *page, Press press)
{
    const char *typed = app->mark_name;
    char suggested[MARK_SIZE];
    suggest_name(app, suggested);
    const Box field = {MARGIN, BODY_TOP + 2 * LINE, LIST_BOX.width, ROW_HEIGHT + 4};
    const Box line = {field.x + 5, field.y + 5, field.width - 12, LINE};
    paint_frame(page, "Save", "");
    page_text(page, MARGIN, BODY_TOP + 5, "A name for this place:", COLOUR_DIM);
    page_plate(page, field, COLOUR_ACCENT);
    page_plate(page, grown(field, -1), COLOUR_PANEL);
    const char *end = typed;
    while (text_width(end) > line.width)
        next_letter(&end);
    page_line(page, line, ALIGN_LEFT, *typed ? end : suggested, *typed ? COLOUR_TEXT : COLOUR_DIM);
    page_box(page, (Box){line.x + (*typed ? text_width(end) + 1 : -2), line.y - 1, 1, LINE - 1},
             COLOUR_ACCENT);
    paint_side(app, page, "A save is kept until you delete it, and replaces no other.");
    paint_prompts(app, page, "", PROMPTS({MENU_CHOOSE, 1, "Save"}, {MENU_BACK, 1, "Back"}));
    top_cursor(app)->pointer.on_target = points_at(&top_cursor(app)->pointer, field);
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
    return app->depth && app->layers[app->depth - 1].screen == mark_screen;
}

bool type_mark_name(App *app, const SDL_Event *event)
{
    if (!is_naming_mark(app))
        return false;
    char *name = app->mark_name;
    size_t length = strlen(name);
    if (event->type == SDL_TEXTINPUT) {
        const char *text = event->text.text + (length ? 0 : strspn(event->text.text, " "));
        if (length + strlen(text) < MARK_SIZE)
            (void)snprintf(name + length, MARK_SIZE - length, "%s", text);
    } else if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_BACKSPACE) {
        while (length && ((uint8_t)name[--length] & 0xC0) == 0x80) {
        }
        name[length] = '\0';
    }
    app->stale |= event->type == SDL_TEXTINPUT || event->type == SDL_KEYDOWN;
    const Code struck = app->devices.struck;
    return event->type == SDL_KEYDOWN && struck != SDL_SCANCODE_RETURN &&
           struck != SDL_SCANCODE_ESCAPE;
}
