/* Mistakes with devices and placed items, on both rule sets. */
#include "folder/writing.h"
#include "iso/both_rules.h"
#include "support/test.h"

/* Room a is on line 8, and b on line 9. */
#define ROOMS(a, b) "map: |\n a b\n\nrooms:\n a: {" a "}\n b: {" b "}\n"
#define WITH(things) ROOMS("things: [" things "]", "things: [ITEM 6 6, GOAL 1 6]")
#define GATED(circuit, a, b)                                                                       \
    ROOMS("doors: [{wall: east, circuit: " circuit "}], things: [" a "]",                          \
          "things: [ITEM 6 6, GOAL 1 6, " b "]")

static void assert_found(const char *text, const char *words)
{
    for (uint32_t rules = 0; rules < RULE_SETS_WITH_DEVICES; rules++)
        assert_contains(findings_in(on_rules(rules, text)), words);
}

TEST(a_switch_behind_its_own_door_is_named)
{
    assert_found(GATED("p", "", "{kind: switch, at: 1 1, circuit: p}"),
                 "8:14: error: the way from 'a' to 'b' never opens: its circuit 'p' has its switch "
                 "in 'b', which cannot be reached");
}

TEST(a_plate_needs_something_to_leave_on_it)
{
    assert_found(GATED("p", "{kind: plate, at: 1 1, circuit: p}", ""),
                 "nothing on this side can be left on it");
}

TEST(a_misspelt_circuit_is_guessed_and_an_idle_one_remarked_on)
{
    const char *text = GATED("pumps", "{kind: switch, at: 1 1, circuit: pump}", "");
    assert_found(text, "error: no switch or plate is on the circuit 'pumps'; did you mean 'pump'?");
    assert_found(text, "warning: the circuit 'pump' works nothing");
}

TEST(a_circuit_has_only_switches_or_the_plates_of_one_room)
{
    assert_found(
        GATED("p", "{kind: switch, at: 1 1, circuit: p}", "{kind: plate, at: 1 1, circuit: p}"),
        "already has a switch in 'a'");
    assert_found(
        GATED("p", "{kind: plate, at: 1 1, circuit: p}", "{kind: plate, at: 1 1, circuit: p}"),
        "already has a plate in 'a'");
    assert_found(WITH("{kind: switch, at: 1 1, circuit: [p, q]}"), "a switch sets one circuit");
    assert_found(WITH("switch 1 1"), "error: 'switch' is on no circuit");
    assert_found(WITH("{kind: block, at: 1 1, circuit: a b c d e f g}"), "limit of 6 circuits");
    assert_found(WITH("{kind: GOAL, at: 1 1, circuit: p}"), "cannot be on a circuit");
}

TEST(a_door_with_keys_says_its_wall_and_its_circuit)
{
    assert_found(ROOMS("doors: {east: p}", ""),
                 "as in `doors: [west, {wall: east, circuit: pumps}]`");
    assert_found(ROOMS("doors: [{wall: east, circuit: p, kind: block}]", ""),
                 "'block' is not a gate");
}

TEST(a_teleporter_needs_another_that_is_clear)
{
    assert_found(WITH("{kind: teleporter, at: 1 1, to: b}"),
                 "room 'b' has no teleporter to arrive on");
    assert_found(WITH("{kind: teleporter, at: 1 1, to: a}"), "has no other teleporter");
    assert_found(WITH("{kind: teleporter, at: 1 1, to: c}"), "unknown room 'c'");
    assert_found(WITH("teleporter 1 1"), "leads nowhere, and none leads to it");
    assert_found(WITH("{kind: teleporter, at: 1 1, to: a}, teleporter 6 1, block 6 1 1"),
                 "is covered by 'block'");
    assert_found(
        WITH("teleporter 0 0, teleporter 1 0, teleporter 2 0, teleporter 3 0, teleporter 4 0"),
        "limit of 4 teleporters");
}

TEST(a_path_must_be_clear_and_inside_its_room)
{
    assert_found(WITH("{kind: patroller, at: 0 0, path: [6 0]}, block 3 0"), "runs into 'block'");
    assert_found(WITH("{kind: platform, at: 0 0, path: [8 0]}"), "a stop is a column from 0 to 7");
    assert_found(WITH("{kind: block, at: 0 0, path: [6 0]}"), "follows no path");
    assert_found(WITH("platform 0 0"), "has no path, so it stands still");
}

TEST(a_trait_that_cannot_count_is_explained)
{
    assert_found(WITH("") "kinds: {x: {behaviour: flier, picture: block, speed: 3}}",
                 "`speed` is in percent");
    assert_found(WITH("") "kinds: {x: {behaviour: flier, picture: block, speed: 110}}",
                 "make it a multiple of 50");
    assert_found(WITH("") "kinds: {x: {picture: block, speed: 200}}", "`speed` does nothing here");
    assert_found(WITH("") "kinds: {x: {behaviour: shuttle, picture: block, range: 0}}",
                 "`range` must be above 0");
    assert_found(WITH("") "kinds: {x: {behaviour: hazard, picture: block, deadly: no}}",
                 "`deadly` does nothing here");
}

TEST(a_slip_for_a_spare_kind_is_guessed)
{
    assert_found(WITH("swich 1 1"), "did you mean 'switch'?");
}

TEST(too_few_placed_items_are_counted)
{
    assert_found(ROOMS("things: [ITEM 1 1, ALSO 6 6]", "things: [GOAL 1 6]"), "too few");
    assert_contains(
        findings_in(SHIP "valves: cube\nrooms: {a: {things: [valve 0 0, ball-socket 0 7]}}"),
        "no ball is dealt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_behind_its_own_door_is_named),
        cmocka_unit_test(a_plate_needs_something_to_leave_on_it),
        cmocka_unit_test(a_misspelt_circuit_is_guessed_and_an_idle_one_remarked_on),
        cmocka_unit_test(a_circuit_has_only_switches_or_the_plates_of_one_room),
        cmocka_unit_test(a_door_with_keys_says_its_wall_and_its_circuit),
        cmocka_unit_test(a_teleporter_needs_another_that_is_clear),
        cmocka_unit_test(a_path_must_be_clear_and_inside_its_room),
        cmocka_unit_test(a_trait_that_cannot_count_is_explained),
        cmocka_unit_test(a_slip_for_a_spare_kind_is_guessed),
        cmocka_unit_test(too_few_placed_items_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
