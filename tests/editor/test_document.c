#include <stdlib.h>
#include <string.h>

#include "editor/desk.h"
#include "folder/writing.h"
#include "support/program.h"

#define HALL "rooms:\n  hall: # the first\n    colour: red\n"

static Document *document;
static Error error;

static void write_text_to(const char *path, const char *text)
{
    assert_true(write_file_and_folders(path, text, strlen(text), &error));
}

static void assert_holds(const char *path, const char *text)
{
    Bytes bytes;
    assert_true(read_file(path, MIB, &bytes, &error));
    assert_string_equal((char *)bytes.data, text);
    free(bytes.data);
}

static void open_ship(void)
{
    write_text_to("ship/world.yaml", SHIP);
    write_text_to("ship/rooms.yaml", HALL);
    document = document_open("ship", &error);
    assert_non_null(document);
}

TEST(an_edit_goes_to_the_file_that_has_the_room_and_is_undone_and_redone)
{
    open_ship();
    document_append(document, YAML_PATH("rooms", "hall", "things"), "crate 1 2 0");
    document_set(document, YAML_PATH("title"), "Mine");
    assert_true(document_commit(document, "Furnish", false, &error));
    assert_string_equal(world_about(document_view(document)->world)->title, "Mine");
    assert_holds("ship/rooms.yaml", HALL "    things:\n      - crate 1 2 0\n");
    assert_true(document_undo(document, &error));
    assert_holds("ship/rooms.yaml", HALL);
    assert_holds("ship/world.yaml", SHIP);
    assert_true(document_redo(document, &error));
    assert_holds("ship/world.yaml", SHIP "title: Mine\n");
    assert_true(document_close(document, &error));
}

TEST(an_edit_that_would_not_load_is_refused_with_the_reason)
{
    open_ship();
    document_append(document, YAML_PATH("rooms", "hall", "things"), "crat 1 2 0");
    assert_false(document_commit(document, "Furnish", false, &error));
    assert_non_null(strstr(error.text, "did you mean 'crate'"));
    assert_null(document_next_undo(document));
    assert_holds("ship/rooms.yaml", HALL);
    assert_true(document_close(document, &error));
}

TEST(another_programs_change_is_taken_in_and_not_overwritten)
{
    open_ship();
    write_text_to("ship/rooms.yaml", HALL "    size: [4, 4]\n");
    document_set(document, YAML_PATH("rooms", "hall", "colour"), "blue");
    assert_false(document_commit(document, "Paint", false, &error));
    assert_true(document_follow(document, 0, &error));
    document_set(document, YAML_PATH("rooms", "hall", "colour"), "blue");
    assert_true(document_commit(document, "Paint", false, &error));
    assert_holds("ship/rooms.yaml",
                 "rooms:\n  hall: # the first\n    colour: blue\n    size: [4, 4]\n");
    assert_true(document_close(document, &error));
}

TEST(a_folder_that_stops_loading_shows_why_until_it_is_mended)
{
    write_text_to("ship/world.yaml", SHIP HALL);
    desk_open("ship");
    desk_click("Play");
    assert_string_equal(editor_take_request(desk.editor).start.room, "hall");
    write_text_to("ship/world.yaml", SHIP HALL "    size: huge\n");
    desk_wait(30);
    assert_true(desk_shows("world.yaml:7"));
    assert_null(desk_target("Play"));
    desk_keys("Ctrl+Z");
    assert_non_null(desk_target("Play"));
    desk_close();
}

static void commit(void)
{
    if (!document_commit(document, "Edit", false, &error))
        fail_msg("%s", error.text);
}

TEST(a_kind_of_the_base_is_copied_to_be_changed_and_a_short_form_is_lengthened)
{
    write_text_to("ship/world.yaml", SHIP HALL "kinds:\n  block: scenery # mine\n");
    document = document_open("ship", &error);
    document_set(document, YAML_PATH("kinds", "block", "colour"), "red");
    document_set(document, YAML_PATH("kinds", "crate", "colour"), "blue");
    commit();
    assert_string_equal(document_text(document, YAML_PATH("kinds", "crate", "behaviour")),
                        "pushable");
    const Bytes text = contents_of("ship/world.yaml");
    assert_non_null(
        strstr((char *)text.data, "  block: {behaviour: scenery, colour: red} # mine\n  crate: {"));
    free(text.data);
    document_remove(document, YAML_PATH("kinds", "spikes"));
    assert_false(document_commit(document, "Edit", false, &error));
    assert_true(document_close(document, &error));
}

TEST(a_mod_gets_only_the_differences_and_keeps_its_comments)
{
#define MOD "flipscreen: 1\nmod-of: ship # mine\n"
    write_text_to("ship/world.yaml",
                  SHIP "legend: {b: block}\n" HALL
                       "    things: [crate 1 1 0, crate 2 2 0, crate 3 3 0, crate 4 4 0]\n"
                       "    layers: |\n      b.......\n      ........\n      ........\n      "
                       "........\n      ........\n      ........\n");
    write_text_to("mod/world.yaml", MOD);
    document = document_open("mod", &error);
    assert_non_null(document);
    document_set(document, YAML_PATH("rooms", "hall", "things", "1"), "block 2 2 0");
    document_append(document, YAML_PATH("rooms", "hall", "things"), "crate 5 5 0");
    document_set(document, YAML_PATH("rooms", "hall", "layers"),
                 "b.......\n........\n.......b\n........\n........\n........\n");
    commit();
    assert_string_equal(document_text(document, YAML_PATH("rooms", "hall", "things", "4")),
                        "crate 5 5 0");
    assert_int_equal(document_text(document, YAML_PATH("rooms", "hall", "layers"))[25], 'b');
    Bytes text = contents_of("mod/world.yaml");
    assert_memory_equal(text.data, MOD, strlen(MOD));
    assert_null(strstr((char *)text.data, "crate 1 1 0"));
    assert_null(strstr((char *)text.data, "b......."));
    free(text.data);
    document_remove(document, YAML_PATH("rooms", "hall", "colour"));
    document_rename(document, YAML_PATH("rooms", "hall"), "lobby");
    commit();
    assert_string_equal(world_room_name(document_view(document)->world, 0), "lobby");
    assert_null(document_node(document, YAML_PATH("rooms", "lobby", "colour")));
    assert_string_equal(document_text(document, YAML_PATH("rooms", "lobby", "things", "1")),
                        "block 2 2 0");
    while (document_next_undo(document))
        assert_true(document_undo(document, &error));
    assert_holds("mod/world.yaml", MOD);
    assert_true(document_close(document, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(an_edit_goes_to_the_file_that_has_the_room_and_is_undone_and_redone),
        IN_SANDBOX(an_edit_that_would_not_load_is_refused_with_the_reason),
        IN_SANDBOX(another_programs_change_is_taken_in_and_not_overwritten),
        IN_SANDBOX(a_kind_of_the_base_is_copied_to_be_changed_and_a_short_form_is_lengthened),
        IN_SANDBOX(a_mod_gets_only_the_differences_and_keeps_its_comments),
        IN_SANDBOX(a_folder_that_stops_loading_shows_why_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
