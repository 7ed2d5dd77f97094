/* A jump clears 28 and a vault off an item 40, and a block is 12 high. */
#include <stdio.h>
#include <string.h>

#include "folder/writing.h"
#include "solve/verdict.h"
#include "support/test.h"

#define ROW "start: a\nmap: |\n  a b c\nrooms:\n"
#define SHIP_WITH(things)                                                                          \
    SHIP "valves: [cube, ball]\n" ROW "  a: {things: [cube 1 1 0, ball 6 6 0]}\n"                  \
         "  b: {things: [" things "]}\n  c: {things: [cube-socket 4 4 0]}\n"
#define KEEP_WITH(things)                                                                          \
    BREW "wanted: [acorn]\n" ROW "  a: {things: [acorn 1 1 0, bell 6 6 0]}\n"                      \
         "  b: {things: [" things "]}\n  c: {things: [cauldron 3.5 3.5 0]}\n"
#define CASTLE_WITH(hall)                                                                          \
    CASTLE "start: hall\ncrowd: 0\ntimed-percent: 0\nrooms:\n"                                     \
           "  hall: {shape: square, doors: {north: {to: porch, kind: red-gate}, east: den}" hall   \
           "}\n  porch: {shape: square}\n  den: {shape: square, items: [red-key]}\n"

#define TWO_HIGH(at) "block " at " 0, block " at " 1, "
#define THREE_HIGH(at) TWO_HIGH(at) "block " at " 2, "
#define FIVE_HIGH(at) THREE_HIGH(at) "block " at " 3, block " at " 4, "
#define EAST_WALLED_OFF TWO_HIGH("7 3") "block 7 3 2," TWO_HIGH("7 4") "block 7 4 2"

static RoomVerdict *verdict;

static int drop_verdict(__attribute__((unused)) void **fixture)
{
    verdict_free(verdict);
    verdict = NULL;
    return 0;
}

static void begin(const char *yaml, StartOptions start)
{
    Error error;
    drop_verdict(NULL);
    verdict = verdict_new(load_text(yaml), &start, &error);
    if (!verdict)
        fail_msg("%s", error.text);
}

/* As far as the editor's first answer. */
static void judge(const char *yaml, StartOptions start)
{
    begin(yaml, start);
    while (verdict_count(verdict, GOAL_LOOKING))
        verdict_work(verdict);
}

static const VerdictGoal *goal_called(const char *name, GoalState state)
{
    size_t i = 0;
    while (i < verdict_goal_count(verdict) && strcmp(verdict_goal(verdict, i)->name, name) != 0)
        i++;
    assert_in_range(i + 1, 1, verdict_goal_count(verdict));
    assert_int_equal(verdict_goal(verdict, i)->state, state);
    return verdict_goal(verdict, i);
}

/* In a game of its own, which is started as a player would start it. */
static Game played(const VerdictGoal *goal, StartOptions start)
{
    Game game;
    memcpy(start.carry, goal->way.aid.carry, sizeof start.carry);
    memcpy(start.hero, goal->way.aid.hero, sizeof start.hero);
    assert_true(game_start(&game, goal->way.start.world, &start, &(Error){0}));
    assert_int_equal(game_hash(&game), game_hash(&goal->way.start));
    for (size_t i = 0; i < goal->way.inputs.count; i++) {
        game_step(&game, goal->way.inputs.inputs[i], NULL);
        assert_false(game_status(&game).dying);
    }
    return game;
}

static void assert_leads_to(const VerdictGoal *goal, StartOptions start, const char *room)
{
    const Game game = played(goal, start);
    assert_string_equal(world_room_name(game.world, game_status(&game).room), room);
}

static void assert_takes(const VerdictGoal *goal, StartOptions start)
{
    const Game game = played(goal, start);
    const HeroFacts hero = game_hero(&game);
    size_t held = 0;
    for (size_t i = 0; i < MOST_CARRIED && hero.carried[i]; i++)
        held += strcmp(hero.carried[i], goal->name) == 0;
    assert_int_equal(held, 1);
}

static const StartOptions FROM_WEST = {.room = "b", .from = "west"};
static const StartOptions FROM_EAST = {.room = "b", .from = "east"};

TEST(each_door_of_an_open_room_is_reached_by_inputs_that_go_through_it)
{
    for (int keep = 0; keep < 2; keep++) {
        judge(keep ? KEEP_WITH("block 1 1 0") : SHIP_WITH("block 1 1 0"), FROM_WEST);
        assert_int_equal(verdict_goal_count(verdict), 2);
        const VerdictGoal *west = goal_called("west door", GOAL_REACHED);
        const VerdictGoal *east = goal_called("east door", GOAL_REACHED);
        assert_leads_to(west, FROM_WEST, "a");
        assert_leads_to(east, FROM_WEST, "c");
        assert_true(west->place.high.x < east->place.low.x);
    }
}

TEST(no_way_is_found_to_a_door_that_is_walled_off)
{
    for (int keep = 0; keep < 2; keep++) {
        judge(keep ? KEEP_WITH(EAST_WALLED_OFF) : SHIP_WITH(EAST_WALLED_OFF), FROM_WEST);
        goal_called("west door", GOAL_REACHED);
        assert_int_equal(goal_called("east door", GOAL_NOT_FOUND)->way.inputs.count, 0);
    }
}

TEST(an_item_on_a_pillar_that_is_too_high_is_not_reached)
{
    judge(SHIP_WITH(FIVE_HIGH("5 1") "cube 5 1 5"), FROM_EAST);
    goal_called("cube", GOAL_NOT_FOUND);
    judge(KEEP_WITH(FIVE_HIGH("5 1") "key 5 1 5"), FROM_EAST);
    goal_called("key", GOAL_NOT_FOUND);
}

TEST(an_item_that_takes_a_step_needs_one_brought_until_the_room_has_a_crate)
{
    judge(SHIP_WITH(THREE_HIGH("5 1") "cube 5 1 3"), FROM_WEST);
    const VerdictGoal *goal = goal_called("cube", GOAL_AIDED);
    assert_string_equal(goal->way.aid.carry, "ball");
    assert_takes(goal, FROM_WEST);

    begin(SHIP_WITH(THREE_HIGH("5 1") "cube 5 1 3, crate 2 1 0"), FROM_WEST);
    while (verdict_work(verdict))
        continue;
    goal = goal_called("cube", GOAL_REACHED);
    assert_string_equal(goal->way.aid.carry, "");
    assert_takes(goal, FROM_WEST);
}

TEST(a_socket_and_a_cauldron_are_tried_with_what_they_want)
{
    const StartOptions start = {.room = "c"};
    for (int keep = 0; keep < 2; keep++) {
        judge(keep ? KEEP_WITH("block 1 1 0") : SHIP_WITH("block 1 1 0"), start);
        const VerdictGoal *goal = goal_called(keep ? "cauldron" : "socket", GOAL_AIDED);
        assert_string_equal(goal->way.aid.carry, keep ? "acorn" : "cube");
        const Game game = played(goal, start);
        assert_int_equal(game_status(&game).outcome, OUTCOME_WON);
    }
}

TEST(a_locked_door_needs_its_key_brought_unless_one_lies_in_the_room)
{
    const StartOptions start = {.room = "hall", .from = "den"};
    judge(CASTLE_WITH(""), start);
    assert_leads_to(goal_called("east door to den", GOAL_REACHED), start, "den");
    const VerdictGoal *goal = goal_called("north door to porch, which needs red-key", GOAL_AIDED);
    assert_string_equal(goal->way.aid.carry, "red-key");
    assert_leads_to(goal, start, "porch");

    judge(CASTLE_WITH(", items: [red-key 60 130]"), start);
    assert_leads_to(goal_called("north door to porch, which needs red-key", GOAL_REACHED), start,
                    "porch");
    assert_takes(goal_called("red-key", GOAL_REACHED), start);
}

TEST(no_way_is_found_through_a_locked_door_whose_key_is_nowhere)
{
    judge(CASTLE "start: hall\nrooms:\n  porch: {shape: square}\n"
                 "  hall: {shape: square, doors: {north: {to: porch, kind: red-gate}}}\n",
          (StartOptions){.room = "hall"});
    goal_called("north door to porch, which needs red-key", GOAL_NOT_FOUND);
}

TEST(a_way_in_that_the_room_lacks_is_refused)
{
    Error error;
    assert_null(verdict_new(load_text(SHIP_WITH("block 1 1 0")),
                            &(StartOptions){.room = "b", .from = "north"}, &error));
    assert_error_says(&error, "room 'b' has no door 'north'");
}

TEST(a_verdict_may_be_dropped_in_the_middle_of_a_search_after_its_world)
{
    begin(SHIP_WITH(EAST_WALLED_OFF), FROM_WEST);
    for (int slice = 0; slice < 12; slice++)
        assert_true(verdict_work(verdict));
    goal_called("east door", GOAL_LOOKING);
    load_text(CASTLE_WITH(""));
}

#define JUDGED(name) cmocka_unit_test_teardown(name, drop_verdict)

int main(void)
{
    const struct CMUnitTest tests[] = {
        JUDGED(each_door_of_an_open_room_is_reached_by_inputs_that_go_through_it),
        JUDGED(no_way_is_found_to_a_door_that_is_walled_off),
        JUDGED(an_item_on_a_pillar_that_is_too_high_is_not_reached),
        JUDGED(an_item_that_takes_a_step_needs_one_brought_until_the_room_has_a_crate),
        JUDGED(a_socket_and_a_cauldron_are_tried_with_what_they_want),
        JUDGED(a_locked_door_needs_its_key_brought_unless_one_lies_in_the_room),
        JUDGED(no_way_is_found_through_a_locked_door_whose_key_is_nowhere),
        JUDGED(a_way_in_that_the_room_lacks_is_refused),
        JUDGED(a_verdict_may_be_dropped_in_the_middle_of_a_search_after_its_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
