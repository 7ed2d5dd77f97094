/* Keys, pads and joysticks, as the screens see them. */
#include "shell/driver.h"
#include "support/test.h"

static size_t deletions;

static void count_deletions(App *app, ShellPage *page, Press press)
{
    (void)app;
    (void)page;
    deletions += press == PRESS_DELETE;
}

TEST(delete_backspace_and_the_pad_s_x_reach_a_screen_once_each)
{
    open_app();
    push_screen(driver.app, count_deletions);
    strike(SDL_SCANCODE_DELETE);
    push(SDL_CONTROLLER_BUTTON_X);
    set_key(SDL_SCANCODE_BACKSPACE, true);
    pass(120);
    assert_int_equal(deletions, 3);
}

static void press(SDL_Joystick *joystick, int number)
{
    SDL_JoystickSetVirtualButton(joystick, number - 1, SDL_PRESSED);
    pass(1);
    SDL_JoystickSetVirtualButton(joystick, number - 1, SDL_RELEASED);
    pass(1);
}

TEST(a_joystick_is_rebound_from_itself_and_stays_so)
{
    SDL_Joystick *joystick =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 40, 0));
    open_app();
    push_screen(driver.app, controls_screen);
    press(joystick, 1);
    press(joystick, 37);
    assert_true(shows("Joystick") && shows("B37"));
    open_app();
    assert_int_equal(actions_of(&driver.app->settings.bindings, JOYSTICK, 37), INPUT_LEFT);
    SDL_JoystickClose(joystick);
}

TEST(two_buttons_held_open_the_menu_and_unplugging_shows_a_pause)
{
    SDL_Joystick *joystick =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 2, 0));
    driver.plan.world = driver.world;
    open_app();
    begin_game();
    SDL_JoystickSetVirtualButton(joystick, 0, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(joystick, 1, SDL_PRESSED);
    pass(50);
    assert_false(shows("Controls"));
    pass(200);
    assert_true(shows("Controls"));
    press(joystick, 1);
    press(joystick, 2);
    press(joystick, 2);
    assert_false(shows("Controls") || shows("Paused"));
    SDL_JoystickDetachVirtual(0);
    pass(1);
    assert_true(shows("Paused"));
    SDL_JoystickClose(joystick);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(delete_backspace_and_the_pad_s_x_reach_a_screen_once_each,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(a_joystick_is_rebound_from_itself_and_stays_so,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(two_buttons_held_open_the_menu_and_unplugging_shows_a_pause,
                                        set_up_driver, tear_down_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
