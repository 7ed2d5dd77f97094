/* A game in the App, as its player sees it. */
#include <glob.h>
#include <stdlib.h>

#include "library/stored_games.h"
#include "play/sessions.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

enum { SECOND = 60 };

static void start_game(void)
{
    driver.plan.world = driver.world;
    open_app();
    begin_game();
}

static const Timeline *timeline(void)
{
    return &open_session()->timeline;
}

static size_t count_files(const char *pattern)
{
    glob_t found;
    const size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

TEST(the_keys_show_at_the_start_and_then_go)
{
    start_game();
    pass(SECOND);
    assert_true(shows("Space") && shows("Jump"));
    push(SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_true(shows("Start") && !shows("Space"));
    pass(60 * SECOND);
    assert_false(shows("Light the ship.") || shows("Menu"));
}

TEST(a_death_offers_the_rewind_key_which_takes_it_back)
{
    for (size_t number = 0; number < SMALL_WORLDS; number++) {
        close_app();
        free(driver.world);
        driver.world = small_world_numbered(number);
        start_game();
        uint64_t chance = 1;
        for (size_t tries = 0; !session_status(open_session()).dying; tries++) {
            assert_true(tries < 5000);
            const SDL_Scancode key = SDL_SCANCODE_RIGHT + next_random(&chance) % 4;
            set_key(key, true);
            for (size_t i = 0; i < SECOND && !session_status(open_session()).dying; i++)
                app_run(driver.app, FRAME);
            set_key(key, false);
        }
        pass(1);
        assert_true(shows("Hold to rewind"));
        set_key(SDL_SCANCODE_R, true);
        pass(SECOND);
        assert_false(session_status(open_session()).dying);
        assert_follows_recording(open_session());
    }
}

TEST(one_key_changes_the_look_and_the_choice_is_kept)
{
    start_game();
    assert_int_equal(open_session()->preferences.look, LOOK_ENHANCED);
    strike(SDL_SCANCODE_TAB);
    assert_int_equal(open_session()->preferences.look, LOOK_CLASSIC);
    open_app();
    assert_int_equal(open_session()->preferences.look, LOOK_CLASSIC);
}

TEST(losing_the_focus_pauses_until_a_control_is_pressed)
{
    start_game();
    pass(5 * SECOND);
    notice((Event){.type = EVENT_FOCUS_LOST});
    const size_t steps = timeline()->steps;
    pass(5 * SECOND);
    assert_true(shows("Paused"));
    assert_int_equal(timeline()->steps, steps);
    strike(SDL_SCANCODE_LEFT);
    pass(SECOND);
    assert_true(timeline()->recording.inputs[steps] & INPUT_LEFT);
}

TEST(unplugging_the_pad_in_use_pauses_and_leaves_nothing_held)
{
    start_game();
    set_button(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    set_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    pass(SECOND);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    pass(1);
    assert_true(shows("Paused") && shows("Esc"));
    assert_int_equal(open_session()->controls.held, 0);
    assert_int_equal(open_session()->wind, WIND_NONE);
}

TEST(the_button_that_closes_a_menu_does_not_reach_the_game)
{
    start_game();
    pass(5 * SECOND);
    go("m");
    set_button(SDL_CONTROLLER_BUTTON_A, true);
    pass(SECOND);
    assert_int_equal(open_session()->phase, PHASE_PLAYING);
    for (size_t step = 0; step < timeline()->steps; step++)
        assert_false(timeline()->recording.inputs[step] & INPUT_FIRE);
}

TEST(a_game_is_saved_within_seconds_without_being_asked)
{
    start_game();
    pass(4 * SECOND);
    finish_writing(driver.app);
    assert_in_range(latest_place(), timeline()->steps / 2, timeline()->steps);
}

TEST(keys_take_a_screenshot_and_film_a_gif_in_either_look)
{
    start_game();
    pass(5 * SECOND);
    for (size_t look = 1; look <= LOOKS; look++) {
        strike(SDL_SCANCODE_F12);
        strike(SDL_SCANCODE_F9);
        pass(SECOND / 2);
        assert_true(shows("Filming"));
        strike(SDL_SCANCODE_F9);
        assert_int_equal(count_files("data/flipscreen/pictures/*.png"), look);
        assert_int_equal(count_files("data/flipscreen/pictures/*.gif"), look);
        strike(SDL_SCANCODE_TAB);
    }
    assert_contains(driver.told, ".gif\n");
}

TEST(the_map_stops_the_game_while_it_is_open)
{
    start_game();
    pass(5 * SECOND);
    strike(SDL_SCANCODE_M);
    const size_t steps = timeline()->steps;
    pass(SECOND);
    assert_int_equal(timeline()->steps, steps);
    assert_true(shows("Back"));
    strike(SDL_SCANCODE_M);
    pass(SECOND);
    assert_true(timeline()->steps > steps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_keys_show_at_the_start_and_then_go, set_up_driver,
                                        tear_down_driver),
        cmocka_unit_test_setup_teardown(a_death_offers_the_rewind_key_which_takes_it_back,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(one_key_changes_the_look_and_the_choice_is_kept,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(losing_the_focus_pauses_until_a_control_is_pressed,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(unplugging_the_pad_in_use_pauses_and_leaves_nothing_held,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(the_button_that_closes_a_menu_does_not_reach_the_game,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(a_game_is_saved_within_seconds_without_being_asked,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(keys_take_a_screenshot_and_film_a_gif_in_either_look,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(the_map_stops_the_game_while_it_is_open, set_up_driver,
                                        tear_down_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
