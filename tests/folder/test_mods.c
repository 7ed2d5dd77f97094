/* A mod written by hand is the same world as its game would be with the changes written in. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/names.h"
#include "folder/writing.h"
#include "support/test.h"

#define MOD "flipscreen: 1\nmod-of: game\n"

#define DECKS(map, hall, more)                                                                     \
    SHIP "legend: {c: crate}\nmap: |\n  " map "\nrooms:\n  hall:\n    colour: red\n" hall more
#define LAYERS(row) "    layers: |\n      ....  ....\n      " row "\n"
#define SMALL_SHIP DECKS("hall store", LAYERS(".c..  ...."), "  store: {colour: green}\n")

#define ROOMS(hall, more) CASTLE "rooms:\n  hall: {" hall "}\n" more "  roof: {exit: yes}\n"
#define HALL "doors: {north: roof, east: {to: den, along: 8}}"
#define FURNITURE(list) ", furniture: [" list "]"
#define DEN "  den: {colour: red, items: apple 80 80}\n"
#define SMALL_CASTLE ROOMS(HALL FURNITURE("table 48 80, portrait west"), DEN)

static FileSet game, mod;

static const FileSet *mod_of(const char *game_yaml, const char *changes)
{
    char text[1024];
    (void)snprintf(text, sizeof text, MOD "%s", changes);
    file_set_free(&game);
    file_set_free(&mod);
    add_text(&game, WORLD_YAML, game_yaml);
    add_text(&mod, WORLD_YAML, text);
    mod.game = &game;
    return &mod;
}

static void assert_makes(const char *game_yaml, const char *changes, const char *expected)
{
    const uint64_t id = load_text(expected)->id;
    if (load_files(mod_of(game_yaml, changes))->id != id)
        fail_msg("%s does not make\n%s", changes, expected);
}

TEST(an_empty_mod_is_its_game)
{
    assert_makes(SMALL_SHIP, "", SMALL_SHIP);
    assert_makes(SMALL_CASTLE, "rules: aticatac\nrooms:\n# hall: remove\n", SMALL_CASTLE);
}

TEST(a_key_is_changed_added_or_removed_and_the_rest_stay)
{
    assert_makes(SMALL_SHIP "lives: 3\n", "Lives: 9\ntitle: \"remove\"",
                 SMALL_SHIP "lives: 9\ntitle: remove");
    assert_makes(SMALL_SHIP, "rooms: {STORE: {colour: remove, size: [4, 4]}}",
                 DECKS("hall store", LAYERS(".c..  ...."), "  store: {size: [4, 4]}\n"));
    assert_makes(SMALL_CASTLE, "rooms: {den: {replace: yes, shape: wide}}",
                 ROOMS(HALL FURNITURE("table 48 80, portrait west"), "  den: {shape: wide}\n"));
}

TEST(a_short_form_keeps_its_meaning_when_a_key_is_added)
{
    assert_makes(SMALL_SHIP "kinds: {crate: hazard}", "kinds: {crate: {colour: red}}",
                 SMALL_SHIP "kinds: {crate: {behaviour: hazard, colour: red}}");
    assert_makes(SMALL_CASTLE, "rooms: {hall: {doors: {north: {along: 16}}}}",
                 ROOMS("doors: {north: {to: roof, along: 16}, east: {to: den, along: 8}}" FURNITURE(
                           "table 48 80, portrait west"),
                       DEN));
}

TEST(parts_of_lists_and_grids_are_changed_by_their_numbers)
{
    assert_makes(
        SMALL_CASTLE,
        "rooms:\n  hall: {furniture: {1: remove, before-2: rug 80 80, add: [table 96 80]}}\n"
        "  den: {items: {add: gem}}",
        ROOMS(HALL FURNITURE("rug 80 80, portrait west, table 96 80"),
              "  den: {colour: red, items: [apple 80 80, gem]}\n"));
    assert_makes(
        SMALL_SHIP, "map: {1: {add: attic}}\nrooms: {attic: {}, hall: {layers: {2: {2: {2: c}}}}}",
        DECKS("hall store attic", LAYERS(".c..  .c.."), "  store: {colour: green}\n  attic: {}"));
}

TEST(an_entry_may_start_as_a_copy_and_be_put_before_another)
{
    assert_makes(SMALL_CASTLE,
                 "rooms: {nook: {copy-of: den, colour: blue}, place-before: {nook: roof}}",
                 ROOMS(HALL FURNITURE("table 48 80, portrait west"),
                       DEN "  nook: {colour: blue, items: apple 80 80}\n"));
}

TEST(a_copy_of_a_kind_shows_the_same_picture)
{
    assert_makes(SMALL_SHIP "kinds: {crate: hazard}", "kinds: {box: {copy-of: crate}}",
                 SMALL_SHIP "kinds: {crate: hazard, box: {behaviour: hazard, picture: crate}}");
}

TEST(a_room_that_is_removed_leaves_the_map_and_takes_its_doors)
{
    assert_makes(SMALL_SHIP "room-titles: {store: Stores}", "rooms: {store: remove}",
                 DECKS("hall .", LAYERS(".c..  ...."), ""));
    assert_makes(
        DECKS("hall store\n  pit .", "    doors: [east 2, south]\n", "  store: {}\n  pit: {}"),
        "rooms: {store: remove}", DECKS("hall .\n  pit .", "    doors: [south]\n", "  pit: {}"));
    assert_makes(SMALL_CASTLE, "rooms: {den: remove}",
                 ROOMS("doors: {north: roof}" FURNITURE("table 48 80, portrait west"), ""));
}

TEST(a_mistake_is_placed_in_the_mod_or_in_its_game)
{
    static const char *const CASES[][2] = {
        {"rooms: {stor: remove}",
         "world.yaml:3:9: error: the game has no 'stor' here; did you mean 'store'?"},
        {"rooms: {hall: {colour: pink}}", "world.yaml:3:24: error: "},
        {"map: {3: hall}", "world.yaml:3:7: error: the game has 1 line here"},
        {"map: {1: [a]}", "world.yaml:3:10: error: expected a line here"},
        {"map: {1: {2: stoor}}", "world.yaml:3 (as changed):1:6: error: unknown room 'stoor'"},
        {"kinds: {crate: remove}", "(game)/world.yaml:4:13: error: unknown kind 'crate'"},
        {"pictures: {crat: remove}", "world.yaml:3:12: error: unknown picture 'crat'"},
        {"rules: aticatac", "world.yaml:3:8: error: a mod has its game's rules, which are alien8"},
        {"base: plain", "world.yaml:3:1: error: a mod has its game's base"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_contains(findings_in_files(mod_of(SMALL_SHIP, CASES[i][0])), CASES[i][1]);
}

TEST(a_picture_may_be_a_copy_of_another)
{
    const World *world = load_files(mod_of(SMALL_SHIP, "pictures: {crate: {copy-of: block}}"));
    const Gallery *gallery = world->rules->gallery(world->data);
    const Names names = NAMES_IN("picture", gallery->pictures, MAX_PICTURES);
    const Picture *crate = &gallery->pictures[find_name(names, "crate")];
    const Picture *block = &gallery->pictures[find_name(names, "block")];
    assert_memory_equal(gallery_bits(gallery, crate), gallery_bits(gallery, block),
                        (size_t)block->columns * block->height);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_mod_is_its_game),
        cmocka_unit_test(a_key_is_changed_added_or_removed_and_the_rest_stay),
        cmocka_unit_test(a_short_form_keeps_its_meaning_when_a_key_is_added),
        cmocka_unit_test(parts_of_lists_and_grids_are_changed_by_their_numbers),
        cmocka_unit_test(an_entry_may_start_as_a_copy_and_be_put_before_another),
        cmocka_unit_test(a_copy_of_a_kind_shows_the_same_picture),
        cmocka_unit_test(a_room_that_is_removed_leaves_the_map_and_takes_its_doors),
        cmocka_unit_test(a_mistake_is_placed_in_the_mod_or_in_its_game),
        cmocka_unit_test(a_picture_may_be_a_copy_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
