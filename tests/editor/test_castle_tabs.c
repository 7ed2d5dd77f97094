/* A castle's Room, Map and Outline tabs, and what each gesture does to the maker's text. */
#include "editor/desk.h"
#include "support/program.h"

#define HEAD "flipscreen: 1\nrules: aticatac\nbase: plain\n"
#define ROOMS                                                                                      \
    "rooms:\n  hall: # The first.\n    doors: {north: den}\n    furniture: [table 48 79]\n"        \
    "    items: [apple 120 130]\n  den:\n    items: [{kind: red-key, rooms: [den, hall]}]\n"
#define BOX                                                                                        \
    "shape: box\nshapes:\n  box:\n    floor: [112, 112]\n"                                         \
    "    vertices: [[30, 30], [161, 30], [161, 161], [30, 161]]\n"                                 \
    "    edges: [[0, 1, 3], [2, 1, 3]]\n"

static Dot in_room(float x, float y)
{
    return (Dot){628 + (x - 96) * 3, 365 + (y - 96) * 3};
}

/* That tab has no palette. */
static Dot in_outline(float x, float y)
{
    return (Dot){in_room(x, y).x - 120 + 1, in_room(x, y).y + 1};
}

TEST(a_door_keeps_to_its_wall_and_the_rest_is_dragged_about_the_floor)
{
    desk_open_text(HEAD ROOMS);
    desk_drag(in_room(96, 20), in_room(128, 60));
    assert_edit_made("north: den", "north: {to: den, along: 32}");
    desk_drag(in_room(56, 72), in_room(72, 96));
    assert_edit_made("table 48 79", "table 64 103");
    desk_drag(in_room(128, 124), in_room(138, 104));
    assert_edit_made("apple 120 130", "apple 130 110");
    desk_keys("Delete");
    assert_edit_made("    items: [apple 130 110]\n", "");
}

TEST(a_door_in_its_short_form_shows_where_it_leads_and_is_led_elsewhere)
{
    desk_open_text(HEAD ROOMS "  scullery: {}\n");
    desk_click_at(in_room(96, 20));
    desk_click("Leads to");
    assert_string_equal(desk.editor->ui.entry.text, "den");
    desk_keys("Escape");
    desk_fill("Leads to", "scullery");
    assert_edit_made("north: den", "north: {to: scullery}");
}

TEST(a_room_is_renamed_and_deleted_with_all_that_names_it)
{
    desk_open_text(HEAD ROOMS);
    desk_keys("2");
    desk_click("den");
    desk_fill("Name", "lair");
    assert_text_has("doors: {north: lair}");
    assert_text_has("  lair:\n    items: [{kind: red-key, rooms: [lair, hall]}]");
    desk_keys("Delete");
    assert_int_equal(world_room_count(desk.editor->view->world), 1);
    assert_text_has("  hall: # The first.\n    furniture: [table 48 79]\n");
}

TEST(an_outline_is_drawn_with_its_mirror_image)
{
    desk_open_text(HEAD BOX ROOMS);
    desk_keys("4");
    desk_drag(in_outline(30, 30), in_outline(40, 36));
    assert_edit_made("[30, 30]", "[40, 36]");
    desk_keys("Ctrl+Z");
    assert_edit_made("[40, 36]", "[30, 30]");
    desk_click("Left and right");
    desk_click_at(in_outline(4, 4));
    assert_text_has(
        "[30, 161], [4, 4], [187, 4]]\n    edges: [[0, 1, 3], [2, 1, 3], [0, 4], [1, 5]]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_DESK(a_door_keeps_to_its_wall_and_the_rest_is_dragged_about_the_floor),
        AT_DESK(a_door_in_its_short_form_shows_where_it_leads_and_is_led_elsewhere),
        AT_DESK(a_room_is_renamed_and_deleted_with_all_that_names_it),
        AT_DESK(an_outline_is_drawn_with_its_mirror_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
