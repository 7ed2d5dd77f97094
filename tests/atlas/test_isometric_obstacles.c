/* What `check` finds in the way of an isometric hero, and that it spares what the solver wins. */
#include "atlas/solving.h"
#include "folder/writing.h"
#include "support/test.h"

#define RULES_SHIP SHIP "valves: cube\n"
#define RULES_BREW BREW "wanted: [bell]\nextra-lives: no\n"
#define WALL "kinds: {glass: {picture: block, size: [16, 128, 120]}}\n"
#define TWO_ROOMS(a, b) "map: |\n a b\nrooms:\n a: {" a "}\n b: {" b "}\n"
#define THREE_ROOMS(a, b, c) "map: |\n a b c\nrooms:\n a: {" a "}\n b: {" b "}\n c: {" c "}\n"
#define CUBE "things: [cube 1 1]"
#define BELL "things: [bell 1 1]"
#define CAULDRON "cauldron 6 6, block 4 6"

static void assert_error(const char *yaml, const char *words)
{
    const char *found = findings_in(yaml);
    assert_contains(found, "error: ");
    assert_contains(found, words);
}

TEST(a_covered_socket_is_named_with_its_cover)
{
    assert_error(
        RULES_SHIP TWO_ROOMS(CUBE, "things: [cube-socket 0 7, block 0 7 1]"),
        "9:15: error: the robot cannot get to the socket in room 'b', as 'block' covers it");
    assert_error(RULES_SHIP TWO_ROOMS(CUBE, "things: [cube-socket 4 7, spikes 4.5 7 1]"),
                 "'spikes' covers it");
    assert_won_with(RULES_SHIP TWO_ROOMS(CUBE, "things: [cube-socket 0 7, block 0 7 4]"), NULL);
}

TEST(what_is_too_high_is_named_unless_something_could_lift_him)
{
    assert_error(RULES_SHIP TWO_ROOMS(CUBE, "things: [cube-socket 7 7 6]"),
                 "the socket in room 'b', as it is too high, 84 units up");
    assert_error(
        RULES_BREW TWO_ROOMS("things: [block 0 0 5, bell 0 0 6]", "things: [" CAULDRON "]"),
        "the hero cannot get to a charm in room 'a', as it is too high");
    assert_error(RULES_BREW TWO_ROOMS(BELL ", doors: [east 6]", "things: [" CAULDRON "]"),
                 "the east door in room 'a', as it is too high, 72 units up");
    assert_won_with(RULES_SHIP TWO_ROOMS(
                        CUBE, "things: [cube-socket 7 7 6, block 3 7 1, block 4 7 3, block 6 7 5]"),
                    NULL);
    assert_won_with(RULES_SHIP TWO_ROOMS("things: [cube 1 1 9]", "things: [cube-socket 7 7]"),
                    NULL);
}

#define CAGE "bell 0 0, block 1 0, block 0 1, block 1 1, block 0 0 1"

/* From the top of a low cage he reaches in under its lid. */
TEST(a_wall_or_a_cage_in_the_way_is_named)
{
    assert_error(
        RULES_SHIP WALL TWO_ROOMS("things: [cube 1 1, glass 6 3.5]", "things: [cube-socket 7 7]"),
        "the east door in room 'a', as 'glass' is in the way");
    assert_error(RULES_BREW TWO_ROOMS("things: [" CAGE ", block 1 0 1, block 0 1 1, block 1 1 1]",
                                      "things: [" CAULDRON "]"),
                 "a charm in room 'a', as 'block' is in the way");
    assert_won_with(RULES_BREW TWO_ROOMS("things: [" CAGE "]", "things: [" CAULDRON "]"), NULL);
    assert_error(RULES_SHIP TWO_ROOMS(CUBE, "things: [block 0 3, block 0 4, cube-socket 7 7]"),
                 "the socket in room 'b', as 'block' is in the way");
}

TEST(what_kills_in_a_doorway_is_named)
{
    assert_error(RULES_SHIP TWO_ROOMS(CUBE, "things: [spikes 0 3, spikes 0 4, cube-socket 7 7]"),
                 "9:15: error: 'spikes' kills the robot as he comes in by the west door of 'b'");
    assert_error(RULES_BREW TWO_ROOMS(BELL, "things: [thistle 0 3.5, " CAULDRON "]"),
                 "'thistle' kills the hero as he comes in by the west door of 'b'");
    assert_won_with(RULES_SHIP TWO_ROOMS(CUBE, "things: [spikes 2 3, spikes 2 4, cube-socket 7 7]"),
                    NULL);
    assert_won_with(
        RULES_SHIP THREE_ROOMS(CUBE, "things: [cube-socket 0 7]", "things: [spikes 0 3.5]"),
        "warning: 'spikes' kills the robot");
}

TEST(a_deal_that_leaves_too_little_within_reach_is_named)
{
    assert_error(
        RULES_SHIP TWO_ROOMS("things: [cube-socket 0 7]",
                             "things: [valve 0 0, block 7 7 6, valve 7 7 7]"),
        "a deal that puts 'extra-life' in room 'b' cannot be won: the robot cannot get to a valve");
    assert_won_with(RULES_SHIP TWO_ROOMS("things: [cube-socket 0 7, valve 7 0]",
                                         "things: [valve 0 0, block 7 7 6, valve 7 7 7]"),
                    "warning: the robot cannot get to a valve in room 'b'");
}

TEST(a_clock_that_is_shorter_than_the_walk_is_named)
{
    assert_error(RULES_SHIP "light-years: 5\n" TWO_ROOMS("things: [valve 0 0, valve 7 0]",
                                                         "things: [cube-socket 0 7]"),
                 "the clock is too short: it allows 35 turns");
    assert_won_with(RULES_SHIP "light-years: 30\n" TWO_ROOMS("things: [valve 0 0, valve 7 0]",
                                                             "things: [cube-socket 0 7]"),
                    NULL);
}

TEST(a_drop_that_can_be_taken_too_soon_is_a_dead_end)
{
    assert_won_with(RULES_SHIP TWO_ROOMS(CUBE, "doors: [west 6], things: [cube-socket 7 7]"),
                    "9:2: warning: a dead end: once the robot drops from the west door of 'b'");
    assert_won_with(RULES_BREW THREE_ROOMS(BELL, "doors: [west 6, east], things: [thistle 0 0]",
                                           "things: [" CAULDRON "]"),
                    "a dead end: once the hero goes east from 'b' into 'c'");
    assert_won_with(RULES_SHIP TWO_ROOMS(CUBE, "doors: [west 2], things: [cube-socket 7 7]"), NULL);
}

TEST(what_lies_beyond_a_drop_cannot_be_brought_back)
{
    assert_error(RULES_SHIP THREE_ROOMS("things: [cube-socket 7 7]", "doors: [west 6, east]", CUBE),
                 "once the robot drops from the west door of 'b' he cannot get back");
    assert_error(RULES_SHIP "start: b\n" THREE_ROOMS("doors: [east 6], things: [cube-socket 0 0]",
                                                     "things: [cube 1 1, cube 6 6]",
                                                     "doors: [west 6], things: [cube-socket 7 7]"),
                 "he cannot get back");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_covered_socket_is_named_with_its_cover),
        cmocka_unit_test(what_is_too_high_is_named_unless_something_could_lift_him),
        cmocka_unit_test(a_wall_or_a_cage_in_the_way_is_named),
        cmocka_unit_test(what_kills_in_a_doorway_is_named),
        cmocka_unit_test(a_deal_that_leaves_too_little_within_reach_is_named),
        cmocka_unit_test(a_clock_that_is_shorter_than_the_walk_is_named),
        cmocka_unit_test(a_drop_that_can_be_taken_too_soon_is_a_dead_end),
        cmocka_unit_test(what_lies_beyond_a_drop_cannot_be_brought_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
