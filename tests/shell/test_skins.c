/* Adding, picking and watching skins, in the world that `flipscreen new` writes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "shell/driver.h"
#include "support/buffer.h"
#include "support/program.h"
#include "support/skins.h"
#include "support/test.h"

enum { SECOND = 60 };

static Source source;

static int set_up(void **fixture)
{
    const int failed = set_up_driver(fixture);
    assert_int_equal(flipscreen("new alien8 ship")->code, 0);
    put_backdrop_skin("ship/skin", SKIN_PINK);
    put_backdrop_skin("lime", SKIN_LIME);
    assert_true(source_open(&source, "ship", &(Error){0}));
    return failed;
}

static int tear_down(void **fixture)
{
    close_app();
    source_close(&source);
    return tear_down_driver(fixture);
}

static bool has_colour(uint32_t colour)
{
    pass(1);
    const Surface *surface = &driver.frame->surface;
    return count_colour(surface->pixels, surface->stride * (size_t)surface->height, colour) > 100;
}

static void play_ship(void)
{
    driver.plan.world = source.world;
    driver.plan.source = "ship";
    driver.plan.chosen_start = true;
    open_app();
    begin_game();
}

static void open_settings(void)
{
    go("m");
    choose("Settings");
    go("d");
}

TEST(a_dropped_skin_lies_over_the_own_and_is_there_next_time_without_its_files)
{
    play_ship();
    assert_true(has_colour(SKIN_PINK));
    drop_file("lime");
    assert_true(has_colour(SKIN_LIME) && !has_colour(SKIN_PINK));
    assert_int_equal(rename("lime", "gone"), 0);
    play_ship();
    assert_true(has_colour(SKIN_LIME));
}

TEST(the_menu_picks_the_own_skin_none_or_an_added_one_and_can_remove_that)
{
    driver.plan.skin_path = "lime";
    play_ship();
    driver.plan.skin_path = NULL;
    open_settings();
    assert_true(shows("lime") && has_colour(SKIN_LIME));
    go("r");
    assert_true(shows("own") && has_colour(SKIN_PINK));
    go("r");
    assert_true(shows("none"));
    play_ship();
    assert_false(has_colour(SKIN_PINK) || has_colour(SKIN_LIME));
    open_settings();
    go("r");
    choose("Remove this skin");
    assert_true(has_colour(SKIN_PINK));
    go("l");
    assert_true(shows("none"));
    assert_true(path_exists("lime/plain.png"));
}

TEST(a_skin_of_the_same_name_replaces_only_one_from_the_same_place)
{
    play_ship();
    drop_file("lime");
    put_backdrop_skin("lime", 0x0000F0);
    drop_file("lime/skin.yaml");
    assert_true(has_colour(0x0000F0));
    assert_int_equal(driver.app->skins.kept.count, 1);
    put_backdrop_skin("other/lime", SKIN_LIME);
    drop_file("other/lime");
    assert_true(shows("lime-2") && has_colour(SKIN_LIME));
}

/* Returns how many frames were painted. */
static size_t let_cards_come(void)
{
    size_t frames = 0;
    while (app_paint(driver.app, driver.display))
        assert_true(++frames < 10);
    return frames;
}

TEST(the_launchers_first_picture_does_not_wait_for_the_skins_of_its_cards)
{
    assert_int_equal(rename("ship", "data/flipscreen/games/ship"), 0);
    open_app();
    assert_false(has_colour(SKIN_PINK));
    assert_true(let_cards_come() > 0);
    assert_true(has_colour(SKIN_PINK));
}

TEST(a_zip_dropped_on_the_launcher_goes_to_the_game_whose_pictures_it_has)
{
    const Bytes png = plain_png(32, 28, SKIN_LIME);
    const Bytes zip = zipped((Member[]){{"Crates/CRATE.PNG", png}, {0}});
    put_file("Crates.zip", zip.data, zip.size);
    open_app();
    let_cards_come();
    drop_file("ship");
    open_launcher(driver.app);
    driver.app->chosen = 0;
    drop_file("Crates.zip");
    assert_string_equal(settings_skin(&driver.app->settings, "My Ship"), "crates");
    assert_true(has_colour(SKIN_PINK)); /* on the game's card */
    free(zip.data);
    free(png.data);
}

TEST(a_skin_that_is_broken_or_fits_nothing_is_not_kept_and_the_game_goes_on)
{
    play_ship();
    put_text_file("broken/skin.yaml", "floor: [");
    drop_file("broken");
    assert_contains(driver.told, "skin.yaml:");
    put_plain_png("photos/holiday.png", 8, 8, SKIN_LIME);
    drop_file("photos");
    assert_contains(driver.told, "nothing in this skin fits");
    put_text_file("ship/world.yaml", "flipscreen: one");
    drop_file("ship");
    assert_contains(driver.told, "world.yaml:1:");
    const size_t steps = open_session()->timeline.steps;
    pass(SECOND);
    assert_true(open_session()->timeline.steps > steps);
    assert_true(has_colour(SKIN_PINK));
    assert_int_equal(driver.app->skins.kept.count, 0);
}

TEST(a_saved_game_keeps_the_skin_of_a_world_that_is_gone)
{
    open_app();
    drop_file("ship");
    begin_game();
    pass(5 * SECOND);
    close_app();
    assert_int_equal(rename("ship", "gone"), 0);
    open_app();
    choose("Continue");
    assert_non_null(open_session());
    assert_true(has_colour(SKIN_PINK));
}

TEST(watching_reloads_both_skins_and_keeps_neither)
{
    driver.plan.world = source.world;
    put_text_file("data/flipscreen/settings.yaml", "skins: {my-ship: none}\n");
    driver.plan.watched_path = "ship";
    driver.plan.skin_path = "lime";
    open_app();
    pass(10 * SECOND);
    assert_true(has_colour(SKIN_LIME));
    put_backdrop_skin("lime", 0x0000F0);
    pass(10 * SECOND);
    assert_true(has_colour(0x0000F0));
    put_text_file("lime/skin.yaml", "skin: 1\n");
    put_backdrop_skin("ship/skin", 0x00F0F0);
    pass(10 * SECOND);
    assert_true(has_colour(0x00F0F0));
    assert_false(path_exists("data/flipscreen/skins"));
}

#define WITH_SHIP(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SHIP(a_dropped_skin_lies_over_the_own_and_is_there_next_time_without_its_files),
        WITH_SHIP(the_menu_picks_the_own_skin_none_or_an_added_one_and_can_remove_that),
        WITH_SHIP(a_skin_of_the_same_name_replaces_only_one_from_the_same_place),
        WITH_SHIP(the_launchers_first_picture_does_not_wait_for_the_skins_of_its_cards),
        WITH_SHIP(a_zip_dropped_on_the_launcher_goes_to_the_game_whose_pictures_it_has),
        WITH_SHIP(a_skin_that_is_broken_or_fits_nothing_is_not_kept_and_the_game_goes_on),
        WITH_SHIP(a_saved_game_keeps_the_skin_of_a_world_that_is_gone),
        WITH_SHIP(watching_reloads_both_skins_and_keeps_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
