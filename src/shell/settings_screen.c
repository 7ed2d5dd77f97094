/* The settings, and the keys and buttons. */

#include "shell/widgets.h"

static int32_t column_of(const ShellPage *page, Device device)
{
    return MARGIN + page->layout.body.width * (device == KEYBOARD ? 35 : 71) / 100;
}

void settings_screen(App *app, ShellPage *page, Press press)
{
    paint_frame(page, "Settings", "");
    Menu menu = menu_begin(page, press, top_cursor(app), page->layout.list);
    for (ChoiceId id = 0; id < CHOICES; id++) {
        if (id == CHOICE_WINDOW && app->host->is_page)
            continue;
        char value[NAME_SIZE];
        settings_describe(&app->settings, id, value);
        const int32_t by = menu_choice(&menu, CHOICE_LIST[id].label, value, CHOICE_LIST[id].help);
        if (by) {
            settings_change(&app->settings, id, by);
            keep_settings(app);
        }
        if (id == CHOICE_LOOK && shown_session(app))
            list_skins(app, &menu);
    }
    if (!shown_session(app) && menu_item(&menu, "Controls", "", "Keys and buttons."))
        push_screen(app, controls_screen);
    menu_end(&menu);
    paint_side(app, page, menu.help);
    paint_prompts(app, page, PROMPTS({MENU_LEFT, 2, unless_touch(page, "Change")}, BACK_PROMPT));
    if (press == PRESS_BACK)
        pop_screen(app);
}

static void paint_codes(const App *app, ShellPage *page, int32_t y, Action action, Device device)
{
    int32_t x = column_of(page, device);
    for (size_t i = 0; i < CODES_PER_ACTION; i++) {
        const Code code = app->settings.bindings.codes[action][device][i];
        if (code)
            x = page_key(page, x, y, code_label(app, device, code), COLOUR_TEXT) + 3;
    }
}

static void list_action(App *app, Menu *menu, Action action)
{
    const Box row = menu_next_box(menu);
    const int32_t y = middle_line(row).y;
    const bool waiting = app->rebinding && menu_is_at_cursor(menu);
    app->rebinding |= menu_item(menu, ACTION_LABELS[action], "", "");
    if (!row.width)
        return;
    if (waiting) {
        page_text(menu->page, column_of(menu->page, KEYBOARD), y, "Press the new key or button",
                  COLOUR_PAGE);
        return;
    }
    paint_codes(app, menu->page, y, action, KEYBOARD);
    paint_codes(app, menu->page, y, action, devices_pad_kind(&app->devices));
}

void controls_screen(App *app, ShellPage *page, Press press)
{
    paint_frame(page, "Controls", "");
    page_text(page, column_of(page, KEYBOARD), 17, "Keyboard", COLOUR_DIM);
    page_text(page, column_of(page, PAD), 17,
              devices_pad_kind(&app->devices) == JOYSTICK ? "Joystick" : "Pad", COLOUR_DIM);
    Menu menu = menu_begin_wide(page, press, top_cursor(app), page->layout.body, 0);
    const Action count = app->watched_path ? BOUND_ACTIONS : PLAYERS_ACTIONS;
    for (Action action = 0; action < count; action++)
        list_action(app, &menu, action);
    if (menu_item(&menu, "Put them all back as they were", "", "")) {
        settings_restore_bindings(&app->settings);
        keep_settings(app);
    }
    menu_end(&menu);
    /* The first of the two buttons to be held would be taken for the new one. */
    const bool can_leave =
        app->devices.in_use != JOYSTICK ||
        devices_code_for(&app->devices, &app->settings.bindings, MENU_OPEN) != LONG_HOLD;
    if (app->rebinding)
        paint_prompts(app, page, PROMPTS({MENU_OPEN, 1, can_leave ? "Leave it as it is" : NULL}));
    else
        paint_prompts(app, page,
                      PROMPTS({MENU_CHOOSE, 1, unless_touch(page, "Change")}, BACK_PROMPT));
    if (press == PRESS_BACK)
        pop_screen(app);
}

void finish_rebinding(App *app)
{
    Devices *devices = &app->devices;
    Bindings *bindings = &app->settings.bindings;
    app->rebinding = false;
    app->repeat_at = UINT64_MAX;
    if (!can_be_bound(devices->in_use, devices->struck))
        return;
    rebind(bindings, (Action)top_cursor(app)->row, devices->in_use, devices->struck);
    /* It is still down, and its new meaning is no press. */
    devices_wait(devices, bindings, 0);
    keep_settings(app);
}
