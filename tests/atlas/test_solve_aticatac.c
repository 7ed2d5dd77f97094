/* The solver for Atic Atac's rules, on worlds of our own. */
#include <stdio.h>
#include <string.h>

#include "atlas/castles.h"
#include "atlas/solving.h"

static Solution solution;
static const AticState *const ending = (const AticState *)&solution.game.state;

static SolveEnd solved(SolveRequest request)
{
    return solve_anew(cottage.sealed, &request, &solution);
}

/* The proof is a fresh game that is given the recording's inputs. */
static void assert_wins(StartOptions options)
{
    assert_int_equal(solved((SolveRequest){.start = options}), SOLVE_DONE);
    Game game;
    Error error;
    assert_true(game_start(&game, cottage.sealed, &options, &error));
    for (size_t i = 0; i < solution.recording.steps; i++)
        game_step(&game, solution.recording.inputs[i], NULL);
    assert_int_equal(game_status(&game).outcome, OUTCOME_WON);
}

/* Hints must solve the same puzzles, though none of them remembers the one before. */
static void assert_wins_by_hints_too(StartOptions options)
{
    assert_wins(options);
    cottage_open(options);
    assert_hints_win();
}

static bool reports(bool reached, const char *text)
{
    for (size_t i = 0; i < solution.finding_count; i++)
        if (solution.findings[i].reached == reached && !strcmp(solution.findings[i].text, text))
            return true;
    return false;
}

/* A wall of furniture from the room's north side to its south. */
static void divide(AticRoomId room, uint8_t x)
{
    const AticFixture wall = {
        .kind = cottage_kind("table"), .at = {x, 164}, .solid = true, .box = {0, 0, 8, 120}};
    assert_true(atic_add_fixture(cottage.world, room, wall, &(AticDoorEnd){0}));
}

TEST(keys_are_fetched_in_stages_though_there_are_more_than_pockets)
{
    cottage_build();
    add_lock("iron_door", "iron_key");
    add_lock("gold_door", "gold_key");
    add_lock("bone_door", "bone_key");
    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("locked", HALL, ATIC_SOUTH, CELLAR);
    cottage_door("iron_door", HALL, ATIC_NORTH, LOFT);
    cottage_door("gold_door", HALL, ATIC_EAST, PORCH);
    cottage_door("bone_door", LARDER, ATIC_WEST, GARDEN);
    cottage_item("key", LARDER, 60, 70);
    cottage_item("iron_key", CELLAR, 120, 140);
    cottage_item("gold_key", LOFT, 50, 140);
    cottage_item("bone_key", PORCH, 130, 60);
    assert_wins_by_hints_too((StartOptions){0});
}

TEST(a_row_of_four_different_locks_is_opened_in_two_trips)
{
    cottage_build();
    add_lock("iron_door", "iron_key");
    add_lock("gold_door", "gold_key");
    add_lock("bone_door", "bone_key");
    static const char *const ROW[][2] = {{"locked", "key"},
                                         {"iron_door", "iron_key"},
                                         {"gold_door", "gold_key"},
                                         {"bone_door", "bone_key"}};
    for (size_t i = 0; i < COUNT(ROW); i++) {
        cottage_door(ROW[i][0], (AticRoomId)i, ATIC_EAST, (AticRoomId)(i + 1));
        cottage_item(ROW[i][1], HALL, (uint8_t)(40 + 30 * i), 70);
    }
    cottage_door("door", PORCH, ATIC_EAST, GARDEN);
    assert_wins_by_hints_too((StartOptions){0});
}

TEST(the_pieces_are_put_in_order_whichever_order_they_are_found_in)
{
    static const char *const PIECES[] = {"cup", "jug", "spoon"};
    for (uint32_t order = 0; order < 6; order++) {
        build_with_three_pieces();
        cottage_door("pit", HALL, ATIC_NORTH, LARDER);
        cottage_door("pit", LARDER, ATIC_NORTH, CELLAR);
        cottage_door("gate", CELLAR, ATIC_EAST, GARDEN);
        for (uint32_t room = HALL; room <= CELLAR; room++)
            cottage_item(PIECES[(order + room * (1 + order / 3)) % 3], (AticRoomId)room, 60, 130);
        assert_wins_by_hints_too((StartOptions){.hero = "boy"});
    }
}

TEST(pieces_that_lie_in_a_heap_are_sorted_out)
{
    build_with_three_pieces();
    cottage_door("gate", HALL, ATIC_EAST, GARDEN);
    cottage_item("cup", HALL, 60, 70);
    cottage_item("jug", HALL, 60, 70);
    cottage_item("spoon", HALL, 60, 70);
    assert_wins_by_hints_too((StartOptions){0});
}

TEST(a_door_is_unlocked_beforehand_when_the_pieces_will_fill_the_pockets)
{
    build_with_three_pieces();
    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("locked", HALL, ATIC_EAST, PORCH);
    cottage_door("gate", PORCH, ATIC_EAST, GARDEN);
    cottage_item("key", HALL, 60, 70);
    cottage_item("cup", LARDER, 50, 70);
    cottage_item("jug", LARDER, 90, 70);
    cottage_item("spoon", LARDER, 130, 70);
    assert_wins_by_hints_too((StartOptions){0});
}

TEST(keys_are_brought_one_at_a_time_through_a_gate_that_fills_two_pockets)
{
    cottage_build();
    add_lock("iron_door", "iron_key");
    cottage_door("gate", HALL, ATIC_EAST, PORCH);
    cottage_door("pit", PORCH, ATIC_NORTH, CELLAR);
    cottage_door("locked", CELLAR, ATIC_EAST, LARDER);
    cottage_door("iron_door", LARDER, ATIC_EAST, GARDEN);
    cottage_item("cup", HALL, 50, 70);
    cottage_item("jug", HALL, 90, 70);
    cottage_item("key", HALL, 130, 70);
    cottage_item("iron_key", HALL, 50, 140);
    assert_wins_by_hints_too((StartOptions){0});
}

TEST(a_secret_passage_serves_only_its_own_hero)
{
    cottage_build();
    cottage_door("hatch", HALL, ATIC_NORTH, PORCH);
    cottage_door("door", PORCH, ATIC_EAST, GARDEN);
    assert_wins_by_hints_too((StartOptions){.hero = "maid"});
    assert_int_equal(solved((SolveRequest){.start.hero = "cook"}), SOLVE_STUCK);
    assert_true(reports(false, "room hall: the north door to porch, which is only for maid"));

    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("door", LARDER, ATIC_SOUTH, PORCH);
    assert_wins_by_hints_too((StartOptions){.hero = "cook"});
    assert_true(atic_has_visited(ending, LARDER));
    assert_wins_by_hints_too((StartOptions){.hero = "maid"});
    assert_false(atic_has_visited(ending, LARDER));
}

TEST(shut_doors_and_trapdoors_are_waited_for_among_creatures)
{
    cottage_build();
    cottage_crowd("darter", 3);
    cottage_door("shut", HALL, ATIC_WEST, LARDER);
    cottage_door("lid", LARDER, ATIC_NORTH, CELLAR);
    cottage_door("shut", CELLAR, ATIC_EAST, GARDEN);
    cottage_monster("hunter", CELLAR, 120, 140);
    assert_wins_by_hints_too((StartOptions){0});
    assert_int_equal(ending->spare_lives, cottage.world->spare_lives);
}

TEST(a_thief_who_bars_the_only_door_is_run_past)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_NORTH, GARDEN);
    cottage_monster("thief", HALL, ATIC_CENTRE_X, 50);
    assert_wins_by_hints_too((StartOptions){0});
}

TEST(a_divided_room_is_entered_from_the_other_side)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_door("door", LARDER, ATIC_EAST, PORCH);
    cottage_door("locked", HALL, ATIC_NORTH, GARDEN);
    cottage_item("key", LARDER, 130, 70);
    divide(LARDER, 84);
    assert_int_equal(solved((SolveRequest){0}), SOLVE_STUCK);
    assert_true(reports(false, "room larder: the key"));
    assert_true(reports(false, "room larder: the east door to porch"));

    cottage_door("door", HALL, ATIC_SOUTH, PORCH);
    assert_wins_by_hints_too((StartOptions){0});
}

TEST(a_key_behind_its_own_door_is_reported_with_the_room_at_fault)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("locked", LARDER, ATIC_SOUTH, CELLAR);
    cottage_door("gate", CELLAR, ATIC_SOUTH, GARDEN);
    cottage_item("cup", LARDER, 60, 70);
    cottage_item("key", CELLAR, 60, 70);
    assert_int_equal(solved((SolveRequest){0}), SOLVE_STUCK);
    assert_true(reports(false, "room larder: the south door to cellar, which needs key"));
    assert_true(reports(false, "room cellar: the key"));
    assert_true(reports(false, "room garden: the way out"));
    assert_false(reports(false, "room larder: the cup"));
    assert_true(atic_is_carrying(ending, cottage_kind("cup")));
}

TEST(a_key_that_is_found_but_cannot_be_brought_back_leaves_its_door_reported)
{
    cottage_build();
    cottage_door("pit", HALL, ATIC_NORTH, CELLAR);
    cottage_door("locked", HALL, ATIC_EAST, GARDEN);
    cottage_item("key", CELLAR, 120, 140);
    assert_int_equal(solved((SolveRequest){0}), SOLVE_STUCK);
    assert_true(reports(false, "room hall: the east door to garden, which needs key"));
    assert_int_equal(ending->room, CELLAR);
}

TEST(a_gate_that_leaves_no_pocket_for_the_next_key_is_reported)
{
    build_with_three_pieces();
    cottage_door("gate", HALL, ATIC_EAST, PORCH);
    cottage_door("locked", PORCH, ATIC_EAST, GARDEN);
    cottage_item("cup", HALL, 50, 70);
    cottage_item("jug", HALL, 90, 70);
    cottage_item("spoon", HALL, 130, 70);
    cottage_item("key", HALL, 50, 140);
    assert_int_equal(solved((SolveRequest){0}), SOLVE_STUCK);
    assert_true(
        reports(false, "room hall: the east door to porch, which needs cup and jug and spoon"));
    assert_true(reports(false, "room porch: the east door to garden, which needs key"));
}

TEST(one_room_lists_what_can_be_reached_with_what_is_carried_or_lies_there)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("locked", LARDER, ATIC_SOUTH, CELLAR);
    cottage_door("gate", LARDER, ATIC_NORTH, LOFT);
    cottage_item("key", LARDER, 60, 70);
    cottage_item("bread", LARDER, 120, 140);
    cottage_item("cup", HALL, 60, 70);
    cottage_item("jug", HALL, 90, 70);
    assert_int_equal(solved((SolveRequest){{.room = "larder", .from = "east"}, .room_only = true}),
                     SOLVE_STUCK);
    assert_true(reports(true, "room larder: the east door to hall"));
    assert_true(reports(true, "room larder: the south door to cellar, which needs key"));
    assert_true(reports(true, "room larder: the key"));
    assert_true(reports(true, "room larder: the bread"));
    assert_true(reports(false, "room larder: the north door to loft, which needs cup and jug"));
    assert_int_equal(
        solved((SolveRequest){{.room = "larder", .carry = "jug, cup"}, .room_only = true}),
        SOLVE_DONE);
}

TEST(random_mazes_with_keys_in_stages_are_won_by_every_hero_on_one_life)
{
    for (uint32_t seed = 0; seed < 3; seed++) {
        build_maze((Maze){.side = 6, .stages = 5, .random = seed});
        cottage.world->spare_lives = 0;
        StartOptions options = {.seed = seed};
        (void)snprintf(options.hero, NAME_SIZE, "%s",
                       aticatac_rules.hero_name(cottage.world, seed));
        assert_wins(options);
    }
}

TEST(a_castle_of_more_keys_than_can_be_tried_in_every_order_is_won)
{
    build_maze((Maze){.side = 9, .stages = 40, .random = 2});
    assert_wins((StartOptions){0});
}

static bool until_under_way(void *context, const char *progress)
{
    (void)context;
    return !strstr(progress, "3 keys found");
}

TEST(an_interrupted_search_leaves_its_best_attempt)
{
    build_maze((Maze){.side = 7, .stages = 3, .random = 1});
    assert_int_equal(solved((SolveRequest){.watch = until_under_way}), SOLVE_INTERRUPTED);
    uint32_t rooms = 0;
    for (AticRoomId room = 0; room < cottage.world->room_count; room++)
        rooms += atic_has_visited(ending, room);
    assert_true(rooms > 2);
    assert_true(reports(false, "room garden: the way out"));
    assert_int_equal(ending->outcome, OUTCOME_PLAYING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_fetched_in_stages_though_there_are_more_than_pockets),
        cmocka_unit_test(a_row_of_four_different_locks_is_opened_in_two_trips),
        cmocka_unit_test(the_pieces_are_put_in_order_whichever_order_they_are_found_in),
        cmocka_unit_test(pieces_that_lie_in_a_heap_are_sorted_out),
        cmocka_unit_test(a_door_is_unlocked_beforehand_when_the_pieces_will_fill_the_pockets),
        cmocka_unit_test(keys_are_brought_one_at_a_time_through_a_gate_that_fills_two_pockets),
        cmocka_unit_test(a_secret_passage_serves_only_its_own_hero),
        cmocka_unit_test(shut_doors_and_trapdoors_are_waited_for_among_creatures),
        cmocka_unit_test(a_thief_who_bars_the_only_door_is_run_past),
        cmocka_unit_test(a_divided_room_is_entered_from_the_other_side),
        cmocka_unit_test(a_key_behind_its_own_door_is_reported_with_the_room_at_fault),
        cmocka_unit_test(a_key_that_is_found_but_cannot_be_brought_back_leaves_its_door_reported),
        cmocka_unit_test(a_gate_that_leaves_no_pocket_for_the_next_key_is_reported),
        cmocka_unit_test(one_room_lists_what_can_be_reached_with_what_is_carried_or_lies_there),
        cmocka_unit_test(random_mazes_with_keys_in_stages_are_won_by_every_hero_on_one_life),
        cmocka_unit_test(a_castle_of_more_keys_than_can_be_tried_in_every_order_is_won),
        cmocka_unit_test(an_interrupted_search_leaves_its_best_attempt),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    solution_free(&solution);
    return failures;
}
