#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "alien8/small_world.h"
#include "library/library.h"
#include "library/source.h"
#include "support/program.h"
#include "support/test.h"

static Error error;

/* Offers the small world as a copy of a game that was published with the id `id ^ change`. */
static const char *add_as_copy(uint64_t change, uint64_t *id)
{
    static char name[2 * NAME_SIZE];
    static Copy copy;
    World *world = small_world();
    put_world("My Tape.v2.TAP", world);
    const Original original = {.world_id = world->id ^ change};
    copy = (Copy){.original = &original, .world = world};
    const Source source = {.path = "My Tape.v2.TAP",
                           .file = contents_of("My Tape.v2.TAP"),
                           .copy = &copy,
                           .world = world};
    assert_true(source_add_to_library(&source, name, &error));
    copy.original = NULL;
    *id = world->id;
    free(source.file.data);
    free(world);
    return name;
}

static void assert_opens(const char *name, uint64_t id)
{
    Source source;
    assert_true(source_open(&source, name, &error));
    assert_int_equal(source.world->id, id);
    source_close(&source);
}

TEST(a_copy_is_added_once_under_the_name_of_its_rules)
{
    uint64_t id = 0;
    assert_string_equal(add_as_copy(0, &id), "alien8");
    assert_string_equal(add_as_copy(0, &id), "");
    assert_opens("Alien 8", id);
    static Library library;
    assert_true(library_list(&library, &error));
    assert_int_equal(library.count, 1);
    assert_string_equal(library.files[0], "alien8.TAP");
}

TEST(a_modified_game_is_named_by_its_id)
{
    uint64_t id = 0;
    const char *name = add_as_copy(1, &id);
    char expected[32];
    (void)snprintf(expected, sizeof expected, "alien8-%08" PRIx64, id >> 32);
    assert_string_equal(name, expected);
    assert_opens(name, id);
}

TEST(a_file_that_has_the_name_already_is_left_alone)
{
    assert_true(make_folder("data/flipscreen/games", &error));
    put_file("data/flipscreen/games/alien8.TAP", "mine", 4);
    uint64_t id = 0;
    const char *name = add_as_copy(0, &id);
    assert_opens(name, id);
    const Bytes kept = contents_of("data/flipscreen/games/alien8.TAP");
    assert_string_equal(kept.data, "mine");
    free(kept.data);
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
        cmocka_unit_test_setup_teardown(without_a_home_a_missing_file_is_still_named, enter_sandbox,
                                        leave_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
