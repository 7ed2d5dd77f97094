/* Where a game stands among the steps that are known, as a bar to click or drag. */
#include "shell/widgets.h"

/* A key that is held goes from end to end in about four seconds, however long the game. */
enum { STRIDES = 50 };

enum { GRIP_FOR_MOUSE = 10 };

static int32_t along(size_t steps, size_t all)
{
    return all ? (int32_t)((uint64_t)(SCREEN_WIDTH - 1) * steps / all) : 0;
}

/* The knob is where the game is to be, and the bar fills as far as it has come. */
void paint_seek_bar(ShellPage *page, const Session *session)
{
    const PageLayout *layout = &page->layout;
    const size_t all = session->timeline.recording.steps;
    Box bar = {layout->game.x, layout->game_strip.y - 2, SCREEN_WIDTH, 2};
    const Box knob = {bar.x + along(session_place(session), all) - 2, bar.y - 1, 5, 4};
    const int32_t bottom = layout->touch ? bottom_of(layout->game_strip) : layout->game_strip.y + 1;
    const int32_t grip = layout->touch ? layout->row : GRIP_FOR_MOUSE;
    add_target(page, (Box){bar.x, bottom - grip, bar.width, grip}, "Seek",
               (TargetEffect){.press = PRESS_PICK, .drags = true});
    page_box(page, bar, COLOUR_RAISED);
    bar.width = along(session->timeline.steps, all);
    page_box(page, bar, COLOUR_ACCENT);
    page_plate(page, knob, COLOUR_TEXT);
}

void seek_along(Session *session, float share)
{
    session_seek(session, (size_t)((double)share * (double)session->timeline.recording.steps));
}

void seek_by_keys(App *app, Actions directions)
{
    Session *session = shown_session(app);
    const size_t stride = session->timeline.recording.steps / STRIDES + 1;
    const size_t place = session_place(session);
    if (session->watching && has_action(directions, MENU_LEFT))
        session_seek(session, place > stride ? place - stride : 0);
    else if (session->watching && has_action(directions, MENU_RIGHT))
        session_seek(session, place + stride);
}
