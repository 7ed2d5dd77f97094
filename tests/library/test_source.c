#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library/library.h"
#include "library/source.h"
#include "original/copy_forms.h"
#include "original/toy_games.h"
#include "support/program.h"
#include "support/test.h"

Originals known_originals(void)
{
    return (Originals){TOY_ORIGINALS};
}

static Error error;

/* Frees the bytes. */
static void put(const char *path, Bytes bytes)
{
    put_file(path, bytes.data, bytes.size);
    free(bytes.data);
}

static Bytes tape_of(const char *title)
{
    const Toy toy = toy_named(title);
    return toy_tap(&toy);
}

/* Frees the members' bytes. */
static Bytes zip_of(const Member *members)
{
    const Bytes zip = zipped(members);
    for (; members->name; members++)
        free(members->bytes.data);
    return zip;
}

/* The names that its games were added under, each followed by a space. */
static const char *add_all(const char *path)
{
    static char names[8 * NAME_SIZE];
    size_t length = 0;
    Source all;
    assert_true(source_open_all(&all, path, &error));
    for (Source game; source_take_game(&all, &game); source_close(&game)) {
        char name[2 * NAME_SIZE];
        assert_true(source_add_to_library(&game, name, &error));
        length += (size_t)snprintf(names + length, sizeof names - length, "%s ", name);
    }
    return names;
}

static void assert_opens_as(const char *game, const Toy *toy)
{
    Source source;
    if (!source_open(&source, game, &error))
        fail_msg("%s", error.text);
    assert_true(toy_is_in(source.copy, toy));
    source_close(&source);
}

static void assert_opens(const char *game, const char *title)
{
    const Toy toy = toy_named(title);
    assert_opens_as(game, &toy);
}

static void assert_refused(const char *game, const char *words)
{
    Source source;
    assert_false(source_open(&source, game, &error));
    assert_error_says(&error, words);
}

TEST(a_copy_is_added_once_under_the_name_of_its_rules)
{
    put("My Tape.v2.TAP", tape_of("Top"));
    assert_string_equal(add_all("My Tape.v2.TAP"), "spin ");
    assert_string_equal(add_all("My Tape.v2.TAP"), " ");
    assert_opens("S-pin", "Top");
    static Library library;
    assert_true(library_list(&library, &error));
    assert_int_equal(library.count, 1);
    assert_string_equal(library.files[0], "spin.TAP");
}

TEST(a_modified_game_is_named_by_its_id)
{
    Toy modified = toy_named("Toy");
    modified.bytes[TOY_SIZE - 1] ^= 1;
    put("a.zip",
        zip_of((Member[]){{"a", tape_of("Toy")}, {"b", z80_48k(toy_image(&modified))}, {0}}));
    Source source;
    assert_true(source_open(&source, "a.zip#b", &error));
    char name[32];
    (void)snprintf(name, sizeof name, "toy-%08" PRIx64 " ", source.world->id >> 32);
    source_close(&source);
    assert_string_equal(add_all("a.zip#b"), name);
    assert_opens_as(name, &modified);
}

TEST(a_file_that_has_the_name_already_is_left_alone)
{
    assert_true(make_folder("data/flipscreen/games", &error));
    put_file("data/flipscreen/games/toy.TAP", "mine", 4);
    put("a.TAP", tape_of("Toy"));
    assert_opens(add_all("a.TAP"), "Toy");
    const Bytes kept = contents_of("data/flipscreen/games/toy.TAP");
    assert_string_equal(kept.data, "mine");
    free(kept.data);
}

TEST(each_game_of_a_compilation_becomes_a_library_file_that_can_be_renamed)
{
    put("all.tap", toy_compilation());
    assert_string_equal(add_all("all.tap"), "toy spin tilt ");
    assert_string_equal(add_all("all.tap"), "   ");
    assert_opens("toy", "Toy");
    assert_opens("spin", "Top");
    assert_int_equal(rename("data/flipscreen/games/tilt.z80", "data/flipscreen/games/mine"), 0);
    assert_opens("mine", "Tip Up");
}

TEST(a_game_on_a_compilation_is_picked_by_its_rules_or_its_title)
{
    put("all.tap", toy_compilation());
    assert_opens("all.tap#spin", "Top");
    assert_opens("./all.tap#Tip Up", "Tip Up");
    assert_opens("all.tap#tip-up", "Tip Up");
    assert_string_equal(add_all("all.tap#tilt"), "tilt ");
    put("data/flipscreen/games/all.tap", toy_compilation());
    assert_opens("all#toy", "Toy");
}

TEST(where_one_game_is_needed_the_choices_are_named)
{
    static const char CHOICES[] = "#toy for Toy, #spin for Top or #tilt for Tip Up";
    put("all.tap", toy_compilation());
    assert_refused("all.tap", CHOICES);
    assert_refused("all.tap#zap", CHOICES);
    assert_error_says(&error, "no file or game called \"zap\"");
    static Findings findings;
    assert_false(source_check("all.tap", NULL, &findings, &error));
    assert_error_says(&error, CHOICES);
    put("one.tap", tape_of("Toy"));
    assert_refused("one.tap#spin", "not Top");
}

TEST(a_file_in_a_zip_is_picked_by_its_path_or_its_name)
{
    put("a.zip", zip_of((Member[]){{"x/game.tap", tape_of("Toy")},
                                   {"y/game.tap", tape_of("Top")},
                                   {"y/No #3.tap", tape_of("Tip Up")},
                                   {"all", toy_compilation()},
                                   {0}}));
    assert_opens("a.zip#x/game.tap", "Toy");
    assert_opens("a.zip#Y/GAME.TAP", "Top");
    assert_opens("a.zip#No #3.tap", "Tip Up");
    assert_opens("a.zip#all#spin", "Top");
    assert_opens("a.zip#tilt", "Tip Up");
    assert_refused("a.zip#game.tap", "several of its files are called game.tap");
    assert_refused("a.zip#all", "a.zip#all: it holds several games");
}

TEST(a_file_whose_own_name_has_a_hash_sign_opens)
{
    put("a", toy_compilation());
    put("a#spin", tape_of("Toy"));
    put("b#1", toy_compilation());
    assert_opens("a#spin", "Toy");
    assert_opens("b#1#tilt", "Tip Up");
    assert_refused("c#1", "c#1: no such file");
}

/* Says in both of the zip's headers that the first file is packed by Shrink. */
static Bytes with_first_shrunk(Bytes zip)
{
    zip.data[8] = 1;
    ((uint8_t *)memmem(zip.data, zip.size, "PK\1\2", 4))[10] = 1;
    return zip;
}

/* Makes the first file's packed data begin with a kind of block that does not exist. */
static Bytes with_first_damaged(Bytes zip)
{
    zip.data[30 + zip.data[26] + zip.data[28]] = 0xFF;
    return zip;
}

TEST(a_file_in_a_zip_that_cannot_be_unpacked_counts_only_if_it_is_needed)
{
    Bytes (*const spoilers[])(Bytes) = {with_first_shrunk, with_first_damaged};
    const char *const causes[] = {"method that cannot be read", "damaged"};
    for (size_t i = 0; i < COUNT(spoilers); i++) {
        put("a.zip",
            spoilers[i](zip_of((Member[]){{"a.txt", tape_of("Top")}, {"b", tape_of("Toy")}, {0}})));
        assert_opens("a.zip", "Toy");
        assert_refused("a.zip#a.txt", causes[i]);
        put("a.zip",
            spoilers[i](zip_of((Member[]){{"a.txt", tape_of("Top")}, {"b", tape_of("Zap")}, {0}})));
        assert_refused("a.zip", "another game");
        put("a.zip",
            spoilers[i](zip_of((Member[]){{"a.tap", tape_of("Top")}, {"b", tape_of("Zap")}, {0}})));
        assert_refused("a.zip", causes[i]);
        put("a.zip", spoilers[i](zip_of((Member[]){{"world.yaml", tape_of("Top")}, {0}})));
        assert_refused("a.zip", causes[i]);
    }
}

TEST(without_a_home_a_missing_file_is_still_named)
{
    Source source;
    assert_int_equal(unsetenv("HOME") | unsetenv("XDG_DATA_HOME"), 0);
    assert_false(source_open(&source, "mistyped.tap", &error));
    assert_error_says(&error, "mistyped.tap: no such file");
    assert_error_says(&error, "set HOME");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_copy_is_added_once_under_the_name_of_its_rules,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(a_modified_game_is_named_by_its_id, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_file_that_has_the_name_already_is_left_alone,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(
            each_game_of_a_compilation_becomes_a_library_file_that_can_be_renamed, enter_sandbox,
            leave_sandbox),
        cmocka_unit_test_setup_teardown(a_game_on_a_compilation_is_picked_by_its_rules_or_its_title,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(where_one_game_is_needed_the_choices_are_named,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(a_file_in_a_zip_is_picked_by_its_path_or_its_name,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(a_file_whose_own_name_has_a_hash_sign_opens, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(
            a_file_in_a_zip_that_cannot_be_unpacked_counts_only_if_it_is_needed, enter_sandbox,
            leave_sandbox),
        cmocka_unit_test_setup_teardown(without_a_home_a_missing_file_is_still_named, enter_sandbox,
                                        leave_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
