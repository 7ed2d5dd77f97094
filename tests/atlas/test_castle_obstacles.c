/* What `check` finds in the way of a castle's hero. The solver is the judge of each verdict. */
#include "atlas/solving.h"
#include "folder/writing.h"
#include "support/test.h"

/* What follows is on line 8. */
#define BARE                                                                                       \
    CASTLE "crowd: 0\ntimed-percent: 0\nkinds: {bar: {picture: table, solid: yes}, "               \
           "k1: {behaviour: portable, picture: key}, k2: {behaviour: portable, picture: key}, "    \
           "g1: {behaviour: locked-door, picture: gate, key: k1}, "                                \
           "g2: {behaviour: locked-door, picture: gate, key: k2}, "                                \
           "twice: {behaviour: great-door, picture: gate, key: [k1, k1]}}\nrooms:\n"
#define EXIT " z: {exit: yes}\n"

static void assert_lost_to(const char *yaml, const char *obstacle)
{
    assert_contains(findings_in(yaml), obstacle);
    assert_false(is_won(yaml));
}

TEST(furniture_that_holds_the_hero_fast_is_named)
{
    assert_lost_to(BARE " a: {doors: {north: z}, furniture: [table 80 111]}\n" EXIT,
                   "8:37: error: the hero starts at [96, 104] in room 'a', inside 'table'");
    assert_lost_to(BARE " a: {doors: {east: b}}\n"
                        " b: {doors: {east: z}, furniture: [table 16 111]}\n" EXIT,
                   "9:36: error: the hero comes in at");
    assert_won_with(BARE " a: {doors: {east: b}}\n"
                         " b: {doors: {east: z}, furniture: [table 80 111]}\n" EXIT,
                    "warning: after losing a life, the hero rises at [96, 104] in room 'b'");
}

#define BIG_RUG "furniture: [portrait west, {kind: bar, at: [40, 79], box: [-24, 24, 72, 72]}]"

TEST(a_key_under_furniture_is_an_error_only_if_it_is_needed_and_out_of_reach)
{
    assert_lost_to(BARE " a: {doors: {north: {to: z, kind: g1}}, items: [k1 48 70], " BIG_RUG
                        "}\n" EXIT,
                   "error: the hero cannot get to 'k1' in room 'a', as 'bar' is in the way");
    assert_won_with(BARE " a: {doors: {north: {to: z, kind: g1}}, items: [k1 80 70], " BIG_RUG
                         "}\n" EXIT,
                    NULL);
    assert_won_with(BARE " a: {doors: {east: z}, items: [k1 48 70], " BIG_RUG "}\n" EXIT,
                    "warning: the hero cannot get to 'k1'");
    assert_lost_to(BARE " a: {doors: {north: {to: z, kind: g1}}, items: [k1 10 10]}\n" EXIT,
                   "error: the hero cannot get to 'k1' in room 'a', as no floor leads to it");
}

#define BARRIER "furniture: [{kind: bar, at: [56, 111], box: [0, 80, 16, 180]}]"

TEST(a_barrier_before_a_door_is_an_error_unless_a_new_life_begins_beyond_it)
{
    assert_lost_to(BARE " a: {doors: {west: z}, " BARRIER "}\n" EXIT,
                   "error: the hero cannot walk to the west door of 'a', as 'bar' is in the way");
    assert_contains(
        findings_in(BARE " a: {doors: {east: b}}\n b: {doors: {east: z}, " BARRIER "}\n" EXIT),
        "warning: the hero cannot walk to the east door of 'b'");
}

TEST(a_door_off_its_wall_is_named_at_either_end)
{
    assert_lost_to(BARE " a: {shape: wide, doors: {east: {to: z, along: 56}}}\n" EXIT,
                   "8:33: error: the east door of 'a' is off its wall");
    assert_lost_to(BARE " a: {doors: {north: {to: b, along: 40}}}\n"
                        " b: {shape: tall, doors: {north: z}}\n" EXIT,
                   "error: the south door of 'b' is off its wall");
    assert_won_with(BARE " a: {doors: {east: {to: z, along: 40}}}\n" EXIT, NULL);
}

TEST(a_door_that_is_written_in_both_rooms_is_told_of_once)
{
    assert_string_equal(
        findings_in(BARE " a: {doors: {north: b}}\n b: {doors: {south: a}, exit: yes}"),
        "world.yaml:9:21: error: the door between 'a' and 'b' is written in both "
        "rooms; one room is enough, so remove it from the other\n");
}

TEST(a_great_door_needs_an_item_for_each_of_its_keys)
{
    assert_lost_to(
        BARE " a: {doors: {north: {to: z, kind: twice}}, items: [k1]}\n" EXIT,
        "error: this great door needs 2 of 'k1', each in a pocket of its own, and the world has 1");
    assert_lost_to(BARE " a: {doors: {north: {to: b, kind: twice}}, items: [k1]}\n"
                        " b: {doors: {north: z}, items: [k1]}\n" EXIT,
                   "error: 'k1' in room 'b' lies behind a door");
    assert_won_with(BARE " a: {doors: {north: {to: z, kind: twice}}, items: [k1, k1]}\n" EXIT,
                    NULL);
}

#define TWO_PITS(more)                                                                             \
    BARE " a: {doors: {east: b, west: c}}\n b: {doors: {floor: d}}\n c: {doors: {floor: e}}\n"     \
         " d: {items: [k1], doors: {floor: {to: f, at: [48, 79]}}}\n"                              \
         " e: {items: [k2], doors: {floor: {to: f, at: [112, 143]}}}\n"                            \
         " f: {doors: {north: {to: g, kind: g1}" more                                              \
         "}}\n g: {doors: {north: {to: z, kind: g2}}}\n" EXIT

TEST(keys_beyond_separate_drops_are_named_with_their_drops)
{
    assert_lost_to(TWO_PITS(""), "error: 'k1' in room 'd' lies beyond the trapdoor in 'b'");
    assert_contains(findings_in(TWO_PITS("")), "'k2' in room 'e' lies beyond the trapdoor in 'c'");
    assert_won_with(TWO_PITS(", south: a"), NULL);
}

#define FOUR_LOCKS(above, below)                                                                   \
    BARE                                                                                           \
        " a: {doors: {floor: {to: b, at: [48, 79]}}, items: [k1, k2, red-key" above "]}\n"         \
        " b: {doors: {north: {to: c, kind: g1}}, items: [" below "]}\n"                            \
        " c: {doors: {north: {to: d, kind: g2}}}\n d: {doors: {north: {to: e, kind: red-gate}}}\n" \
        " e: {doors: {north: {to: z, kind: green-gate}}}\n" EXIT

TEST(no_more_than_three_keys_go_down_a_drop)
{
    assert_lost_to(FOUR_LOCKS(", green-key", ""), "than his three pockets hold");
    assert_won_with(FOUR_LOCKS("", "green-key"), "so the trapdoor in 'a' is a dead end");
}

#define EARLY_FALL(more)                                                                           \
    BARE " a: {doors: {floor: {to: b, at: [48, 79]}, east: k}}\n k: {items: [k1]}\n"               \
         " b: {doors: {north: c" more "}}\n c: {doors: {north: {to: z, kind: g1}}}\n" EXIT

TEST(a_fall_before_the_key_is_a_dead_end_unless_a_way_leads_back)
{
    assert_won_with(EARLY_FALL(""),
                    "10:2: warning: a hero who falls into room 'b' without 'k1' can "
                    "never get out, so the trapdoor in 'a' is a dead end");
    assert_won_with(EARLY_FALL(", south: k"), NULL);
    assert_won_with(EARLY_FALL(", south: {to: k, kind: g1}"), "without 'k1' can never get out");
}

TEST(a_key_that_he_needs_to_get_to_a_drop_makes_no_dead_end)
{
    assert_won_with(BARE " a: {doors: {east: {to: b, kind: g1}}, items: [k1]}\n"
                         " b: {doors: {floor: {to: c, at: [48, 79]}}}\n"
                         " c: {doors: {north: {to: z, kind: g1}}}\n" EXIT,
                    NULL);
}

#define SHAPED(shape)                                                                              \
    BARE " a: {shape: s, doors: {south: z}}\n" EXIT "shapes: {s: {floor: [112, 112], " shape "}}"
#define ELL "[31, 31], [96, 31], [96, 96], [160, 96], [160, 160], [31, 160]"
#define ELL_EDGES "[0, 1, 5], [2, 1, 3], [4, 3, 5]"

TEST(an_outline_that_is_not_the_floor_is_a_warning_until_it_has_its_corners)
{
    static const char WARNING[] = "warning: the outline of the shape 's' is not its floor";
    assert_won_with(SHAPED("vertices: [" ELL "], edges: [" ELL_EDGES "]"), WARNING);
    assert_won_with(SHAPED("vertices: [" ELL
                           ", [4, 4], [187, 4], [187, 187], [4, 187]], edges: [" ELL_EDGES
                           ", [6, 7, 9], [8, 7, 9]]"),
                    WARNING);
    assert_won_with(SHAPED("vertices: [[96, 20], [31, 160], [160, 160]], edges: [[0, 1, 2]]"),
                    WARNING);
    assert_won_with(SHAPED("vertices: [" ELL "], edges: [" ELL_EDGES "], floor-corners: 6"), NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(furniture_that_holds_the_hero_fast_is_named),
        cmocka_unit_test(a_key_under_furniture_is_an_error_only_if_it_is_needed_and_out_of_reach),
        cmocka_unit_test(a_barrier_before_a_door_is_an_error_unless_a_new_life_begins_beyond_it),
        cmocka_unit_test(a_door_off_its_wall_is_named_at_either_end),
        cmocka_unit_test(a_door_that_is_written_in_both_rooms_is_told_of_once),
        cmocka_unit_test(a_great_door_needs_an_item_for_each_of_its_keys),
        cmocka_unit_test(keys_beyond_separate_drops_are_named_with_their_drops),
        cmocka_unit_test(no_more_than_three_keys_go_down_a_drop),
        cmocka_unit_test(a_fall_before_the_key_is_a_dead_end_unless_a_way_leads_back),
        cmocka_unit_test(a_key_that_he_needs_to_get_to_a_drop_makes_no_dead_end),
        cmocka_unit_test(an_outline_that_is_not_the_floor_is_a_warning_until_it_has_its_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
