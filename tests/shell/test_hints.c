/* Hints as a player meets them: one key, three depths, and the way back from a dead end. */
#include <stdlib.h>
#include <string.h>

#include "game/built_in.h"
#include "play/sessions.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

enum { SECOND = 60, LONGEST_WAIT = 600 * SECOND };

static Source source;
static const char *game_name;
static Error error;

static void start(const char *game)
{
    assert_true(source_open(&source, game, &error));
    driver.plan.world = source.world;
    open_app();
    begin_game();
    pass(3 * SECOND);
}

static int tear_down(void **fixture)
{
    close_app();
    source_close(&source);
    return tear_down_driver(fixture);
}

static void await_words(const char *words)
{
    for (size_t frames = 0; !strstr(driver.frame->words, words); frames += 5) {
        if (frames > LONGEST_WAIT)
            fail_msg("\"%s\" never showed in:\n%s", words, driver.frame->words);
        pass(5);
    }
}

static uint64_t picture_hash(void)
{
    const Surface *page = &driver.frame->surface;
    uint64_t hash = 0;
    for (size_t i = 0; i < page->stride * (size_t)page->height; i++)
        hash = scramble(hash + page->pixels[i]);
    return hash;
}

TEST(one_key_tells_then_shows_and_then_does_the_room)
{
    start(game_name);
    const Timeline *timeline = &open_session()->timeline;
    const size_t steps = timeline->steps;
    const uint32_t room = session_status(open_session()).room;
    strike(SDL_SCANCODE_H);
    await_words("Show me");
    const Hint *hint = hinter_answer(driver.app->hinting.hinter);
    assert_contains(driver.frame->words, hint->sentence);
    const size_t count = hint->inputs.count;
    Input *inputs = memcpy(malloc(count), hint->inputs.inputs, count);

    strike(SDL_SCANCODE_H);
    const uint64_t picture = picture_hash();
    Input pressed = 0;
    bool moved = false;
    for (size_t frame = 0; frame < 8 * SECOND; frame += 3) {
        pass(3);
        pressed |= driver.app->hinting.demonstration.controls;
        moved |= picture_hash() != picture;
    }
    assert_true(pressed && moved && shows("Do it for me"));
    assert_int_equal(timeline->steps, steps);

    strike(SDL_SCANCODE_H);
    await_words("Do it too");
    assert_int_not_equal(session_status(open_session()).room, room);
    assert_int_equal(timeline->steps, steps + count);
    assert_memory_equal(timeline->recording.inputs + steps, inputs, count);
    assert_int_equal(recording_assists(&timeline->recording), ASSIST_HINTED);
    assert_follows_recording(open_session());
    free(inputs);
}

TEST(any_key_stops_a_hint_that_plays_and_a_direction_takes_the_controls)
{
    static const SDL_Scancode KEYS_TO_STOP[] = {SDL_SCANCODE_H, SDL_SCANCODE_Q, SDL_SCANCODE_RETURN,
                                                SDL_SCANCODE_LEFT};
    start(game_name);
    for (size_t i = 0; i < COUNT(KEYS_TO_STOP); i++) {
        strike(SDL_SCANCODE_H);
        await_words("Show me");
        strike(SDL_SCANCODE_H);
        strike(SDL_SCANCODE_H);
        assert_true(open_session()->script_left > 0);
        strike(KEYS_TO_STOP[i]);
        pass(SECOND);
        assert_int_equal(open_session()->script_left + driver.app->depth, 0);
        assert_int_equal(open_session()->phase, i < 3 ? PHASE_PAUSED : PHASE_PLAYING);
    }
}

TEST(the_route_stays_on_the_map_after_the_hint_is_closed)
{
    start(game_name);
    strike(SDL_SCANCODE_M);
    const uint64_t plain = picture_hash();
    go("<");
    strike(SDL_SCANCODE_H);
    await_words("Show me");
    go("<");
    strike(SDL_SCANCODE_M);
    assert_int_not_equal(picture_hash(), plain);
    assert_int_equal(driver.app->map.route[0], session_status(open_session()).room);
}

TEST(a_hint_that_is_closed_unanswered_leaves_the_game_unmarked)
{
    start(game_name);
    set_key(SDL_SCANCODE_H, true);
    go("<l");
    pass(SECOND);
    assert_true(game_is_unaided(&open_session()->timeline.game));
    assert_int_equal(open_session()->phase, PHASE_PLAYING);
}

TEST(a_pad_reaches_every_depth_from_the_menu)
{
    start(game_name);
    driver.by_pad = true;
    go("m");
    choose("Hint");
    await_words("Show me");
    go("..");
    assert_true(open_session()->script_left > 0);
}

static void walk_to(int16_t x, int16_t y)
{
    const Scene *scene = &open_session()->enhanced.scene;
    for (const Figure *hero = scene->figures; hero < scene->figures + scene->figure_count; hero++) {
        if (hero->role != ROLE_HERO)
            continue;
        set_key(SDL_SCANCODE_LEFT, hero->at.x > x + 2);
        set_key(SDL_SCANCODE_RIGHT, hero->at.x < x - 2);
        set_key(SDL_SCANCODE_UP, hero->at.y > y + 2);
        set_key(SDL_SCANCODE_DOWN, hero->at.y < y - 2);
    }
    pass(1);
}

TEST(a_dead_end_is_told_as_a_finding_and_one_press_goes_back_before_it)
{
    static const char WORLD[] =
        "flipscreen: 1\nrules: aticatac\nbase: plain\ngoal: Get out.\nrooms:\n"
        "  top: {doors: {floor: {to: pit, at: [48,79]}, east: store}}\n"
        "  store: {items: [red-key]}\n"
        "  pit: {doors: {north: {to: out, kind: red-gate}}}\n"
        "  out: {exit: yes}\n";
    assert_true(write_file_and_folders("fall/world.yaml", WORLD, strlen(WORLD), &error));
    start("fall");
    const uint32_t top = session_status(open_session()).room;
    for (size_t frame = 0; session_status(open_session()).room == top; frame++) {
        assert_true(frame < 60 * SECOND);
        walk_to(54, 72);
    }
    notice((Event){.type = EVENT_FOCUS_LOST});
    go(".");
    pass(6 * SECOND);
    const size_t furthest = open_session()->timeline.steps;
    strike(SDL_SCANCODE_H);
    await_words("Go back there");
    assert_contains(driver.frame->words, "does not prove");
    assert_int_equal(open_session()->timeline.steps, furthest);
    strike(SDL_SCANCODE_H);
    await_words("Show me");
    assert_int_equal(session_status(open_session()).room, top);
    assert_contains(driver.frame->words, "red key");
    assert_int_equal(open_session()->timeline.recording.steps, furthest);
}

int main(void)
{
    const struct CMUnitTest each[] = {
        cmocka_unit_test_setup_teardown(one_key_tells_then_shows_and_then_does_the_room,
                                        set_up_driver, tear_down),
        cmocka_unit_test_setup_teardown(
            any_key_stops_a_hint_that_plays_and_a_direction_takes_the_controls, set_up_driver,
            tear_down),
    };
    const struct CMUnitTest once[] = {
        cmocka_unit_test_setup_teardown(the_route_stays_on_the_map_after_the_hint_is_closed,
                                        set_up_driver, tear_down),
        cmocka_unit_test_setup_teardown(a_hint_that_is_closed_unanswered_leaves_the_game_unmarked,
                                        set_up_driver, tear_down),
        cmocka_unit_test_setup_teardown(a_pad_reaches_every_depth_from_the_menu, set_up_driver,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_dead_end_is_told_as_a_finding_and_one_press_goes_back_before_it, set_up_driver,
            tear_down),
    };
    game_name = "belfry";
    int failures = cmocka_run_group_tests(once, NULL, NULL);
    for (const BuiltIn *game = BUILT_IN_WORLDS; game->name; game++) {
        game_name = game->name;
        failures += cmocka_run_group_tests_name(game_name, each, NULL, NULL);
    }
    return failures;
}
