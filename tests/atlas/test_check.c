#include <stdio.h>
#include <string.h>

#include "atlas/graph.h"
#include "folder/writing.h"
#include "support/program.h"
#include "support/test.h"

/* What follows is on line 9, after a room that can be won. */
#define SOUND_SHIP                                                                                 \
    SHIP "valves: cube\nmap: |\n a b\n"                                                            \
         "rooms:\n a: {things: [cube-socket 0 0, valve 7 7, valve 0 7]}\n"

TEST(a_sound_ship_has_no_findings)
{
    assert_string_equal(findings_in(SOUND_SHIP " b:"), "");
}

TEST(a_door_needs_a_room_and_a_partner_behind_it)
{
    assert_contains(findings_in(SOUND_SHIP " b: {doors: [west, north]}"),
                    "9:13: error: the north door of 'b' leads nowhere");
    const char *found =
        findings_in(SHIP "map: |\n a b\nrooms:\n a: {doors: []}\n b: {doors: west}");
    assert_contains(found, "8:13: error: the west door of 'b' has no partner; give 'a' a door to "
                           "the east");
    assert_contains(found, "8:2: error: room 'b' cannot be reached from 'a'");
}

TEST(things_that_share_space_are_found)
{
    assert_string_equal(findings_in(SOUND_SHIP " b: {things: [block 1 1, block 2 1, block 1 1 1]}"),
                        "");
    assert_contains(findings_in(SOUND_SHIP " b: {things: [block 1 1, crate 1.5 1]}"),
                    "9:26: warning: 'crate' overlaps 'block'");
    assert_contains(findings_in(SOUND_SHIP " b: {things: [block 1 1, valve 1 1]}"),
                    "9:26: error: a valve in room 'b' lies inside 'block'");
    assert_contains(findings_in(SOUND_SHIP " b: {things: [block 3 3 1]}\nstart: [a, b]"),
                    "9:15: error: the robot starts in the middle of 'b'");
}

static uint64_t id_with_layers(const char *rows)
{
    char yaml[512];
    (void)snprintf(yaml, sizeof yaml, SOUND_SHIP " b:\n  layers: |\n%s", rows);
    return load_text(yaml)->id;
}

TEST(a_grid_that_is_typed_with_spaces_is_the_same_world)
{
    const uint64_t id = id_with_layers("   #..  ...\n   .c#  ..#\n");
    assert_int_equal(id_with_layers("   # . .   . . .\n   . c #   . . #\n"), id);
    assert_int_not_equal(id_with_layers("   # . .   . . .\n   c . #   . . #\n"), id);
    assert_contains(findings_in(SOUND_SHIP " b:\n  layers: |\n   . . .\n   . . ?\n"),
                    "12:8: error: '?' is not in the legend");
}

TEST(valves_must_suffice_in_the_worst_deal)
{
    assert_contains(findings_in(SOUND_SHIP " b: {things: [cube-socket 0 0]}"), "fills 1 of the 2");
    assert_string_equal(findings_in(SOUND_SHIP " b: {things: [cube-socket 0 0, valve 7 7]}"), "");
    assert_contains(findings_in(SOUND_SHIP " b: {things: [ball-socket 0 0, valve 7 7]}"),
                    "no ball is dealt");
    assert_contains(findings_in(SOUND_SHIP " b:\nchambers-to-win: 2"), "too few sockets");
}

#define GATED                                                                                      \
    CASTLE "rooms:\n a: {doors: {north: {to: b, kind: red-gate}, east: c}}\n b: {exit: yes}\n "    \
           "c:\n"

TEST(a_key_must_be_on_the_near_side_for_every_throw_of_the_dice)
{
    assert_string_equal(findings_in(GATED "items: [{kind: red-key, rooms: [a, c]}]"), "");
    assert_contains(findings_in(GATED "items: [{kind: red-key, rooms: [a, c, b]}]"),
                    "8:9: error: 'red-key' in room 'b' lies behind a door");
    assert_contains(findings_in(GATED), "5:21: error: this door needs 'red-key', which is in no");
}

TEST(every_hero_needs_a_way_out)
{
    assert_contains(findings_in(CASTLE "rooms: {a: }"), "the game cannot be won");
    const char *found = findings_in(CASTLE "kinds: {twin: {behaviour: hero, picture: hero}}\n"
                                           "rooms: {a: {doors: {north: {to: b, kind: cupboard}}},"
                                           " b: {exit: yes}}");
    assert_contains(found, "'twin' cannot reach a way out");
    assert_null(strstr(found, "'hero'"));
}

TEST(pits_stray_items_and_doors_in_one_place_are_found)
{
    const char *found = findings_in(CASTLE "rooms:\n a: {doors: {north: [b, b], floor: pit}}\n"
                                           " b: {exit: yes, items: [apple 10 10]}\n pit:");
    assert_contains(found, "5:25: error: 'door' overlaps 'door' in room 'a'");
    assert_contains(found, "6:25: warning: 'apple' lies off the floor");
    assert_contains(found, "7:2: warning: a hero who falls into room 'pit' can never get out");
}

TEST(distances_count_doors_and_a_trapdoor_leads_one_way)
{
    static Graph graph;
    int16_t distances[MAX_GRAPH_ROOMS];
    graph_of(load_text(CASTLE "rooms: {a: {doors: {west: b}}, b: {doors: {floor: c}}, c: }"),
             &graph);
    graph_distances(&graph, 0, NULL, NULL, distances);
    assert_memory_equal(distances, ((int16_t[]){0, 1, 2}), 3 * sizeof(int16_t));
    graph_distances(&graph, 2, NULL, NULL, distances);
    assert_int_equal(distances[1], UNREACHED);
    assert_int_equal(graph.links[0].way, WAY_WEST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_ship_has_no_findings),
        cmocka_unit_test(a_door_needs_a_room_and_a_partner_behind_it),
        cmocka_unit_test(things_that_share_space_are_found),
        cmocka_unit_test(a_grid_that_is_typed_with_spaces_is_the_same_world),
        cmocka_unit_test(valves_must_suffice_in_the_worst_deal),
        cmocka_unit_test(a_key_must_be_on_the_near_side_for_every_throw_of_the_dice),
        cmocka_unit_test(every_hero_needs_a_way_out),
        cmocka_unit_test(pits_stray_items_and_doors_in_one_place_are_found),
        cmocka_unit_test(distances_count_doors_and_a_trapdoor_leads_one_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
