/* The Kinds and World tabs, and dropped pictures. */
#include <stdlib.h>

#include "editor/desk.h"
#include "support/program.h"

#define SHIP "flipscreen: 1\nrules: alien8\nbase: plain\nrooms: {hall: {}}\n"
#define ROCK "kinds:\n  rock: {picture: block} # Mine.\n"
#define CASTLE "flipscreen: 1\nrules: aticatac\nbase: plain\nrooms: {hall: {}}\n"

static void show_kind(const char *name)
{
    desk_click("Kinds");
    desk_find(name);
}

static void drag_handle(const char *label, float right, float down)
{
    const Box box = desk_target(label)->box;
    const Dot middle = {(float)(2 * box.x + box.width), (float)(2 * box.y + box.height)};
    desk_drag(middle, (Dot){middle.x + right, middle.y + down});
}

static void drop_barrel_as(const char *name)
{
    const Bytes picture = contents_of(in_source_tree("docs/pictures/barrel.png"));
    put_file(name, picture.data, picture.size);
    free(picture.data);
    desk_event((Event){EVENT_DROP, .text = name});
}

TEST(a_kinds_numbers_are_changed_and_its_box_is_dragged)
{
    desk_open_text(SHIP ROCK);
    show_kind("rock");
    desk_fill("Behaviour", "shuttle");
    assert_edit_made("block}", "block, behaviour: shuttle}");
    desk_fill("Speed", "300");
    assert_edit_made("shuttle}", "shuttle, speed: 300}");
    desk_fill("Behaviour", "hazard");
    assert_edit_made("shuttle, speed: 300", "hazard");
    drag_handle("Height handle", 0, -36);
    assert_edit_made("hazard}", "hazard, size: [16, 16, 18]}");
    desk_drag((Dot){500, 300}, (Dot){512, 300});
    assert_edit_made("18]}", "18], offset: [-18, -9]}");
}

TEST(a_kind_of_the_base_is_copied_under_a_new_name)
{
    desk_open_text(SHIP ROCK);
    show_kind("crate");
    desk_fill("Copy as", "tea chest");
    assert_edit_made("# Mine.\n", "# Mine.\n  tea-chest: {behaviour: pushable, picture: crate}\n");
    desk_click("Delete this kind");
    assert_edit_made("  tea-chest: {behaviour: pushable, picture: crate}\n", "");
}

TEST(a_castles_kind_gets_the_keys_that_its_new_behaviour_needs)
{
    desk_open_text(CASTLE "kinds:\n  bars: {picture: door, solid: yes, behaviour: door}\n");
    show_kind("bars");
    desk_fill("Behaviour", "locked-door");
    assert_edit_made("behaviour: door", "behaviour: locked-door, key: red-key");
    drag_handle("Reach handle", 30, 0);
    assert_text_has("reach: [22, ");
}

TEST(a_dropped_picture_becomes_a_kind_or_replaces_its_namesake)
{
    desk_open_text(SHIP ROCK);
    const uint64_t before = desk.editor->view->world->id;
    drop_barrel_as("block.PNG");
    assert_true(path_exists("w/block.png") && desk.editor->view->world->id != before);
    drop_barrel_as("oak barrel.png");
    assert_edit_made("# Mine.\n", "# Mine.\n  oak-barrel: {}\n");
    assert_true(desk_shows("oak-barrel") && desk_target("Height handle"));
    desk_keys("Ctrl+Z");
    desk_keys("Ctrl+Z");
    assert_true(!path_exists("w/block.png") && desk.editor->view->world->id == before);
}

TEST(what_is_no_picture_is_refused_with_the_reason)
{
    desk_open_text(SHIP);
    put_file("notes.png", "words", 5);
    desk_event((Event){EVENT_DROP, .text = "notes.png"});
    assert_true(desk_shows("PNG"));
    drop_barrel_as("_aside.png");
    assert_true(desk_shows("set aside"));
    assert_null(document_next_undo(desk.editor->document));
}

TEST(typed_words_stay_words_and_a_refusal_names_the_field)
{
    desk_open_text(SHIP);
    desk_click("World");
    desk_fill("Title", "No: #1 \"it's\"");
    assert_string_equal(world_about(desk.editor->view->world)->title, "No: #1 \"it's\"");
    desk_fill("Sockets to fill", "many");
    assert_true(desk_shows("\"Change Sockets to fill\" was not done"));
    desk_fill("Valves", "anvil");
    assert_true(desk_shows("cube") && !desk_shows("legs"));
    desk_wait(30);
    desk_click("Check");
    assert_true(desk_shows("world.yaml"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_DESK(a_kinds_numbers_are_changed_and_its_box_is_dragged),
        AT_DESK(a_kind_of_the_base_is_copied_under_a_new_name),
        AT_DESK(a_castles_kind_gets_the_keys_that_its_new_behaviour_needs),
        AT_DESK(a_dropped_picture_becomes_a_kind_or_replaces_its_namesake),
        AT_DESK(what_is_no_picture_is_refused_with_the_reason),
        AT_DESK(typed_words_stay_words_and_a_refusal_names_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
