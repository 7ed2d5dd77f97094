/* Hints in isometric worlds of our own. A room's middle is at 128, and its walls 64 from there. */
#include <stdlib.h>
#include <string.h>

#include "atlas/solving.h"
#include "filmation/rules/state.h"
#include "folder/bare_keep.h"
#include "game/random_play.h"
#include "solve/hint.h"
#include "support/test.h"

#define CUBES SHIP "valves: cube\n"
#define STORES "{things: [valve 0 0 0, valve 7 0 0]}\n"
#define ERRAND                                                                                     \
    "start: hall\nmap: |\n stores hall passage sick-bay\nrooms:\n stores: " STORES                 \
    " hall: {}\n passage: {things: [spikes 3.5 3.5 0]}\n sick-bay: {things: [cube-socket 0 7 "     \
    "0]}\n"
#define GLASS "kinds: {glass: {picture: block, size: [128, 16, 120]}}\n"

enum { MOST_HINTS = 100 };

static Hinter *hinter;
static Game game;
static Recording past;
static Solution solution;

static IsoState *state(void)
{
    return (IsoState *)&game.state;
}

static void begin_in(const World *world, StartOptions options)
{
    assert_true(game_start(&game, world, &options, &(Error){0}));
    recording_begin(&past, world, &options);
    hinter_free(hinter);
    hinter = hinter_new(&game);
}

static void begin(const char *yaml)
{
    begin_in(load_text(yaml), (StartOptions){0});
}

static void hold(Input input, size_t steps)
{
    while (steps--) {
        game_step(&game, input, NULL);
        assert_true(recording_step(&past, input, &game, &(Error){0}));
    }
}

static const Hint *await(Hinter *thinker)
{
    while (!hinter_answer(thinker))
        hinter_work(thinker);
    return hinter_answer(thinker);
}

static const Hint *ask(void)
{
    hinter_ask(hinter, &game);
    return await(hinter);
}

/* Returns the lives that it cost. */
static uint32_t take(const Hint *hint)
{
    uint32_t deaths = 0;
    assert_int_equal(hint->verdict, HINT_FOUND);
    for (size_t i = 0; i < hint->inputs.count; i++) {
        const bool dying = game_status(&game).dying;
        hold(hint->inputs.inputs[i], 1);
        deaths += !dying && game_status(&game).dying;
    }
    return deaths;
}

static uint32_t follow_to_the_win(void)
{
    uint32_t deaths = 0;
    for (int i = 0; i < MOST_HINTS && game_status(&game).outcome == OUTCOME_PLAYING; i++)
        deaths += take(ask());
    assert_int_equal(game_status(&game).outcome, OUTCOME_WON);
    assert_int_equal(ask()->verdict, HINT_WON);
    return deaths;
}

static void assert_same(const Hint *one, const Hint *other)
{
    assert_string_equal(one->sentence, other->sentence);
    assert_int_equal(one->inputs.count, other->inputs.count);
    assert_memory_equal(one->inputs.inputs, other->inputs.inputs, one->inputs.count);
}

static void assert_no_win(const char *cause)
{
    assert_int_equal(ask()->verdict, HINT_NO_WIN);
    assert_contains(hinter_answer(hinter)->sentence, cause);
}

TEST(a_hint_names_the_errand_and_the_route_and_marks_the_door)
{
    begin(CUBES ERRAND);
    const Hint *hint = ask();
    assert_string_equal(hint->sentence, "Take the cube from Stores to Sick Bay");
    assert_int_equal(hint->route_length, 2);
    assert_string_equal(world_room_name(game.world, hint->route[1]), "stores");
    assert_true(hint->mark.high.x <= 64 && hint->mark.low.y < 128 && hint->mark.high.y > 128);
    take(hint);
    assert_int_equal(game_status(&game).room, hint->route[1]);
    take(ask());
    assert_string_equal(ask()->sentence, "Take the cube to the socket in Sick Bay");
    assert_int_equal(follow_to_the_win(), 0);
}

TEST(a_bare_room_is_crossed_with_one_key_and_spikes_are_walked_round)
{
    begin_in(load_text(CUBES ERRAND),
             (StartOptions){.room = "hall", .from = "west", .carry = "cube"});
    const Hint *hint = ask();
    for (size_t i = 0; i < hint->inputs.count; i++)
        assert_int_equal(hint->inputs.inputs[i] | INPUT_DIRECT | INPUT_RIGHT,
                         INPUT_DIRECT | INPUT_RIGHT);
    take(hint);
    hint = ask();
    for (size_t i = 0; i < hint->inputs.count; i++)
        assert_false(hint->inputs.inputs[i] & (INPUT_FIRE | INPUT_TAKE));
}

TEST(idle_slices_and_a_question_that_waits_on_them_change_no_answer)
{
    begin(CUBES ERRAND);
    const Game first = game;
    hold(INPUT_UP | INPUT_FIRE, 40);
    const Hint *hint = ask();
    for (int idle = 1; idle < 3000; idle *= 4) {
        Hinter *other = hinter_new(&first);
        hinter_ask(other, &first);
        hinter_drop(other);
        for (int i = 0; i < idle; i++)
            hinter_work(other);
        hinter_ask(other, &game);
        assert_same(await(other), hint);
        hinter_free(other);
    }
}

TEST(a_question_may_be_dropped_after_any_slice)
{
    begin(CUBES ERRAND);
    for (int slices = 0; slices < 60; slices++) {
        hinter_ask(hinter, &game);
        for (int i = 0; i < slices; i++)
            hinter_work(hinter);
        hinter_drop(hinter);
        assert_null(hinter_answer(hinter));
    }
    follow_to_the_win();
}

static void assert_wins_after_random_play(const World *world)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        begin_in(world, (StartOptions){.seed = seed, .assists = ASSIST_ENDLESS_LIVES});
        for (uint64_t i = 0; i < seed % 4; i++)
            take(ask());
        RandomPlayer player = {.sequence = seed};
        for (uint64_t i = 0; i < 30 + 17 * seed; i++)
            hold(random_input(&player), 1);
        follow_to_the_win();
    }
}

TEST(hints_win_from_wherever_random_play_leaves_a_ship_or_a_keep)
{
    assert_wins_after_random_play(load_text(CUBES ERRAND));
    assert_wins_after_random_play(load_files(bare_keep(
        "lives: 3\nextra-lives: no\nwanted: [cup, boot]\nstart: a\nmap: |\n a b c d den\nrooms:\n"
        " den: {things: [cauldron 3.5 3.5]}\n a: {things: [charm 1 1, ghost 6 6]}\n"
        " b: {things: [charm 1 1]}\n c: {things: [charm 1 1]}\n d:\n")));
}

TEST(a_valve_that_was_put_down_is_picked_up_again_without_leaving_the_room)
{
    begin_in(load_text(CUBES ERRAND),
             (StartOptions){.room = "passage", .from = "west", .carry = "cube"});
    hold(0, 40);
    hold(INPUT_UP, 6);
    hold(INPUT_TAKE, 1);
    hold(INPUT_UP, 4);
    assert_int_equal(state()->game.carried[CARRY_SLOTS - 1].kind, KIND_NONE);
    assert_string_equal(ask()->sentence,
                        "Pick up the cube. Take the cube to the socket in Sick Bay");
    follow_to_the_win();
}

TEST(a_world_of_one_room_is_won)
{
    begin(CUBES "rooms:\n a: {things: [valve 0 0 0, valve 7 0 0, cube-socket 0 7 0]}\n");
    follow_to_the_win();
    assert_int_equal(solve_anew((World *)game.world, &(SolveRequest){0}, &solution), SOLVE_DONE);
    begin_in(load_files(bare_keep("extra-lives: no\ncharms: [cup]\nwanted: [cup, cup]\nrooms:\n"
                                  " a: {things: [charm 0 0, charm 7 0, cauldron 3.5 6]}\n")),
             (StartOptions){0});
    follow_to_the_win();
}

/* The glass parts the button from the valves that the drone pushes down. */
TEST(a_valve_is_knocked_down_on_one_visit_and_fetched_on_another)
{
    begin(CUBES GLASS
          "start: n\nmap: |\n n ne\n m e\nrooms:\n n: {}\n ne: {}\n"
          " e: {things: [cube-socket 6 3.5 0]}\n"
          " m: {things: [glass 3.5 5 0, button-east 3.5 6 0, drone 1 3.5 6, valve 2 3.5 6,"
          " valve 3 3.5 6, block 1 3.5 5, block 2 3.5 5, block 3 3.5 5]}\n");
    assert_contains(ask()->sentence, "in M, ready for a later visit");
    follow_to_the_win();
}

static void go_behind_the_glass(const char *yaml)
{
    begin(yaml);
    hold(0, 60);
    state()->space.things[LEGS_SLOT].at.y = state()->space.things[TOP_SLOT].at.y = 180;
}

#define CELL(things)                                                                               \
    CUBES GLASS "start: a\nmap: |\n a b\nrooms:\n b: {things: [valve 0 0 0, valve 7 0 0, "         \
                "cube-socket 0 7 0]}\n"                                                            \
                " a: {things: [glass 3.5 5.5 0" things "]}\n"

TEST(a_life_is_given_up_only_to_leave_a_trap)
{
    go_behind_the_glass(CELL(", spikes 0 7 0"));
    assert_contains(ask()->sentence, "losing a life");
    assert_int_equal(follow_to_the_win(), 1);
    go_behind_the_glass(CELL(""));
    assert_no_win("No way on");
}

TEST(a_valve_that_is_lost_and_a_clock_that_is_short_are_named_at_once)
{
    begin(CUBES ERRAND);
    hold(0, 60);
    memset(state()->places, 0, sizeof state()->places);
    assert_no_win("one more cube is needed");
    begin(CUBES "light-years: 5\n" ERRAND);
    assert_no_win("Too little time");
    assert_in_range(hinter_steps(hinter), 1, 100000);
    begin_in(game.world, (StartOptions){.assists = ASSIST_NO_CLOCK});
    follow_to_the_win();
}

/* A light year is seven turns, a turn is about a twelfth of a second, and the errand under 600. */
static void assert_looks_back_to_where_time_was_left(const char *yaml, size_t turns)
{
    begin(yaml);
    const Game first = game;
    hold(0, turns - 30);
    assert_no_win("Too little time");
    hinter_look_back(hinter, &first, &past);
    const Hint *hint = await(hinter);
    assert_in_range(hint->place, turns - 600, turns - 200);
    game = first;
    hold(0, hint->place);
    take(hint);
    follow_to_the_win();
}

TEST(looking_back_finds_the_last_place_with_time_enough_in_a_short_past_or_a_long_one)
{
    assert_looks_back_to_where_time_was_left(CUBES "light-years: 200\n" ERRAND, 1400);
    assert_looks_back_to_where_time_was_left(CUBES "light-years: 6000\n" ERRAND, 42000);
}

TEST(what_was_learnt_saves_another_hinter_the_work_and_damage_to_it_does_no_harm)
{
    begin(CUBES ERRAND);
    take(ask());
    const uint64_t unaided = hinter_steps(hinter);
    Trail bytes = {0};
    hinter_pack(hinter, &bytes);
    uint64_t dice = 1;
    for (int damage = 0; damage < 40; damage++) {
        Hinter *other = hinter_new(&game);
        hinter_unpack(other, bytes.inputs,
                      damage % 4 == 3 ? next_random(&dice) % bytes.count : bytes.count);
        hinter_ask(other, &game);
        await(other);
        if (!damage) {
            assert_same(hinter_answer(other), ask());
            assert_true(hinter_steps(other) == hinter_steps(hinter) - unaided);
        }
        hinter_free(other);
        for (int i = 0; i < 4; i++)
            bytes.inputs[2 + next_random(&dice) % (bytes.count - 2)] = (uint8_t)next_random(&dice);
    }
    trail_free(&bytes);
}

TEST(spikes_that_kill_in_a_doorway_are_what_solve_reports)
{
    begin(CUBES "map: |\n a b\nrooms:\n a: " STORES
                " b: {things: [spikes 0 3 0, spikes 0 4 0, cube-socket 7 7 0]}\n");
    assert_no_win("the cube to the socket in B");
    assert_int_equal(solve_anew((World *)game.world, &(SolveRequest){0}, &solution), SOLVE_STUCK);
    assert_string_equal(solution.findings[1].text,
                        "room b: the socket, as something in the doorway kills the hero");
}

TEST(rough_steps_move_things_as_real_ones_do_where_chance_has_no_part)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        begin_in(load_text(CUBES ERRAND),
                 (StartOptions){.seed = seed, .room = "stores", .carry = "cube"});
        Game rough = game;
        RandomPlayer player = {.sequence = seed};
        for (int i = 0; i < 1000 && game_status(&game).outcome == OUTCOME_PLAYING; i++) {
            const Input input = random_input(&player);
            game_step(&game, input, NULL);
            game_step(&rough, input, &(Output){.rough = true});
            assert_int_equal(game_key(&rough), game_key(&game));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_names_the_errand_and_the_route_and_marks_the_door),
        cmocka_unit_test(a_bare_room_is_crossed_with_one_key_and_spikes_are_walked_round),
        cmocka_unit_test(idle_slices_and_a_question_that_waits_on_them_change_no_answer),
        cmocka_unit_test(a_question_may_be_dropped_after_any_slice),
        cmocka_unit_test(hints_win_from_wherever_random_play_leaves_a_ship_or_a_keep),
        cmocka_unit_test(a_valve_that_was_put_down_is_picked_up_again_without_leaving_the_room),
        cmocka_unit_test(a_world_of_one_room_is_won),
        cmocka_unit_test(a_valve_is_knocked_down_on_one_visit_and_fetched_on_another),
        cmocka_unit_test(a_life_is_given_up_only_to_leave_a_trap),
        cmocka_unit_test(a_valve_that_is_lost_and_a_clock_that_is_short_are_named_at_once),
        cmocka_unit_test(
            looking_back_finds_the_last_place_with_time_enough_in_a_short_past_or_a_long_one),
        cmocka_unit_test(
            what_was_learnt_saves_another_hinter_the_work_and_damage_to_it_does_no_harm),
        cmocka_unit_test(spikes_that_kill_in_a_doorway_are_what_solve_reports),
        cmocka_unit_test(rough_steps_move_things_as_real_ones_do_where_chance_has_no_part),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    hinter_free(hinter);
    recording_free(&past);
    solution_free(&solution);
    return failures;
}
