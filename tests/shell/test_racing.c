/* Ghosts to race, best times, and the wins that the launcher shows. */
#include <stdlib.h>
#include <string.h>

#include "files/recording_file.h"
#include "library/best_time.h"
#include "library/known_win.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

enum { SECOND = 60 };

static Source source;
static Recording win;
static Error error;

static int set_up(void **fixture)
{
    const int failed = set_up_driver(fixture);
    assert_true(source_open(&source, "belfry", &error));
    assert_true(read_known_win(source.world->id, &win));
    return failed;
}

static int tear_down(void **fixture)
{
    close_app();
    source_close(&source);
    recording_free(&win);
    return tear_down_driver(fixture);
}

/* By the rules alone. */
static uint64_t time_of(const Recording *recording, size_t steps)
{
    Game game;
    uint64_t time = 0;
    assert_true(game_start(&game, source.world, &recording->options, &error));
    for (size_t step = 0; step < steps && game_status(&game).outcome == OUTCOME_PLAYING; step++)
        time += game_step(&game, recording->inputs[step], NULL);
    return time;
}

/* Plays the win's inputs as the player's, and gathers each notice. */
static void play_the_win(char *notices, size_t capacity)
{
    Session *session = open_session();
    const size_t done = session->timeline.steps;
    session_play_script(session, win.inputs + done, win.steps - done);
    driver.app->playing.goal = GOAL_READ;
    for (Error last = {""}; session_status(session).outcome == OUTCOME_PLAYING;) {
        assert_int_equal(session->phase, PHASE_PLAYING);
        app_run(driver.app, TSTATES_PER_FRAME);
        if (strcmp(last.text, driver.app->notice.text) != 0)
            (void)snprintf(notices + strlen(notices), capacity - strlen(notices), "%.100s|",
                           driver.app->notice.text);
        last = driver.app->notice;
    }
}

static void start_as_the_win(uint8_t assists)
{
    driver.plan.world = source.world;
    driver.plan.options = win.options;
    driver.plan.options.assists = assists;
    driver.plan.chosen_start = true;
    open_app();
    playing_start(driver.app);
}

TEST(an_unhelped_win_is_kept_and_its_ghost_is_level_with_the_same_play_at_each_piece)
{
    char notices[2048] = "";
    start_as_the_win(0);
    play_the_win(notices, sizeof notices);
    assert_contains(notices, "Your best time");
    assert_int_equal(best_time(source.world->id), time_of(&win, win.steps));

    driver.plan.options = (StartOptions){.seed = 77};
    open_app();
    go("m");
    choose("Race my best");
    assert_int_equal(open_session()->timeline.recording.options.seed, win.options.seed);
    notices[0] = '\0';
    play_the_win(notices, sizeof notices);
    assert_string_equal(notices,
                        "1 of 3 pieces, level with the ghost|2 of 3 pieces, level with the ghost|"
                        "3 of 3 pieces, level with the ghost|Won, level with the ghost|");
}

TEST(a_win_with_a_hint_or_from_a_chosen_room_is_no_best_time)
{
    char notices[2048] = "";
    start_as_the_win(0);
    session_mark_hinted(open_session());
    play_the_win(notices, sizeof notices);
    uint64_t time = 1;
    (void)snprintf(win.options.room, NAME_SIZE, "gatehouse");
    assert_true(keep_if_best(&win, source.world, &time, &error));
    assert_int_equal(time + best_time(source.world->id), 0);
}

static Vector hero_in(const Scene *scene)
{
    for (size_t i = 0; i < scene->figure_count; i++)
        if (scene->figures[i].role == ROLE_HERO)
            return scene->figures[i].at;
    return (Vector){0};
}

TEST(the_ghost_is_where_its_recording_was_at_the_players_time_however_that_is_wound)
{
    Session *session = session_new(source.world, &win.options, 0, &error);
    Race *race = race_new(&win, source.world, &error);
    Split split;
    assert_true(session_watch(session, &win, &error));
    for (size_t frame = 0; frame < win.steps / 1000; frame++)
        race_follow(race, session, &split);
    uint64_t chance = 5;
    for (size_t trial = 0; trial < 200; trial++) {
        session_go_to(session, 400 + next_random(&chance) % (win.steps - 1000));
        race_follow(race, session, &split);
        const Scene *ghosts = &race_ghost(race)->view->scene;
        const Vector places[] = {hero_in(ghosts), hero_in(&session->enhanced.scene)};
        assert_int_equal(ghosts->room, session->enhanced.scene.room);
        assert_memory_equal(places, places + 1, sizeof *places);
    }
    race_free(race);
    session_free(session);
}

TEST(a_split_that_the_ghost_never_reached_is_told_as_such)
{
    Recording idle = {0};
    recording_begin(&idle, source.world, &win.options);
    assert_true(recording_add_inputs(&idle, 0, 500, &error));
    char notices[2048] = "";
    start_as_the_win(0);
    start_race(driver.app, &idle);
    play_the_win(notices, sizeof notices);
    assert_contains(notices, "1 of 3 pieces, further than the ghost ever came");
    recording_free(&idle);
}

TEST(the_launcher_offers_a_win_whose_taking_over_is_help)
{
    open_app();
    choose("Watch a win");
    pass(8 * SECOND);
    assert_int_equal(open_session()->timeline.recording.steps, win.steps);
    go(".l");
    pass(SECOND);
    assert_false(game_is_unaided(&open_session()->timeline.game));
}

TEST(a_world_without_a_recorded_win_is_solved_to_be_watched)
{
    assert_int_equal(flipscreen("new aticatac keep")->code, 0);
    open_app();
    drop_file("keep");
    go("m");
    choose("All games");
    choose("Watch a win");
    for (size_t frames = 0; !open_session()->watching; frames++) {
        assert_true(frames < 600 * SECOND);
        pass(1);
    }
    uint64_t time = 0;
    size_t steps = 0;
    assert_true(
        time_win(&open_session()->timeline.recording, open_session()->world, &time, &steps));
}

TEST(a_watched_recording_is_raced_from_its_menu)
{
    open_app();
    choose("Watch a win");
    go("m");
    choose("Race its ghost");
    pass(8 * SECOND);
    assert_false(open_session()->watching);
    assert_true(game_is_unaided(&open_session()->timeline.game));
    assert_non_null(race_ghost(driver.app->playing.race));
}

TEST(an_idle_launcher_plays_a_win_until_a_press_which_does_nothing_else)
{
    open_app();
    go("r");
    pass(40 * SECOND);
    assert_null(open_session());
    pass(10 * SECOND);
    assert_string_equal(app_window_request(driver.app).title, "Derelict");
    assert_true(open_session()->watching);
    assert_null(app_run(driver.app, 1));
    go(".");
    assert_null(open_session());
    assert_int_equal(driver.app->chosen, 1);
    assert_int_equal(driver.app->saves.list.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_world_without_a_recorded_win_is_solved_to_be_watched,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            an_unhelped_win_is_kept_and_its_ghost_is_level_with_the_same_play_at_each_piece, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_win_with_a_hint_or_from_a_chosen_room_is_no_best_time,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_ghost_is_where_its_recording_was_at_the_players_time_however_that_is_wound, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_split_that_the_ghost_never_reached_is_told_as_such,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_launcher_offers_a_win_whose_taking_over_is_help, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_watched_recording_is_raced_from_its_menu, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            an_idle_launcher_plays_a_win_until_a_press_which_does_nothing_else, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
