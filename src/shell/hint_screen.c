/* A hint over the game that waits for it. */
#include <stdio.h>

#include "atlas/room_title.h"
#include "shell/touch_controls.h"
#include "shell/widgets.h"
#include "view/signpost.h"

enum { CAP_GAP = 3, SLOW_THINKING_SECONDS = 1 };

/* Where the key that chooses also jumps, it is left to the hero, but for a pad's only one. */
void hint_act(App *app, Actions pressed)
{
    const bool chooses = has_action(pressed, MENU_CHOOSE) &&
                         (app->devices.in_use != KEYBOARD || !has_action(pressed, ACTION_FIRE));
    if (has_action(pressed, ACTION_HINT) || chooses) {
        deepen_hint(app);
    } else if (has_action(pressed, ACTION_MAP)) {
        open_map(app);
    } else if (pressed & (JUST(MENU_BACK) | JUST(MENU_OPEN) | JUST(ACTION_REWIND))) {
        leave_hint(app);
    } else if (pressed & (INPUT_BUTTONS | JUST(ACTION_PAUSE))) {
        leave_hint(app);
        game_pause(app, false);
    }
}

void paint_hint_mark(App *app, ShellPage *page)
{
    const Session *session = shown_session(app);
    if (!app->hinting.mark_left || !is_painted(page))
        return;
    const Surface room = session->preferences.look == LOOK_ENHANCED
                             ? enhanced_room_surface(&session->enhanced,
                                                     show_fraction(&session->show), page->surface)
                             : page->surface;
    paint_signpost(&room, session->enhanced.scene.setting, app->hinting.mark, session->clock);
}

/* Words keep clear of the mark. An isometric room has only its panel at the foot. */
static bool words_go_at_foot(const App *app)
{
    return shown_session(app)->enhanced.scene.setting == SETTING_ISOMETRIC ||
           (app->hinting.mark_left && 2 * app->hinting.mark.low.y < SCREEN_HEIGHT);
}

static void paint_ghosts_keys(App *app, ShellPage *page, const Session *session)
{
    const Actions held = app->hinting.demonstration.controls;
    char keys[ACTION_TAKE + 1][2 * NAME_SIZE];
    int32_t width = 0;
    for (Action action = 0; action <= ACTION_TAKE; action++) {
        name_keys(app, (Prompt){action, 1, ""}, keys[action]);
        width += key_width(keys[action]) + CAP_GAP;
    }
    const bool from_above = session->enhanced.scene.setting == SETTING_OVERHEAD;
    int32_t x = right_of(page->layout.game) + (from_above ? PAGE_WIDTH - SCREEN_WIDTH : 0) / 2 -
                width - CAP_GAP;
    page_plate(page, (Box){x - CAP_GAP, 0, width + CAP_GAP, LINE + 2 * CAP_GAP + 1}, COLOUR_PAGE);
    for (Action action = 0; action <= ACTION_TAKE; action++) {
        const bool lit = has_action(held, action);
        const Box cap = {x, CAP_GAP, key_width(keys[action]), LINE + 1};
        page_plate(page, cap, lit ? COLOUR_ACCENT : COLOUR_RAISED);
        page_line(page, middle_line(cap), ALIGN_MIDDLE, keys[action],
                  lit ? COLOUR_PAGE : COLOUR_DIM);
        x += cap.width + CAP_GAP;
    }
}

/* Returns the words for the next depth, or NULL. */
static const char *tell(const App *app, Error *words)
{
    static const char NO_WIN[] =
        "No win was found from here, which does not prove that there is none.";
    const Hinting *hinting = &app->hinting;
    const Hint *hint = hinter_answer(hinting->hinter);
    switch (hinting->stage) {
    case HINTING_TELLS:
        refuse(words, "%s.", hint->sentence);
        return hinting->goes_on ? "Do it too" : "Show me";
    case HINTING_SHOWS:
        return "Do it for me";
    case HINTING_LOOKS_BACK:
        refuse(words, "%s %s. Looking for the last place where one is...", NO_WIN, hinting->cause);
        return NULL;
    case HINTING_OFFERS_PAST:
        refuse(words, "%s %s. There was one earlier, in this room: %s.", NO_WIN, hinting->cause,
               room_title(hinting->world, hint->route[0]).text);
        return "Go back there";
    case HINTING_GIVES_UP:
        refuse(words, "%s %s. Nor was one found from any earlier place.", NO_WIN, hinting->cause);
        return NULL;
    default:
        if (hinting->thought_for > seconds(SLOW_THINKING_SECONDS))
            refuse(words,
                   "Looking for a way to win from here. The first hint in a world takes longest.");
        return NULL;
    }
}

void hint_screen(App *app, ShellPage *page, Press press)
{
    const Hinting *hinting = &app->hinting;
    Session *session = shown_session(app);
    const bool showing = hinting->stage == HINTING_SHOWS;
    const Surface surface = game_surface(app, page->surface);
    if (is_painted(page) && showing)
        demonstration_paint(&hinting->demonstration, session, &surface);
    else if (is_painted(page))
        session_paint(session, &surface);
    if (hinting->stage == HINTING_TELLS)
        paint_hint_mark(app, page);
    if (page->layout.touch)
        paint_touch_controls(page, session, showing ? hinting->demonstration.controls : 0);
    else if (showing)
        paint_ghosts_keys(app, page, session);

    Error words = {""};
    const char *deeper = tell(app, &words);
    if (*words.text)
        paint_banner_at(page, words_go_at_foot(app), words.text, COLOUR_TEXT);
    const bool busy = hinting->stage == HINTING_THINKS || hinting->stage == HINTING_LOOKS_BACK;
    char lead[NAME_SIZE];
    (void)snprintf(lead, sizeof lead, "Thinking%.*s",
                   (int)(hinting->thought_for * 4 / seconds(1) % 4), "...");
    const bool has_key =
        page->layout.touch || devices_code_for(&app->devices, &app->settings.bindings, ACTION_HINT);
    paint_game_prompts(app, page, busy ? lead : "",
                       PROMPTS({has_key ? ACTION_HINT : MENU_CHOOSE, 1, deeper},
                               {ACTION_MAP, 1, hinting->route_length > 1 && !busy ? "Map" : NULL},
                               {ACTION_LEFT, 4, "Play on"}, {MENU_BACK, 1, "Close"}));
    if (press == PRESS_BACK)
        leave_hint(app);
}
