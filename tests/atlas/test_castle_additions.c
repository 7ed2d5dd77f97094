/* The solver, hints, `check` and the map, in castles with what the original lacks. */
#include "aticatac/written_castle.h"
#include "atlas/castles.h"
#include "atlas/layout.h"
#include "atlas/solving.h"

#define OUT "  out: {exit: yes}\n"
#define LEVER(circuit) "{kind: lever, wall: west, circuit: " circuit "}"

/* `check` finds nothing, and `solve` and hints each win with every life. */
static void assert_won(const char *yaml, const char *first_hint)
{
    Solution solution = {0};
    assert_string_equal(findings_in(yaml), "");
    cottage_start_in(yaml);
    assert_int_equal(solve_anew(cottage.sealed, &(SolveRequest){0}, &solution), SOLVE_DONE);
    assert_int_equal(((const AticState *)&solution.game.state)->spare_lives, 3);
    solution_free(&solution);
    assert_contains(fresh_hint()->sentence, first_hint);
    assert_hints_win();
    assert_int_equal(cottage.state->spare_lives, 3);
}

static void assert_faulted(const char *yaml, const char *finding)
{
    assert_contains(findings_in(yaml), finding);
}

TEST(the_way_round_a_corner_is_found)
{
    assert_won(KEEP "  a: {shape: ell, items: [red-key], doors: {north: {to: b, along: -40}}}\n"
                    "  b: {shape: ell, doors: {east: {to: out, kind: red-gate, along: 40}}}\n" OUT,
               "Take the red key");
}

TEST(a_switch_is_fetched_like_a_key)
{
    assert_won(KEEP "  a: {doors: {north: {to: out, circuit: x}, east: b}}\n"
                    "  b: {furniture: {kind: lever, wall: north, circuit: x}}\n" OUT,
               "Touch the lever in B, to open a way from this room");
}

TEST(a_switch_is_thrown_twice_where_it_shuts_one_door_as_it_opens_another)
{
    assert_won(KEEP "  a: {furniture: " LEVER(
                   "x") ", doors: {east: {to: b, circuit: x}, north: {to: c, circuit: x, inverted: "
                        "yes}}}\n"
                        "  b: {items: red-key}\n"
                        "  c: {doors: {north: {to: out, kind: red-gate}}}\n" OUT,
               "Touch the lever in this room");
}

TEST(a_plate_is_trodden_on_and_its_door_run_for)
{
    assert_won(KEEP "  a: {doors: {east: {to: out, circuit: x}}, furniture: {kind: plate, at: [64, "
                    "63], circuit: x}}\n" OUT,
               "run for the way that opens when you step on the plate");
}

TEST(teleporters_lead_there_and_back_once_they_are_switched_on)
{
    assert_won(KEEP "  a: {furniture: " LEVER("x") ", doors: {north: {to: out, kind: red-gate},\n"
                                                   "    floor: {to: b, kind: pad, at: [120, 151], "
                                                   "circuit: x, far: {at: [40, 79]}}}}\n"
                                                   "  b: {items: red-key 48 71}\n" OUT,
               "Touch the lever");
    static Layout layout;
    lay_out(&layout, cottage.sealed);
    assert_int_equal(layout.floor_count, 1);
    assert_int_equal(layout.passages[1].type, BY_TELEPORTER);
}

TEST(a_wired_trapdoor_is_opened_and_fallen_through)
{
    assert_won(KEEP "  a: {furniture: " LEVER(
                   "x") ", doors: {floor: {to: out, at: [120, 151], circuit: x}}}\n" OUT,
               "Touch the lever");
}

TEST(pits_are_walked_round_and_patrols_waited_for)
{
    assert_won(KEEP "  a: {doors: {east: b}, furniture: [pit 120 143]}\n"
                    "  b: {shape: wide, doors: {east: out}, patrols: [{kind: saw, path: [[80, 82], "
                    "[80, 126]]},\n"
                    "    {kind: saw, path: [[124, 126], [124, 82]]}]}\n" OUT,
               "Make for the way out");
}

TEST(a_switch_behind_its_own_door_is_faulted_by_check_solve_and_hints)
{
    static const char YAML[] = KEEP "  a: {doors: {north: {to: b, circuit: x}}}\n"
                                    "  b: {furniture: " LEVER("x") ", doors: {north: out}}\n" OUT;
    assert_faulted(YAML, "12:22: error: the north door of 'a' stays shut, since no switch of its "
                         "circuit can be reached first");
    cottage_start_in(YAML);
    assert_string_equal(
        fresh_hint()->sentence,
        "No win was found: a way out of this room needs a switch that is out of reach");
    Solution solution = {0};
    assert_int_equal(solve_anew(cottage.sealed, &(SolveRequest){0}, &solution), SOLVE_STUCK);
    assert_contains(solution.findings[0].text, "north door to b, which a switch or a plate works");
    solution_free(&solution);
}

TEST(mistakes_in_wiring_are_named)
{
#define WIRED_OUT "doors: {east: {to: out, circuit: x}}"
    assert_faulted(KEEP "  a: {" WIRED_OUT "}\n" OUT, "error: nothing works the circuit 'x'");
    assert_faulted(KEEP "  a: {furniture: [lever west]}\n", "error: 'lever' works nothing");
    assert_faulted(KEEP "  a: {furniture: " LEVER("y") "}\n",
                   "warning: the circuit 'y' works nothing");
    assert_faulted(KEEP "  a: {furniture: {kind: table, circuit: x}}\n", "'table' cannot be wired");
    assert_faulted(KEEP "  a: {doors: {east: {to: a, kind: pad}}}\n", "'pad' lies in the floor");
    assert_faulted(KEEP "  a: {furniture: {kind: plate, circuit: x}}\n",
                   "error: a plate works only doors of its own room");
    assert_faulted(KEEP "  a: {" WIRED_OUT
                        ", furniture: [{kind: plate, circuit: x}, " LEVER("x") "]}\n" OUT,
                   "has both a switch and a plate");
    assert_faulted(KEEP "  a: {shape: long, " WIRED_OUT
                        ", furniture: {kind: plate, at: [8, 103], circuit: x}}\n" OUT,
                   "error: 'plate' springs back before the hero can run to the east door of 'a'");
    assert_faulted(KEEP "  a: {doors: {north: out, east: {to: b, circuit: x}}, furniture: {kind: "
                        "plate, circuit: x}}\n  b:\n" OUT,
                   "a hero who goes into room 'b' can never get out");
}

TEST(deaths_that_cannot_be_avoided_are_named)
{
    assert_faulted(KEEP "  a: {furniture: pit, doors: {east: out}}\n" OUT,
                   "error: 'pit' is deadly, and the hero cannot help touching it");
    assert_faulted(KEEP "  a: {doors: {east: b}}\n  b: {shape: wide, furniture: [pit 120 95, pit "
                        "120 127], doors: {east: out}}\n" OUT,
                   "as 'pit' is in the way");
    assert_faulted(
        KEEP "  a: {doors: {east: b}}\n  b: {patrols: {kind: saw, path: [[48, 80], [48, 130]]}, "
             "doors: {east: out}}\n" OUT,
        "error: 'saw' kills a hero who comes into room 'b' from 'a' before he can dodge");
    assert_faulted(
        KEEP_WITH(
            "red-key: {behaviour: portable, picture: key, deadly: yes}") "  a: {items: red-key, "
                                                                         "doors: {east: {to: out, "
                                                                         "kind: red-gate}}}\n" OUT,
        "is a key, but is deadly");
}

TEST(what_lies_beyond_the_corners_is_named)
{
    assert_faulted(
        KEEP
        "  a: {shape: ell, items: red-key 130 60, doors: {south: {to: out, kind: red-gate}}}\n" OUT,
        "error: the hero cannot get to 'red-key' in room 'a', as no floor leads to it");
    assert_faulted(KEEP "  a: {shape: ell, patrols: {kind: saw, path: [[40, 60], [130, 60]]}}\n",
                   "warning: [130, 60] is off the floor of room 'a'");
    assert_faulted(CASTLE "rooms: {a: }\nshapes: {x: {floor: [64, 64], floor-corners: 4}}\n",
                   "this shape has only 0 `vertices`");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_round_a_corner_is_found),
        cmocka_unit_test(a_switch_is_fetched_like_a_key),
        cmocka_unit_test(a_switch_is_thrown_twice_where_it_shuts_one_door_as_it_opens_another),
        cmocka_unit_test(a_plate_is_trodden_on_and_its_door_run_for),
        cmocka_unit_test(teleporters_lead_there_and_back_once_they_are_switched_on),
        cmocka_unit_test(a_wired_trapdoor_is_opened_and_fallen_through),
        cmocka_unit_test(pits_are_walked_round_and_patrols_waited_for),
        cmocka_unit_test(a_switch_behind_its_own_door_is_faulted_by_check_solve_and_hints),
        cmocka_unit_test(mistakes_in_wiring_are_named),
        cmocka_unit_test(deaths_that_cannot_be_avoided_are_named),
        cmocka_unit_test(what_lies_beyond_the_corners_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
