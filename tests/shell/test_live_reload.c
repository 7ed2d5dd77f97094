/* --watch, on the world that `flipscreen new` writes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

enum { SECOND = 60 };

static Source source;

static int set_up(void **fixture)
{
    Error error;
    const int failed = set_up_driver(fixture);
    assert_int_equal(flipscreen("new alien8 ship")->code, 0);
    assert_true(source_open(&source, "ship", &error));
    driver.plan.world = source.world;
    driver.plan.watched_path = "ship";
    open_app();
    pass(10 * SECOND);
    return failed;
}

static int tear_down(void **fixture)
{
    close_app();
    source_close(&source);
    return tear_down_driver(fixture);
}

/* Replaces every `from` in the world's file, and waits for the App to look. */
static void edit(const char *from, const char *to)
{
    const Bytes file = contents_of("ship/world.yaml");
    FILE *edited = fopen("ship/world.yaml", "w");
    const char *rest = (char *)file.data;
    assert_non_null(strstr(rest, from));
    for (const char *found; (found = strstr(rest, from)); rest = found + strlen(from))
        (void)fprintf(edited, "%.*s%s", (int)(found - rest), rest, to);
    (void)fputs(rest, edited);
    assert_int_equal(fclose(edited), 0);
    free(file.data);
    pass(SECOND / 2);
}

static const char *current_room(void)
{
    const World *world = open_session()->world;
    return world_room_name(world, session_status(open_session()).room);
}

static void go_to(const char *room)
{
    for (size_t tries = 0; strcmp(current_room(), room) != 0; tries++) {
        assert_true(tries < 4);
        strike(SDL_SCANCODE_PAGEDOWN);
    }
}

TEST(a_saved_world_is_loaded_again_in_the_same_room)
{
    go_to("vault");
    edit("My Ship", "Our Own Ship");
    assert_string_equal(app_window_request(driver.app).title, "Our Own Ship");
    assert_string_equal(current_room(), "vault");
    assert_true(shows("vault"));
    assert_int_not_equal(access("data/flipscreen/saves", F_OK), 0);
}

TEST(a_mistake_shows_while_the_last_good_world_runs_on)
{
    edit("colour: yellow", "colour: yelow");
    const size_t steps = open_session()->timeline.steps;
    pass(20 * SECOND);
    assert_true(shows("ship/world.yaml:") && shows("yelow"));
    assert_true(open_session()->timeline.steps > steps);
    edit("yelow", "red");
    pass(5 * SECOND);
    assert_false(shows("ship/world.yaml:"));
}

TEST(when_the_room_is_gone_the_game_starts_where_the_world_says)
{
    go_to("vault");
    edit("vault", "cellar");
    pass(10 * SECOND);
    assert_string_equal(current_room(), "hall");
}

TEST(keys_show_the_overlay_restart_and_go_back_a_room)
{
    strike(SDL_SCANCODE_F2);
    assert_true(open_session()->preferences.overlay);
    strike(SDL_SCANCODE_F5);
    assert_in_range(open_session()->timeline.steps, 0, 1);
    strike(SDL_SCANCODE_PAGEUP);
    assert_string_not_equal(current_room(), "hall");
    strike(SDL_SCANCODE_PAGEDOWN);
    assert_string_equal(current_room(), "hall");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_saved_world_is_loaded_again_in_the_same_room, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_mistake_shows_while_the_last_good_world_runs_on, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(when_the_room_is_gone_the_game_starts_where_the_world_says,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(keys_show_the_overlay_restart_and_go_back_a_room, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
