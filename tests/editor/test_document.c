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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(an_edit_goes_to_the_file_that_has_the_room_and_is_undone_and_redone),
        IN_SANDBOX(an_edit_that_would_not_load_is_refused_with_the_reason),
        IN_SANDBOX(another_programs_change_is_taken_in_and_not_overwritten),
        IN_SANDBOX(a_folder_that_stops_loading_shows_why_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
