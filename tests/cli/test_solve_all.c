/* `solve --all`, what plain `solve` says of the rest of a world, and `run` of the hero. */
#include <stdio.h>
#include <string.h>

#include "folder/writing.h"
#include "support/program.h"
#include "support/test.h"

static void write_world(const char *yaml)
{
    Error error;
    assert_true(make_folder("w", &error));
    put_file("w/world.yaml", yaml, strlen(yaml));
}

static const char *said(const char *words, int code)
{
    const Result *result = flipscreen(words);
    if (result->code != code)
        fail_msg("%s: %s%s", words, result->out, result->err);
    return result->out;
}

/* The three places get cubes, or one of them an extra life; and there are two starts. */
#define EIGHT_CASES                                                                                \
    SHIP "valves: cube\nstart: [a, b]\nmap: |\n a b c d\nrooms:\n"                                 \
         " a: {things: [valve 0 0, valve 0 7]}\n b: {things: [valve 0 0]}\n"                       \
         " c: {things: [cube-socket 0 7]}\n d: {things: [crate 3 0]}\n"

TEST(every_start_and_deal_is_tried_once_and_plain_solve_says_how_many_there_are)
{
    write_world(EIGHT_CASES);
    const char *out = said("solve w --all --json", 0);
    assert_contains(out, "\"cases\":8,\"tried\":8,\"won\":8,");
    assert_contains(out,
                    "\"not_won\":[],\"obstacles\":[],\"dead_ends\":[],\"rooms_skipped\":[\"d\"]");
    assert_contains(said("solve w", 0), "tried: 1 of 8 cases");
    assert_contains(said("solve w --json", 0), "\"tried\":1,\"cases\":8");
}

TEST(each_order_of_the_wanted_charms_is_a_case)
{
    write_world(BREW
                "wanted: [bell, key]\nmap: |\n a b\nrooms:\n a: {things: [bell 0 0, key 0 7]}\n"
                " b: {things: [cauldron 6 6, block 4 6]}\n");
    assert_contains(said("solve w --all", 0), "tried: 2\nwon: 2\n");
}

TEST(a_bad_deal_is_named_with_a_seed_that_gives_it)
{
    write_world(SHIP "valves: cube\nmap: |\n a b\nrooms:\n a: {things: [cube-socket 0 7]}\n"
                     " b: {things: [valve 0 0]}\n");
    const char *out = said("solve w --all", 1);
    assert_contains(out, "tried: 2\nwon: 1\n");
    assert_contains(out, "the extra-life dealt first to b");
    assert_contains(out, "obstacles:\n  w/world.yaml:7:1: error: too few valves");
    char words[64];
    (void)snprintf(words, sizeof words, "solve w %.*s", (int)strcspn(strstr(out, "--seed"), "("),
                   strstr(out, "--seed"));
    said(words, 1);
    said("solve w", 0);
}

/* The second hero cannot use the cupboard, behind which one game in two hides the key. */
#define TWO_HEROES                                                                                 \
    CASTLE "kinds: {twin: {behaviour: hero, picture: hero}}\n"                                     \
           "heroes: [{kind: hero, weapon: sword}, {kind: twin, weapon: sword}]\n"                  \
           "items: [{kind: red-key, rooms: [a, nook]}]\nrooms:\n"                                  \
           " a: {doors: {north: {to: z, kind: red-gate}, east: {to: nook, kind: cupboard}}}\n"     \
           " nook:\n z: {exit: yes}\n"

TEST(a_hero_who_cannot_win_with_one_hiding_place_is_named_with_it)
{
    write_world(TWO_HEROES);
    const char *out = said("solve w --all --json -o lost.replay", 1);
    assert_contains(out, "\"tried\":4,\"won\":3");
    assert_contains(out, "\"hero\":\"twin\",\"case\":\"the start in a, the red-key in nook\"");
    assert_contains(said("run w --replay lost.replay", 0), "outcome: playing");
    assert_contains(said("solve w --all --hero hero", 0), "tried: 2\nwon: 2\n");
    assert_refuses("solve w --all --hero nobody", "no hero 'nobody'");
    assert_refuses("solve w --all --seed 3", "--all chooses the starts itself");
}

TEST(a_lock_that_every_win_goes_round_is_a_skipped_puzzle)
{
    write_world(CASTLE "rooms:\n a: {doors: {north: {to: z, kind: red-gate}, east: z, west: b}}\n"
                       " b: {items: [red-key]}\n z: {exit: yes}\n");
    assert_contains(said("solve w --all", 0),
                    "rooms skipped:\n  b\npuzzles skipped:\n  room a: the red-gate\n");
}

TEST(a_castles_dead_end_is_listed_though_every_case_is_won)
{
    write_world(CASTLE "rooms:\n a: {doors: {floor: {to: b, at: [48, 79]}, east: k}}\n"
                       " k: {items: [red-key]}\n b: {doors: {north: {to: z, kind: red-gate}}}\n"
                       " z: {exit: yes}\n");
    assert_contains(said("solve w --all", 0), "dead ends:\n  a hero who falls into room 'b'");
}

/* `check` cannot know that he may come with empty hands, and the socket alone is too low a step. */
TEST(a_drop_that_takes_an_item_to_climb_is_a_dead_end_that_is_walked_into)
{
    write_world(SHIP "map: |\n a b c\nstart: b\nrooms:\n a: {things: [cube 0 0]}\n b:\n"
                     " c: {doors: [west 4], size: [3, 3], things: [cube-socket 2 2]}\n");
    assert_contains(said("check w", 0), "0 errors, 0 warnings");
    assert_contains(said("solve w --all", 0),
                    "dead ends:\n  room 'c': with --seed 0, no win is found once the hero goes "
                    "from 'b' to 'c'\n");
}

TEST(a_search_that_finds_no_win_names_the_obstacle)
{
    write_world(SHIP "map: |\n a b\nrooms:\n a: {things: [cube 0 0]}\n"
                     " b: {things: [spikes 0 3, spikes 0 4, cube-socket 7 7]}\n");
    assert_contains(said("solve w", 1), "obstacles:\n  w/world.yaml:8:15: error: 'spikes' kills");
}

TEST(run_gives_the_hero_in_a_makers_terms)
{
    write_world(EIGHT_CASES "lives: 3\n");
    assert_contains(said("run w --room d --carry cube --steps 0 --json", 0),
                    "\"room\":null,\"position\":null");
    assert_contains(said("run w --carry cube --steps 50 --json", 0),
                    "\"position\":[3.5,3.5,0],\"lives\":2,\"carried\":[\"cube\"]}");
    write_world(TWO_HEROES);
    assert_contains(said("run w --room nook --steps 50 --json", 0),
                    "\"room\":\"nook\",\"position\":[96,104],\"lives\":3,\"carried\":[]}");
}

TEST(run_gives_the_win_that_a_recording_goes_past_and_where_it_was)
{
    write_world(TWO_HEROES);
    said("solve w -o win.replay", 0);
    const char *out = said("run w --replay win.replay --steps 5000 --json", 0);
    assert_contains(out, "\"outcome\":\"won\"");
    assert_contains(out, "\"room\":\"z\"");
    assert_contains(out, "\"carried\":[\"red-key\"]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_start_and_deal_is_tried_once_and_plain_solve_says_how_many_there_are),
        cmocka_unit_test(each_order_of_the_wanted_charms_is_a_case),
        cmocka_unit_test(a_bad_deal_is_named_with_a_seed_that_gives_it),
        cmocka_unit_test(a_hero_who_cannot_win_with_one_hiding_place_is_named_with_it),
        cmocka_unit_test(a_lock_that_every_win_goes_round_is_a_skipped_puzzle),
        cmocka_unit_test(a_castles_dead_end_is_listed_though_every_case_is_won),
        cmocka_unit_test(a_drop_that_takes_an_item_to_climb_is_a_dead_end_that_is_walked_into),
        cmocka_unit_test(a_search_that_finds_no_win_names_the_obstacle),
        cmocka_unit_test(run_gives_the_hero_in_a_makers_terms),
        cmocka_unit_test(run_gives_the_win_that_a_recording_goes_past_and_where_it_was),
    };
    return cmocka_run_group_tests(tests, enter_sandbox, leave_sandbox);
}
