#include "hosts/sdl/events.h"
#include "shell/devices.h"
#include "support/test.h"

static const Actions IN_PLAY = JUST(BOUND_ACTIONS) - 1;

static Devices devices;
static Bindings bindings;

static Actions notice(const SDL_Event *event)
{
    Event translated;
    return translate_event(event, NULL, &translated)
               ? devices_notice(&devices, &bindings, &translated)
               : 0;
}

/* Everything that was pressed since the last call. */
static Actions take_events(void)
{
    Actions pressed = 0;
    for (SDL_Event event; SDL_PollEvent(&event);)
        pressed |= notice(&event);
    return pressed;
}

static Actions key(uint32_t type, SDL_Scancode code, uint16_t modifiers)
{
    const SDL_Event event = {.key = {type, .keysym = {.scancode = code, .mod = modifiers}}};
    return notice(&event) & IN_PLAY;
}

static int plug_in(void **fixture, SDL_JoystickType type, int axes, int buttons, int hats)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    devices = (Devices){0};
    bindings = USUAL_BINDINGS;
    *fixture = SDL_JoystickOpen(SDL_JoystickAttachVirtual(type, axes, buttons, hats));
    /* Triggers rest at the low end of their axes, which SDL notes on opening the device. */
    for (int axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT; axis < axes; axis++)
        SDL_JoystickSetVirtualAxis(*fixture, axis, INT16_MIN);
    SDL_JoystickClose(*fixture);
    *fixture = SDL_JoystickOpen(0);
    take_events();
    return *fixture == NULL;
}

static int plug_in_pad(void **fixture)
{
    return plug_in(fixture, SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                   SDL_CONTROLLER_BUTTON_MAX, 0);
}

static int plug_in_arcade_stick(void **fixture)
{
    return plug_in(fixture, SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 2, 0) || SDL_IsGameController(0);
}

static int plug_in_flight_stick(void **fixture)
{
    return plug_in(fixture, SDL_JOYSTICK_TYPE_FLIGHT_STICK, 6, 200, 2) || SDL_IsGameController(0);
}

static Actions set_button(SDL_Joystick *joystick, int number, bool down)
{
    SDL_JoystickSetVirtualButton(joystick, number - 1, down);
    return take_events();
}

static int close_all(void **fixture)
{
    SDL_JoystickClose(*fixture);
    SDL_Quit();
    return 0;
}

static Actions held_with_stick_at(SDL_Joystick *pad, int16_t value)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, value);
    take_events();
    return devices.held & IN_PLAY;
}

TEST(a_control_stays_down_while_any_of_its_keys_or_buttons_is)
{
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_LEFT, 0), INPUT_LEFT);
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_A, 0), 0);
    key(SDL_KEYUP, SDL_SCANCODE_LEFT, 0);
    assert_int_equal(devices.held & IN_PLAY, INPUT_LEFT);
    SDL_JoystickSetVirtualButton(*fixture, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    take_events();
    key(SDL_KEYUP, SDL_SCANCODE_A, 0);
    assert_int_equal(devices.held & IN_PLAY, INPUT_LEFT);
}

TEST(a_key_that_repeats_is_pressed_once)
{
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_P, 0), JUST(ACTION_PAUSE));
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_P, 0), 0);
}

TEST(alt_and_tab_do_not_change_the_look)
{
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_TAB, KMOD_LALT), 0);
}

TEST(alt_and_enter_ask_for_full_screen_and_never_choose)
{
    key(SDL_KEYDOWN, SDL_SCANCODE_RETURN, KMOD_RALT);
    assert_int_equal(devices.held, JUST(ACTION_FULL_SCREEN));
    /* Alt is let go first, and Enter repeats. */
    key(SDL_KEYDOWN, SDL_SCANCODE_RETURN, 0);
    assert_int_equal(devices.held, JUST(ACTION_FULL_SCREEN));
    key(SDL_KEYUP, SDL_SCANCODE_RETURN, 0);
    assert_int_equal(devices.held, 0);
}

TEST(alt_or_super_as_a_control_fires_and_holds_back_only_tab)
{
    static const int32_t MODIFIERS[][2] = {{SDL_SCANCODE_LALT, KMOD_LALT},
                                           {SDL_SCANCODE_RALT, KMOD_RALT},
                                           {SDL_SCANCODE_LGUI, KMOD_LGUI},
                                           {SDL_SCANCODE_RGUI, KMOD_RGUI}};
    for (size_t i = 0; i < COUNT(MODIFIERS); i++) {
        const uint16_t modifier = (uint16_t)MODIFIERS[i][1];
        assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_LEFT, modifier), 0);
        key(SDL_KEYUP, SDL_SCANCODE_LEFT, 0);
        rebind(&bindings, ACTION_FIRE, KEYBOARD, (Code)MODIFIERS[i][0]);
        assert_int_equal(key(SDL_KEYDOWN, MODIFIERS[i][0], modifier), INPUT_FIRE);
        assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_LEFT, modifier), INPUT_LEFT);
        assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_TAB, modifier), 0);
        key(SDL_KEYUP, SDL_SCANCODE_LEFT, modifier);
        key(SDL_KEYUP, MODIFIERS[i][0], 0);
        assert_int_equal(devices.held, 0);
    }
}

static Actions tap(SDL_Scancode place, SDL_Keycode meaning)
{
    SDL_Event event = {.key = {SDL_KEYDOWN, .keysym = {.scancode = place, .sym = meaning}}};
    const Actions pressed = notice(&event);
    event.type = SDL_KEYUP;
    notice(&event);
    return pressed;
}

TEST(a_remapped_key_is_what_it_was_made_into_and_a_letter_keeps_its_place)
{
    assert_true(has_action(tap(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE), MENU_OPEN));
    assert_true(has_action(tap(SDL_SCANCODE_RSHIFT, SDLK_RETURN), MENU_CHOOSE));
    assert_true(has_action(tap(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE), ACTION_REWIND));
    assert_int_equal(tap(SDL_SCANCODE_BACKSPACE, SDLK_TAB), JUST(ACTION_LOOK));
    assert_int_equal(tap(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK), 0);
    assert_int_equal(tap(SDL_SCANCODE_W, SDLK_z) & IN_PLAY, INPUT_UP);

    rebind(&bindings, ACTION_FIRE, KEYBOARD, SDL_SCANCODE_CAPSLOCK);
    assert_int_equal(tap(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE), INPUT_FIRE);
    assert_true(has_action(tap(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE), MENU_OPEN));
}

TEST(a_pad_is_not_taken_for_a_joystick_as_well)
{
    assert_int_equal(set_button(*fixture, SDL_CONTROLLER_BUTTON_X + 1, true),
                     INPUT_TAKE | JUST(MENU_DELETE));
}

TEST(a_two_button_stick_plays_and_works_the_menus)
{
    assert_int_equal(held_with_stick_at(*fixture, INT16_MIN), INPUT_UP);
    assert_true(has_action(devices.held, MENU_UP));
    assert_int_equal(set_button(*fixture, 1, true), INPUT_FIRE | JUST(MENU_CHOOSE));
    assert_int_equal(set_button(*fixture, 2, true), INPUT_TAKE | JUST(MENU_BACK));
    assert_int_equal(devices_code_for(&devices, &bindings, ACTION_REWIND), 0);
    assert_string_equal(
        devices_button_label(&devices, JOYSTICK, devices_code_for(&devices, &bindings, MENU_OPEN)),
        "Hold B1+B2");

    assert_int_equal(devices_wait(&devices, &bindings, 2 * TSTATES_PER_SECOND), 0);
    assert_int_equal(held_with_stick_at(*fixture, 0), INPUT_FIRE | INPUT_TAKE);
    assert_int_equal(devices_wait(&devices, &bindings, TSTATES_PER_SECOND / 2), 0);
    assert_int_equal(devices_wait(&devices, &bindings, TSTATES_PER_SECOND / 2), JUST(MENU_OPEN));
    assert_int_equal(devices_wait(&devices, &bindings, TSTATES_PER_SECOND), 0);

    SDL_JoystickDetachVirtual(0);
    take_events();
    assert_int_equal(devices.held, 0);
}

TEST(any_button_axis_or_hat_of_a_joystick_can_be_a_control)
{
    SDL_JoystickSetVirtualHat(*fixture, 0, SDL_HAT_LEFTDOWN);
    assert_int_equal(take_events() & IN_PLAY, INPUT_LEFT | INPUT_DOWN);
    SDL_JoystickSetVirtualHat(*fixture, 0, SDL_HAT_CENTERED);
    rebind(&bindings, ACTION_FIRE, JOYSTICK, code_named(JOYSTICK, "button 200"));
    rebind(&bindings, ACTION_UP, JOYSTICK, code_named(JOYSTICK, "hat 2 right"));
    rebind(&bindings, ACTION_REWIND, JOYSTICK, code_named(JOYSTICK, "axis 3-"));
    assert_int_equal(set_button(*fixture, 200, true), INPUT_FIRE | JUST(MENU_CHOOSE));
    SDL_JoystickSetVirtualHat(*fixture, 1, SDL_HAT_RIGHT);
    assert_int_equal(take_events(), INPUT_UP | JUST(MENU_UP));
    SDL_JoystickSetVirtualAxis(*fixture, 2, INT16_MIN);
    assert_int_equal(take_events(), JUST(ACTION_REWIND));
}

TEST(a_trigger_at_rest_is_not_pressed)
{
    rebind(&bindings, ACTION_FIRE, JOYSTICK, code_named(JOYSTICK, "axis 5+"));
    rebind(&bindings, ACTION_TAKE, JOYSTICK, code_named(JOYSTICK, "axis 5-"));
    SDL_JoystickSetVirtualAxis(*fixture, 4, INT16_MAX);
    assert_int_equal(take_events() & IN_PLAY, INPUT_FIRE);
    SDL_JoystickSetVirtualAxis(*fixture, 4, INT16_MIN);
    assert_int_equal(take_events() | devices.held, 0);
}

TEST(a_stick_has_a_dead_middle_and_lets_go_later_than_it_takes_hold)
{
    assert_int_equal(held_with_stick_at(*fixture, -14000), 0);
    assert_int_equal(held_with_stick_at(*fixture, INT16_MIN), INPUT_UP);
    assert_int_equal(held_with_stick_at(*fixture, -14000), INPUT_UP);
    assert_int_equal(held_with_stick_at(*fixture, 14000), 0);
    assert_int_equal(held_with_stick_at(*fixture, INT16_MAX), INPUT_DOWN);
}

TEST(unplugging_a_pad_leaves_nothing_held)
{
    SDL_JoystickSetVirtualButton(*fixture, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_int_equal(held_with_stick_at(*fixture, INT16_MAX), INPUT_FIRE | INPUT_DOWN);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    take_events();
    assert_int_equal(devices.held, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_control_stays_down_while_any_of_its_keys_or_buttons_is,
                                        plug_in_pad, close_all),
        cmocka_unit_test_setup_teardown(a_key_that_repeats_is_pressed_once, plug_in_pad, close_all),
        cmocka_unit_test_setup_teardown(alt_and_tab_do_not_change_the_look, plug_in_pad, close_all),
        cmocka_unit_test_setup_teardown(
            a_stick_has_a_dead_middle_and_lets_go_later_than_it_takes_hold, plug_in_pad, close_all),
        cmocka_unit_test_setup_teardown(unplugging_a_pad_leaves_nothing_held, plug_in_pad,
                                        close_all),
        cmocka_unit_test_setup_teardown(alt_and_enter_ask_for_full_screen_and_never_choose,
                                        plug_in_pad, close_all),
        cmocka_unit_test_setup_teardown(alt_or_super_as_a_control_fires_and_holds_back_only_tab,
                                        plug_in_pad, close_all),
        cmocka_unit_test_setup_teardown(
            a_remapped_key_is_what_it_was_made_into_and_a_letter_keeps_its_place, plug_in_pad,
            close_all),
        cmocka_unit_test_setup_teardown(a_pad_is_not_taken_for_a_joystick_as_well, plug_in_pad,
                                        close_all),
        cmocka_unit_test_setup_teardown(a_two_button_stick_plays_and_works_the_menus,
                                        plug_in_arcade_stick, close_all),
        cmocka_unit_test_setup_teardown(any_button_axis_or_hat_of_a_joystick_can_be_a_control,
                                        plug_in_flight_stick, close_all),
        cmocka_unit_test_setup_teardown(a_trigger_at_rest_is_not_pressed, plug_in_flight_stick,
                                        close_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
