/* The goal, the manual, assists, retrying and seeking, by keyboard and then by pad. */
#include <stdlib.h>
#include <string.h>

#include "game/built_in.h"
#include "game/recording_text.h"
#include "shell/driver.h"
#include "support/test.h"

enum { SECOND = 60 };

static Recording win;

static const Timeline *timeline(void)
{
    return &open_session()->timeline;
}

static bool says(const char *words)
{
    return strstr(driver.frame->words, words) != NULL;
}

static void open_built_in(const char *name)
{
    const BuiltIn *built_in = built_in_named(name);
    Error error;
    close_app();
    free(driver.world);
    recording_free(&win);
    driver.plan.world = driver.world = world_unpack(built_in->packed, built_in->size, &error);
    driver.plan.source = name;
    assert_true(recording_read(&win, (const char *)built_in->win, built_in->win_size, &error));
    open_app();
}

static void watch_the_win(const char *name)
{
    driver.plan.replay = &win;
    open_built_in(name);
}

static void set_mouse(const char *label, float across, bool down)
{
    const Box box = target_named(label)->box;
    notice((Event){EVENT_MOUSE, down, .x = box.x + (int32_t)(across * (float)box.width),
                   .y = box.y + box.height / 2});
    pass(10);
}

static void click(const char *label, float across)
{
    set_mouse(label, across, true);
    set_mouse(label, across, false);
    pass(SECOND);
}

TEST(the_game_waits_under_its_goal_and_the_press_that_ends_that_is_not_the_heros)
{
    open_built_in("belfry");
    go("..");
    pass(SECOND);
    const size_t steps = timeline()->steps;
    pass(30 * SECOND);
    go("m<");
    pass(SECOND);
    assert_int_equal(timeline()->steps, steps);
    assert_true(says("The abbey's bell") && says("Begin"));
    if (driver.by_pad)
        go(".");
    else
        strike(SDL_SCANCODE_SPACE);
    pass(SECOND);
    assert_true(!says("The abbey's bell") && says("Gatehouse") && says("Throw"));
    assert_int_equal(timeline()->recording.inputs[steps], 0);
    pass(3 * SECOND);
    assert_false(says("Gatehouse"));
}

TEST(the_opening_tune_offers_only_skipping)
{
    open_built_in("derelict");
    go(".");
    pass(10);
    assert_true(says("Skip") && !says("Jump") && !says("Cradle"));
    go(".");
    assert_true(session_status(open_session()).in_play);
}

TEST(a_hero_is_chosen_by_his_picture_and_continue_names_him)
{
    open_built_in("belfry");
    click("poacher", 0.5F);
    assert_string_equal(session_hero(open_session()), "poacher");
    go("l");
    begin_game();
    pass(2 * SECOND);
    open_app();
    assert_true(says("Continue") && says("Nun 0:02"));
}

TEST(the_manual_has_the_goal_the_players_own_controls_and_what_has_been_met)
{
    open_built_in("belfry");
    begin_game();
    pass(4 * SECOND);
    rebind(&driver.app->settings.bindings, ACTION_TAKE, KEYBOARD, KEY_LEFT_SHIFT);
    rebind(&driver.app->settings.bindings, ACTION_TAKE, PAD, RIGHT_TRIGGER);
    go("m");
    choose("Manual");
    assert_true(says("The abbey's bell") && says("1 of 144 rooms"));
    go("r");
    assert_true(says(driver.by_pad ? "RT" : "Left Shift") && says("Throw"));
    go("r");
    assert_true(says("Friar") && says("cross"));
    for (; !says("The goal"); go("r"))
        assert_false(says("Reaper"));
    go("<<");
    assert_int_equal(open_session()->phase, PHASE_PLAYING);
}

TEST(an_assist_is_switched_in_the_menu_and_its_mark_outlasts_it)
{
    open_built_in("derelict");
    begin_game();
    for (size_t time = 0; time < 2; time++) {
        go("m");
        choose("Assists");
        choose("No clock");
        go("<<");
        pass(SECOND);
        assert_int_equal(timeline()->game.assists, time ? ASSIST_EARLIER : ASSIST_NO_CLOCK);
    }
    open_app();
    go(". m");
    assert_true(says("Assisted"));
    choose("Saved games");
    assert_true(says("Assisted earlier") && says("Cradle"));
}

TEST(a_pause_outlasts_the_map_and_the_menu_so_what_was_retried_is_still_there)
{
    open_built_in("belfry");
    begin_game();
    pass(5 * SECOND);
    const size_t furthest = timeline()->steps;
    go("m");
    choose("Retry this room");
    assert_in_range(timeline()->steps, 1, 2);
    strike(SDL_SCANCODE_M);
    go("< m<");
    pass(SECOND);
    assert_int_equal(open_session()->phase, PHASE_PAUSED);
    click("Seek", 0.999F);
    assert_int_equal(timeline()->steps, furthest);
    set_key(SDL_SCANCODE_F, true);
    pass(2);
    assert_true(says("Paused"));
}

TEST(the_offer_to_take_a_death_back_goes_once_it_has_been_taken_back)
{
    open_built_in("belfry");
    begin_game();
    while (!session_status(open_session()).dying)
        app_run(driver.app, MAX_BEEPER_RUN);
    pass(1);
    assert_true(says("Take it back?"));
    set_key(SDL_SCANCODE_R, true);
    pass(SECOND);
    set_key(SDL_SCANCODE_R, false);
    pass(2);
    assert_false(says("Take it back?"));
}

TEST(a_replay_is_sought_by_a_click_a_drag_and_directions_and_begun_again_at_its_end)
{
    watch_the_win("derelict");
    strike(SDL_SCANCODE_P);
    set_mouse("Seek", 0.75F, true);
    assert_in_range(timeline()->steps, win.steps * 74 / 100, win.steps * 76 / 100);
    set_mouse("Seek", 0.25F, true);
    set_mouse("Seek", 0.25F, false);
    assert_in_range(timeline()->steps, win.steps * 24 / 100, win.steps * 26 / 100);
    go("rrrrrrl");
    assert_in_range(timeline()->steps, win.steps * 34 / 100, win.steps * 36 / 100);
    set_key(SDL_SCANCODE_RIGHT, true);
    pass(5 * SECOND);
    set_key(SDL_SCANCODE_RIGHT, false);
    assert_true(open_session()->watching && says("The end") && says("Again"));
    strike(SDL_SCANCODE_P);
    pass(SECOND);
    assert_in_range(timeline()->steps, 1, 50);
}

TEST(the_map_names_the_room_that_is_pointed_at_and_turns_to_other_floors)
{
    watch_the_win("belfry");
    click("Seek", 0.5F);
    strike(SDL_SCANCODE_M);
    const Lot *lots = driver.app->map.layout.lots;
    const uint8_t floor = lots[driver.app->map_room].floor;
    go(".");
    const uint32_t room = driver.app->map_room;
    assert_int_not_equal(lots[room].floor, floor);
    go("rd");
    assert_int_not_equal(driver.app->map_room, room);
    assert_int_equal(lots[driver.app->map_room].floor, lots[room].floor);
}

static int tear_down(void **fixture)
{
    recording_free(&win);
    return tear_down_driver(fixture);
}

#define DRIVEN(test) cmocka_unit_test_setup_teardown(test, set_up_driver, tear_down)

TEST(a_lost_ending_is_skipped_and_its_last_room_retried)
{
    open_built_in("belfry");
    begin_game();
    while (session_status(open_session()).outcome != OUTCOME_LOST)
        app_run(driver.app, MAX_BEEPER_RUN);
    pass(SECOND);
    assert_true(says("Skip"));
    go(".");
    assert_true(says("Game over"));
    choose("Retry this room");
    assert_true(session_status(open_session()).in_play && says("Play on"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVEN(the_game_waits_under_its_goal_and_the_press_that_ends_that_is_not_the_heros),
        DRIVEN(the_opening_tune_offers_only_skipping),
        DRIVEN(a_hero_is_chosen_by_his_picture_and_continue_names_him),
        DRIVEN(the_manual_has_the_goal_the_players_own_controls_and_what_has_been_met),
        DRIVEN(an_assist_is_switched_in_the_menu_and_its_mark_outlasts_it),
        DRIVEN(a_pause_outlasts_the_map_and_the_menu_so_what_was_retried_is_still_there),
        DRIVEN(the_offer_to_take_a_death_back_goes_once_it_has_been_taken_back),
        DRIVEN(a_replay_is_sought_by_a_click_a_drag_and_directions_and_begun_again_at_its_end),
        DRIVEN(the_map_names_the_room_that_is_pointed_at_and_turns_to_other_floors),
        DRIVEN(a_lost_ending_is_skipped_and_its_last_room_retried),
    };
    return run_by_keyboard_and_pad(tests, COUNT(tests));
}
