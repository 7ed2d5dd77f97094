/* The shell on phones and a tablet, with fingers alone. */
#include <stdlib.h>
#include <string.h>

#include "shell/driver.h"
#include "support/test.h"

enum { SECOND = 60 };

/* In pixels of CSS, with their densities. */
static const Display SCREENS[] = {
    {390, 664, .density = 3}, {844, 340, .density = 3},      {320, 454, .density = 2},
    {568, 270, .density = 2}, {412, 785, .density = 2.625F}, {1024, 700, .density = 2},
};
static size_t screen;

static int set_up(void **fixture)
{
    const int failed = set_up_driver(fixture);
    const Display css = SCREENS[screen];
    driver.display = (Display){(int32_t)((float)css.width * css.density),
                               (int32_t)((float)css.height * css.density), css.density, true, true};
    driver.host.is_page = true;
    return failed;
}

static void start_game(void)
{
    driver.plan.world = driver.world;
    open_app();
    begin_game();
    pass(5 * SECOND);
}

static bool overlap(Box a, Box b)
{
    return a.x < right_of(b) && b.x < right_of(a) && a.y < bottom_of(b) && b.y < bottom_of(a);
}

/* Only a row's left arrow may lie on another target, and the two round buttons' corners. */
static void assert_fits_fingers(void)
{
    const Frame *frame = driver.frame;
    const PageLayout *layout = &driver.app->page.layout;
    const float dot = (float)frame->place.width / (float)layout->width / driver.display.density;
    assert_true(frame->target_count > 0 && frame->place.x >= 0 && frame->place.y >= 0);
    for (const Target *one = frame->targets; one < frame->targets + frame->target_count; one++) {
        const Box box = one->box;
        if ((float)smaller(box.width, box.height) * dot < 44 || box.x < 0 || box.y < 0 ||
            right_of(box) > layout->width || bottom_of(box) > layout->height)
            fail_msg("\"%s\" is %d by %d at %d, %d", one->label, box.width, box.height, box.x,
                     box.y);
        for (const Target *other = frame->targets; other < one; other++)
            if (overlap(box, other->box) && !strstr(one->label, other->label) &&
                strcmp(other->label, "Take") != 0)
                fail_msg("\"%s\" lies on \"%s\"", one->label, other->label);
    }
}

/* Each label is followed by a slash. */
static void tap_through(const char *labels)
{
    for (const char *end; (end = strchr(labels, '/')); labels = end + 1) {
        char *label = strndup(labels, (size_t)(end - labels));
        assert_fits_fingers();
        tap(label);
        free(label);
    }
    assert_fits_fingers();
}

TEST(every_screen_is_reached_and_left_by_targets_of_44_pixels)
{
    start_game();
    tap_through(
        "Hint/Close/Play on/Map/Back/Pause/Play on/Menu/Settings/\u25C2 Volume/Back/Controls/Left/"
        "Leave it as it is/Put them all back as they were/Back/Save/Save/Saved games/Back/"
        "Manual/Page \u25B8/Page \u25B8/Back/Assists/No clock/Back/Retry this room/Seek/Menu/"
        "Watch it again/Seek/Menu/Back to my game/Menu/New game/Options/Endless lives/"
        "All games/Settings/Back/Game \u25B8/Open a file/About/");
    assert_int_equal(driver.app->settings.values[CHOICE_VOLUME], 90);
    assert_int_equal(app_window_request(driver.app).choosing_files, 1);
    assert_int_equal(app_window_request(driver.app).showing_credits, 1);
}

static Input held(void)
{
    pass(1);
    return open_session()->controls.held;
}

TEST(a_thumb_slides_onto_the_stick_round_it_and_between_the_buttons)
{
    start_game();
    const char *fire = driver.world->rules->fire_name;
    set_finger(1, "Move", 0.5F, -0.01F, true);
    set_finger(1, "Move", 0.8F, 0.2F, true);
    assert_int_equal(held(), INPUT_UP);
    set_finger(1, "Move", 0.2F, 1.05F, true);
    assert_int_equal(held(), INPUT_DOWN);
    set_finger(2, fire, 0.5F, 0.5F, true);
    assert_int_equal(held(), INPUT_DOWN | INPUT_FIRE);
    set_finger(2, "Take", 0.4F, 0.6F, true);
    set_finger(1, "Move", 0.5F, 0.5F, true);
    assert_int_equal(held(), INPUT_TAKE);
    set_finger(2, "Map", 0.5F, 0.5F, true);
    set_finger(2, "Map", 0.5F, 0.5F, false);
    assert_int_equal(held(), 0);
    assert_int_equal(driver.app->depth, 0);
}

TEST(the_second_half_of_a_double_tap_does_nothing_on_the_next_screen)
{
    static const char *const LABELS[] = {"Menu", "Settings", "Back", "Back"};
    start_game();
    for (size_t i = 0; i < COUNT(LABELS); i++) {
        if (!target_named(LABELS[i]))
            tap("More");
        const Box box = target_named(LABELS[i])->box;
        const float dot = (float)driver.frame->place.width / (float)driver.app->page.layout.width;
        Event finger = {EVENT_FINGER, .x = (int32_t)((float)(box.x + 8) * dot),
                        .y = (int32_t)((float)(box.y + 8) * dot)};
        for (size_t change = 0; change < 4; change++) {
            finger.down = !finger.down;
            notice(finger);
            pass(5);
        }
        assert_int_equal(driver.app->depth, ((size_t[]){1, 2, 1, 0})[i]);
        assert_int_equal(open_session()->phase, i < 3 ? PHASE_PAUSED : PHASE_PLAYING);
        pass(SECOND);
    }
    assert_memory_equal(driver.app->settings.values, ((uint32_t[]){0, 0, 100, 0, 100, 0, 0}),
                        7 * sizeof(uint32_t));
}

TEST(rewind_is_at_hand_in_a_pause_and_in_the_menu)
{
    start_game();
    for (size_t in_menu = 0; in_menu < 2; in_menu++) {
        tap(in_menu ? "Menu" : "Pause");
        const size_t steps = open_session()->timeline.steps;
        set_finger(0, "Rewind", 0.5F, 0.5F, true);
        pass(SECOND / 2);
        set_finger(0, "Rewind", 0.5F, 0.5F, false);
        pass(SECOND);
        assert_true(open_session()->timeline.steps < steps);
        assert_int_equal(open_session()->phase, PHASE_PAUSED);
    }
}

TEST(a_key_puts_the_controls_away_and_a_finger_brings_them_back)
{
    start_game();
    go("l");
    assert_null(target_named("Move"));
    notice((Event){EVENT_FINGER, .down = true});
    notice((Event){EVENT_FINGER, .down = false});
    pass(1);
    assert_non_null(target_named("Move"));
}

TEST(a_page_of_one_world_takes_its_own_saves_and_explains_other_files)
{
    driver.plan.loader = NULL;
    driver.plan.source = "page /small.html";
    assert_int_equal(setenv("HOME", realpath(".", (char[PATH_SIZE]){0}), true), 0);
    start_game();
    tap_through("Menu/Saved games/Download/");
    const uint64_t hash = game_hash(&open_session()->timeline.game);
    char *path = strchr(driver.told, '/');
    strstr(path, ".save")[5] = '\0';
    assert_int_equal(rename(path, "download.bin"), 0);
    tap_through("Back/New game/Start/");
    drop_file("download.bin");
    assert_int_equal(game_hash(&open_session()->timeline.game), hash);
    drop_file("data/flipscreen/games/small");
    assert_contains(driver.frame->words, "this page plays only Small");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_screen_is_reached_and_left_by_targets_of_44_pixels,
                                        set_up, tear_down_driver),
        cmocka_unit_test_setup_teardown(
            a_thumb_slides_onto_the_stick_round_it_and_between_the_buttons, set_up,
            tear_down_driver),
        cmocka_unit_test_setup_teardown(
            the_second_half_of_a_double_tap_does_nothing_on_the_next_screen, set_up,
            tear_down_driver),
        cmocka_unit_test_setup_teardown(rewind_is_at_hand_in_a_pause_and_in_the_menu, set_up,
                                        tear_down_driver),
        cmocka_unit_test_setup_teardown(a_key_puts_the_controls_away_and_a_finger_brings_them_back,
                                        set_up, tear_down_driver),
        cmocka_unit_test_setup_teardown(
            a_page_of_one_world_takes_its_own_saves_and_explains_other_files, set_up,
            tear_down_driver),
    };
    int failures = 0;
    for (screen = 0; screen < COUNT(SCREENS); screen++)
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    return failures;
}
