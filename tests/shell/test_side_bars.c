/* The map and the pockets beside the game. */
#include <string.h>

#include "shell/driver.h"
#include "support/test.h"

enum { SECOND = 60, WIDE = 384 };

static void start_on(Display display)
{
    driver.display = display;
    driver.plan.world = driver.world;
    driver.plan.options = (StartOptions){.carry = "valve-2"};
    open_app();
    begin_game();
    pass(SECOND);
}

static bool has_bars(void)
{
    return strstr(driver.frame->words, "Pockets");
}

TEST(a_wide_window_names_what_is_carried_and_its_map_opens_the_whole_one)
{
    start_on((Display){WIDE, PAGE_HEIGHT, .density = 1});
    assert_true(shows("Valve 2") && shows("rooms"));
    const Box map = driver.app->page.layout.bars[0];
    for (int down = 1; down >= 0; down--)
        notice((Event){.type = EVENT_MOUSE, .x = map.x + 9, .y = map.y + 50, .down = down});
    pass(1);
    assert_contains(driver.frame->words, "1 of ");
    assert_int_equal(driver.app->depth, 1);
}

TEST(there_are_none_without_room_or_when_switched_off)
{
    start_on((Display){350, PAGE_HEIGHT, .density = 1});
    assert_false(has_bars());
    driver.display.width = WIDE;
    pass(1);
    assert_true(has_bars());
    settings_change(&driver.app->settings, CHOICE_SIDE_BARS, 1);
    pass(1);
    assert_false(has_bars());
    assert_int_equal(driver.frame->surface.width, PAGE_WIDTH);
}

TEST(fingers_keep_the_sides_for_their_controls)
{
    start_on((Display){844, 390, 1, .touch = true, .smooths = true});
    set_finger(0, "Menu", 0.5F, 0.5F, true);
    pass(1);
    assert_non_null(target_named("Move"));
    assert_false(has_bars());
}

static uint64_t map_key(void)
{
    const Surface size = {.width = 56, .height = 150, .scale = 1};
    return nearby_map_key(&driver.app->map, &open_session()->timeline.game, &size);
}

TEST(the_map_is_painted_again_when_a_thing_is_put_down_and_not_while_time_merely_passes)
{
    start_on((Display){WIDE, PAGE_HEIGHT, .density = 1});
    pass(2 * SECOND);
    const uint64_t before = map_key();
    pass(SECOND);
    assert_int_equal(map_key(), before);
    strike(SDL_SCANCODE_E);
    pass(SECOND);
    assert_false(shows("Valve 2"));
    assert_int_not_equal(map_key(), before);
}

#define DRIVEN(test) cmocka_unit_test_setup_teardown(test, set_up_driver, tear_down_driver)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVEN(a_wide_window_names_what_is_carried_and_its_map_opens_the_whole_one),
        DRIVEN(there_are_none_without_room_or_when_switched_off),
        DRIVEN(fingers_keep_the_sides_for_their_controls),
        DRIVEN(the_map_is_painted_again_when_a_thing_is_put_down_and_not_while_time_merely_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
