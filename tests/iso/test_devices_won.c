/* Small worlds with devices, on both rule sets: `check` passes, and `solve` and hints win. */
#include <string.h>

#include "atlas/solving.h"
#include "folder/writing.h"
#include "iso/both_rules.h"
#include "solve/hint.h"
#include "support/test.h"

enum { MOST_HINTS = 40 };

/* Returns whether any of the hints had these words. */
static bool win_by_hints(const World *world, const char *words)
{
    Game game;
    bool said = false;
    assert_true(game_start(&game, world, &(StartOptions){0}, &(Error){0}));
    Hinter *hinter = hinter_new(&game);
    for (int i = 0; i < MOST_HINTS && game_status(&game).outcome == OUTCOME_PLAYING; i++) {
        hinter_ask(hinter, &game);
        while (!hinter_answer(hinter))
            hinter_work(hinter);
        const Hint *hint = hinter_answer(hinter);
        if (hint->verdict != HINT_FOUND)
            fail_msg("%s: %s", world->rules->name, hint->sentence);
        said |= strstr(hint->sentence, words) != NULL;
        for (size_t step = 0; step < hint->inputs.count; step++) {
            game_step(&game, hint->inputs.inputs[step], NULL);
            assert_false(game_status(&game).dying);
        }
    }
    hinter_free(hinter);
    assert_int_equal(game_status(&game).outcome, OUTCOME_WON);
    return said;
}

static void assert_won(const char *hinted, const char *text)
{
    static Solution solution;
    for (uint32_t rules = 0; rules < RULE_SETS_WITH_DEVICES; rules++) {
        assert_string_equal(findings_in(on_rules(rules, text)), "");
        World *world = (World *)load_text(on_rules(rules, text));
        assert_int_equal(solve_anew(world, &(SolveRequest){0}, &solution), SOLVE_DONE);
        if (!win_by_hints(world, hinted))
            fail_msg("%s: no hint says '%s'", world->rules->name, hinted);
    }
}

TEST(a_switch_in_another_room_opens_a_door)
{
    assert_won("Press the switch in Pump Room",
               "start: hall\n"
               "map: |\n"
               " pump-room hall vault\n"
               "rooms:\n"
               " pump-room: {things: [{kind: switch, at: 1 6, circuit: pumps}]}\n"
               " hall: {doors: [west, {wall: east, circuit: pumps}], things: [GOAL 1 6]}\n"
               " vault: {things: [ITEM 6 6]}\n");
}

TEST(a_crate_is_pushed_on_to_a_plate)
{
    assert_won("Weigh down the plate",
               "map: |\n"
               " a b\n"
               "rooms:\n"
               " a:\n"
               "  doors: [{wall: east, circuit: p}]\n"
               "  things: [GOAL 1 6, CRATE 2 1, {kind: plate, at: 5 1, circuit: p}]\n"
               " b: {things: [ITEM 6 6]}\n");
}

TEST(a_crate_on_a_plate_opens_a_door_two_rooms_away)
{
    assert_won("Get something on to the plate in A",
               "start: b\n"
               "map: |\n"
               " a b c d\n"
               "rooms:\n"
               " a: {things: [CRATE 2 1, {kind: plate, at: 2 5, circuit: p}]}\n"
               " b: {things: [GOAL 1 6]}\n"
               " c: {doors: [west, {wall: east, circuit: p}]}\n"
               " d: {things: [ITEM 6 6]}\n");
}

TEST(the_only_item_is_left_on_a_plate_and_fetched_back)
{
    assert_won(
        "on the plate in",
        "start: b\n"
        "map: |\n"
        " a b c\n"
        " . d .\n"
        "rooms:\n"
        " a: {things: [{kind: plate, at: 2 5, circuit: p}]}\n"
        " b: {doors: [west, south, {wall: east, circuit: p}], things: [ITEM 6 6, ALSO 1 6]}\n"
        " c: {things: [ITEM 6 6]}\n"
        " d: {things: [GOAL 1 1]}\n");
}

TEST(an_item_holds_the_door_of_its_own_room_open)
{
    assert_won("the plate", "map: |\n"
                            " a b\n"
                            "rooms:\n"
                            " a:\n"
                            "  doors: [{wall: east, circuit: p}]\n"
                            "  things: [ITEM 6 6, {kind: plate, at: 1 1, circuit: p}]\n"
                            " b: {things: [ITEM 6 6, GOAL 1 6]}\n");
}

TEST(a_plate_stays_down_for_long_enough_to_run)
{
    assert_won("from B", "kinds: {timer: {behaviour: plate, picture: plain-plate, seconds: 4}}\n"
                         "map: |\n"
                         " a b\n"
                         "rooms:\n"
                         " a:\n"
                         "  doors: [{wall: east, circuit: p}]\n"
                         "  things: [GOAL 1 6, {kind: timer, at: 1 1, circuit: p}]\n"
                         " b: {things: [ITEM 6 6]}\n");
}

TEST(teleporters_join_rooms_without_doors)
{
    assert_won("Step on the teleporter",
               "map: |\n"
               " a . b . c\n"
               "rooms:\n"
               " a:\n"
               "  things: [{kind: teleporter, at: 6 6, to: b},\n"
               "   {kind: teleporter, at: 6 1, to: c}]\n"
               " b: {things: [{kind: teleporter, at: 1 1, to: a}, ITEM 6 6]}\n"
               " c: {things: [{kind: teleporter, at: 6 1, to: a}, GOAL 1 6]}\n");
}

TEST(one_teleporter_needs_power_and_a_pair_leads_to_a_shelf)
{
    assert_won("Press the switch", "map: |\n"
                                   " a . b\n"
                                   "rooms:\n"
                                   " a:\n"
                                   "  things: [{kind: teleporter, at: 6 6, to: b, circuit: s},\n"
                                   "   {kind: switch, at: 1 1, circuit: s}]\n"
                                   " b:\n"
                                   "  things:\n"
                                   "   - {kind: teleporter, at: 3 3, to: a}\n"
                                   "   - {kind: teleporter, at: 3 1, to: b}\n"
                                   "   - {kind: teleporter, at: 6 1 5, to: b}\n"
                                   "   - block 6 1 4\n"
                                   "   - block 7 1 4\n"
                                   "   - ITEM 7 1 5\n"
                                   "   - GOAL 1 6\n");
}

TEST(a_platform_carries_him_to_a_high_shelf)
{
    assert_won("from B", "map: |\n"
                         " a b\n"
                         "rooms:\n"
                         " a: {things: [GOAL 1 6]}\n"
                         " b:\n"
                         "  things: [{kind: platform, at: 2 1, path: [2 1 4.5,\n"
                         "   6 1]}, block 7 1 4, ITEM 7 1 5]\n");
}

TEST(a_switch_starts_a_lift_in_another_room)
{
    assert_won("Press the switch in A", "start: b\n"
                                        "map: |\n"
                                        " a b c\n"
                                        "rooms:\n"
                                        " a: {things: [{kind: switch, at: 1 1, circuit: s}]}\n"
                                        " b: {things: [GOAL 1 6]}\n"
                                        " c:\n"
                                        "  things: [{kind: platform, at: 6 1, path: 6 1 4.5,\n"
                                        "   circuit: s}, block 7 1 4, ITEM 7 1 5]\n");
}

TEST(a_switch_brings_the_steps_to_a_high_door)
{
    assert_won("Press the switch", "map: |\n"
                                   " a b\n"
                                   "rooms:\n"
                                   " a:\n"
                                   "  doors: [east 4]\n"
                                   "  things: [GOAL 1 6, {kind: switch, at: 1 1, circuit: s},\n"
                                   "   {kind: bridge, at: 7 3.5 1, circuit: s}]\n"
                                   " b: {things: [ITEM 6 6]}\n");
}

TEST(a_switch_must_be_pressed_twice_and_one_door_needs_two)
{
    assert_won("Press the switch",
               "start: b\n"
               "map: |\n"
               " d e .\n"
               " a b c\n"
               "rooms:\n"
               " a: {doors: [east], things: [ITEM 1 1, {kind: switch, at: 1 6, circuit: t}]}\n"
               " b:\n"
               "  doors: [north, {wall: west, circuit: s}, {wall: east, circuit: [t, u]}]\n"
               " c: {things: [GOAL 6 6]}\n"
               " d: {doors: [east], things: [{kind: switch, at: 1 6, circuit: u}]}\n"
               " e:\n"
               "  doors: [south, {wall: west, circuit: s, inverted: yes}]\n"
               "  things: [{kind: switch, at: 6 6, circuit: s}]\n");
}

TEST(a_fence_of_gates_and_patrols_guard_the_item)
{
    assert_won("Press the switch",
               "legend:\n"
               " g: {kind: gate, circuit: s}\n"
               " s: {kind: switch, circuit: s}\n"
               "map: |\n"
               " b a\n"
               "rooms:\n"
               " b: {things: [GOAL 1 6]}\n"
               " a:\n"
               "  layers: |\n"
               "   .....g..\n"
               "   .....g..\n"
               "   .....g..\n"
               "   .....g..\n"
               "   .....g..\n"
               "   .....g..\n"
               "   .....g..\n"
               "   s....g..\n"
               "  things: [ITEM 7 7, {kind: patroller, at: 6 0, path: 6 5}, flier 7 2 3]\n");
}

TEST(a_teleporter_leads_one_way_to_the_item_and_its_goal)
{
    assert_won("Step on the teleporter", "map: |\n"
                                         " a . b\n"
                                         "rooms:\n"
                                         " a: {things: [{kind: teleporter, at: 6 6, to: b}]}\n"
                                         " b: {things: [teleporter 1 1, ITEM 6 6, GOAL 1 6]}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_in_another_room_opens_a_door),
        cmocka_unit_test(a_crate_is_pushed_on_to_a_plate),
        cmocka_unit_test(a_crate_on_a_plate_opens_a_door_two_rooms_away),
        cmocka_unit_test(the_only_item_is_left_on_a_plate_and_fetched_back),
        cmocka_unit_test(an_item_holds_the_door_of_its_own_room_open),
        cmocka_unit_test(a_plate_stays_down_for_long_enough_to_run),
        cmocka_unit_test(teleporters_join_rooms_without_doors),
        cmocka_unit_test(one_teleporter_needs_power_and_a_pair_leads_to_a_shelf),
        cmocka_unit_test(a_platform_carries_him_to_a_high_shelf),
        cmocka_unit_test(a_switch_starts_a_lift_in_another_room),
        cmocka_unit_test(a_switch_brings_the_steps_to_a_high_door),
        cmocka_unit_test(a_switch_must_be_pressed_twice_and_one_door_needs_two),
        cmocka_unit_test(a_fence_of_gates_and_patrols_guard_the_item),
        cmocka_unit_test(a_teleporter_leads_one_way_to_the_item_and_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
