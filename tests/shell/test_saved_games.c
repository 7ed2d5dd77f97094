/* The screens about saving, worked with only a keyboard and then with only a pad. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "library/stored_games.h"
#include "play/sessions.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

enum { SECOND = 60 };

static Error error;

static const Timeline *timeline(void)
{
    return &open_session()->timeline;
}

static void press_delete(void)
{
    if (driver.by_pad)
        push(SDL_CONTROLLER_BUTTON_X);
    else
        strike(SDL_SCANCODE_DELETE);
}

TEST(the_list_shows_each_game_and_mark_with_its_room_progress_and_time)
{
    store_marked_game("derelict", 12, 70);
    const uint32_t steps = store_game("derelict", 65, 2);
    open_app();
    assert_true(shows("Derelict") && shows("Continue") && shows("1:05"));
    go("dd.");
    assert_true(shows("1 of 3") && shows("1:05") && shows("1:10") && shows("By the door"));
    assert_true(shows("0 of 14 chambers") && shows("Endless lives"));
    go("dd.");
    assert_in_range(timeline()->steps, 1, steps / 2);
    assert_true(shows("Play on"));
}

TEST(a_save_that_was_copied_in_without_its_world_is_shown_like_any_other)
{
    store_game("derelict", 10, 1);
    assert_int_equal(rename("data/flipscreen/worlds", "away"), 0);
    open_app();
    go("dd.");
    assert_true(shows("0 of 14 chambers"));
    assert_false(shows("It cannot be opened"));
}

TEST(deleting_is_taken_back_by_a_second_press_even_after_closing)
{
    const uint32_t older = store_game("belfry", 61, 1);
    const uint32_t newer = store_game("belfry", 62, 2);
    open_app();
    go("dd.");
    press_delete();
    assert_true(shows("Deleted") && shows("Undo"));
    assert_int_equal(count_stored(newer), 0);
    press_delete();
    assert_int_equal(stored_games()->count, 2);
    press_delete();
    go("<");
    assert_true(shows("1:01"));

    open_app();
    go(".");
    assert_int_equal(timeline()->steps, older);
    go("m");
    choose("Saved games");
    press_delete();
    assert_true(shows("Being played"));
    go("d.");
    assert_int_equal(stored_games()->count, 2);
}

TEST(the_list_keeps_to_its_world_when_a_file_is_dropped_on_it)
{
    store_game("belfry", 5, 1);
    store_game("small", 5, 1);
    driver.plan.world = driver.world;
    driver.plan.source = realpath("data/flipscreen/games/small", (char[PATH_SIZE]){0});
    open_app();
    choose("Saved games");
    put_file("letter", "Dear Sir", 8);
    drop_file("./letter");
    go("d");
    assert_true(shows("1 of 1"));
    close_app();
}

TEST(quick_save_and_quick_load_return_to_the_place_and_keep_what_followed)
{
    open_app();
    go(".");
    begin_game();
    strike(SDL_SCANCODE_F7);
    assert_true(shows("Nothing has been saved yet"));
    pass(10 * SECOND);
    const size_t marked = timeline()->steps;
    strike(SDL_SCANCODE_F6);
    finish_saving(driver.app);
    pass(1);
    assert_true(shows("Saved"));
    pass(70 * SECOND);
    const size_t furthest = timeline()->steps;
    strike(SDL_SCANCODE_F7);
    assert_int_equal(timeline()->steps, marked);
    assert_true(shows("Forward"));
    go("l");
    pass(SECOND);
    close_app();
    assert_int_equal(count_stored((uint32_t)furthest), 1);
    assert_int_equal(stored_games()->count, 3);
}

TEST(watching_has_a_way_back_to_the_game)
{
    const uint32_t steps = store_game("belfry", 20, 1);
    open_app();
    go(". m");
    choose("Watch it again");
    pass(3 * SECOND);
    assert_true(shows("Take over"));
    go("m");
    assert_true(shows("Back to my game"));
    go("d.");
    assert_false(open_session()->watching);
    assert_int_equal(timeline()->steps, steps);
    close_app();
    assert_int_equal(stored_games()->count, 1);
}

static void lose_belfry(void)
{
    go(".");
    begin_game();
    for (size_t seconds = 0; !driver.app->depth; seconds++) {
        assert_true(seconds < 3000);
        for (size_t tenth = 0; tenth < 10; tenth++)
            app_run(driver.app, MAX_BEEPER_RUN);
    }
    pass(1);
}

TEST(a_lost_game_offers_going_back_and_a_new_one_also_when_it_is_continued)
{
    open_app();
    lose_belfry();
    const uint32_t steps = (uint32_t)timeline()->steps;
    assert_true(shows("Go back") && shows("New game"));
    open_app();
    go(".");
    assert_true(shows("Go back"));
    go(".");
    const Status status = session_status(open_session());
    assert_true(status.in_play && !status.dying && open_session()->phase == PHASE_PAUSED);
    assert_in_range(timeline()->steps, steps - 30 * 50, steps - 5 * 50);
    assert_follows_recording(open_session());
    go("m d. .");
    pass(SECOND);
    choose("New game");
    go(".");
    pass(SECOND);
    assert_in_range(timeline()->steps, 1, 100);
    assert_int_equal(count_stored(steps), 1);
}

TEST(what_cannot_be_saved_is_said_and_offered_elsewhere_and_the_copy_plays_on)
{
    char home[PATH_SIZE];
    assert_int_equal(setenv("HOME", getcwd(home, sizeof home), true), 0);
    put_file("data/flipscreen/saves", "", 0);
    open_app();
    go(".");
    begin_game();
    pass(5 * SECOND);
    finish_saving(driver.app);
    pass(1);
    assert_true(shows("The game was not saved.") && shows("Not saved"));
    assert_contains(driver.told, "The game was not saved.");
    go("m u.");
    assert_false(app_window_request(driver.app).leaving);
    const uint64_t hash = game_hash(&timeline()->game);
    go("d.");
    assert_contains(driver.told, "Saved a copy as");
    assert_false(app_close(driver.app, &error));
    driver.app = NULL;
    assert_error_says(&error, "not saved among your games");

    glob_t copies;
    assert_int_equal(glob("belfry-*.save", 0, NULL, &copies), 0);
    assert_int_equal(copies.gl_pathc, 1);
    assert_int_equal(unlink("data/flipscreen/saves"), 0);
    open_app();
    drop_file(copies.gl_pathv[0]);
    assert_int_equal(game_hash(&timeline()->game), hash);
    globfree(&copies);
    close_app();
    assert_int_equal(stored_games()->count, 1);
}

static void put_cottage(const char *goal)
{
    World *world = small_world_numbered(1);
    describe_world(world, "Cottage", goal);
    put_world("cottage", world);
    free(world);
}

TEST(the_launcher_starts_a_world_as_it_now_is_and_continues_it_as_it_was)
{
    put_cottage("The old goal.");
    store_game("cottage", 10, 1);
    open_app();
    put_cottage("The new goal.");
    go(".");
    assert_string_equal(world_about(open_session()->world)->goal, "The old goal.");
    assert_true(shows("The world has changed since."));
    go("m uu. d. .");
    assert_string_equal(world_about(open_session()->world)->goal, "The new goal.");
    assert_int_equal(open_session()->phase, PHASE_PLAYING);

    put_file("cottage", "FLIPWLD", 7);
    go("m uu. d.");
    assert_null(open_session());
    assert_contains(driver.told, "cottage: not a packed world");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DRIVER(the_list_shows_each_game_and_mark_with_its_room_progress_and_time),
        WITH_DRIVER(a_save_that_was_copied_in_without_its_world_is_shown_like_any_other),
        WITH_DRIVER(deleting_is_taken_back_by_a_second_press_even_after_closing),
        WITH_DRIVER(the_list_keeps_to_its_world_when_a_file_is_dropped_on_it),
        WITH_DRIVER(quick_save_and_quick_load_return_to_the_place_and_keep_what_followed),
        WITH_DRIVER(watching_has_a_way_back_to_the_game),
        WITH_DRIVER(a_lost_game_offers_going_back_and_a_new_one_also_when_it_is_continued),
        WITH_DRIVER(what_cannot_be_saved_is_said_and_offered_elsewhere_and_the_copy_plays_on),
        WITH_DRIVER(the_launcher_starts_a_world_as_it_now_is_and_continues_it_as_it_was),
    };
    return run_by_keyboard_and_pad(tests, COUNT(tests));
}
