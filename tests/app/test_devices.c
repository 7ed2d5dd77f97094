#include "app/devices.h"
#include "support/test.h"

static const Actions IN_PLAY = (1U << BOUND_ACTIONS) - 1;

static Devices devices;

/* Everything that was pressed since the last call. */
static Actions take_events(void)
{
    Actions pressed = 0;
    for (SDL_Event event; SDL_PollEvent(&event);)
        pressed |= devices_notice(&devices, &USUAL_BINDINGS, &event);
    return pressed;
}

static Actions key(uint32_t type, SDL_Scancode code, uint16_t modifiers)
{
    const SDL_Event event = {.key = {type, .keysym = {.scancode = code, .mod = modifiers}}};
    return devices_notice(&devices, &USUAL_BINDINGS, &event) & IN_PLAY;
}

static int plug_in_pad(void **fixture)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    devices = (Devices){0};
    *fixture = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    take_events();
    return *fixture == NULL;
}

static int close_all(void **fixture)
{
    devices_close(&devices);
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
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_P, 0), 1U << ACTION_PAUSE);
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_P, 0), 0);
}

TEST(alt_and_tab_do_not_change_the_look)
{
    assert_int_equal(key(SDL_KEYDOWN, SDL_SCANCODE_TAB, KMOD_LALT), 0);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
