/* What the solver and the check say, as the editor shows it. */
#include <stdlib.h>
#include <string.h>

#include "editor/desk.h"
#include "folder/writing.h"
#include "support/program.h"

#define ROW "map: |\n  a b c\nrooms:\n"
#define SHIP_WITH(things)                                                                          \
    SHIP "valves: [cube]\nstart: b\n" ROW "  a: {things: [cube 1 1 0]}\n"                          \
         "  b:\n    things: [" things "]\n  c: {things: [cube-socket 4 4 0]}\n"

#define BARS(row) "block 4 " row " 1, block 4 " row " 3, block 4 " row " 5, "

enum { SECOND = 60 };

static void open_world(const char *yaml)
{
    Error error;
    assert_true(write_file_and_folders("w/world.yaml", yaml, strlen(yaml), &error));
    desk_open("w");
}

static void edit_things(const char *room, const char *const *things)
{
    Error error;
    for (; *things; things++)
        document_append(desk.editor->document, YAML_PATH("rooms", room, "things"), *things);
    assert_true(document_commit(desk.editor->document, "Furnish", false, &error));
    desk_wait(1);
}

static Box target_with(const char *words)
{
    size_t i = 0;
    while (i < desk.frame->target_count && !strstr(desk.frame->targets[i].label, words))
        i++;
    if (i == desk.frame->target_count)
        fail_msg("no target says \"%s\"", words);
    return desk.frame->targets[i].box;
}

static void point_at(Box box, int32_t dots_below)
{
    const int32_t scale = desk.frame->surface.scale;
    desk_move((2 * box.x + box.width) * scale / 2,
              (2 * box.y + box.height) * scale / 2 + dots_below * scale);
}

static void click(void)
{
    desk_button(true);
    desk_button(false);
}

static bool is_repainting(void)
{
    editor_run(desk.editor, TSTATES_PER_SECOND / SECOND);
    return editor_paint(desk.editor, desk.display);
}

TEST(an_edit_drops_the_verdict_and_the_next_one_is_of_the_edited_room)
{
    open_world(SHIP_WITH("block 1 1 0"));
    assert_true(desk_shows("0 of 2 reached..."));
    desk_wait(SECOND);
    assert_non_null(desk_target("2 of 2 reached"));
    assert_non_null(desk_target("east door: reached"));

    edit_things("b", YAML_PATH("block 7 3 0", "block 7 3 1", "block 7 3 2", "block 7 4 0",
                               "block 7 4 1", "block 7 4 2"));
    assert_non_null(desk_target("east door: looking for a way"));
    desk_wait(SECOND);
    assert_non_null(desk_target("1 of 2 reached"));
    target_with("east door: no way found");

    desk_keys("Ctrl+Z");
    desk_wait(1);
    desk_wait(SECOND);
    assert_non_null(desk_target("2 of 2 reached"));
    desk_close();
}

TEST(another_way_in_or_another_room_gets_its_own_verdict)
{
    open_world(SHIP_WITH(BARS("0") BARS("1") BARS("2") BARS("3") BARS("4") BARS("5") BARS("6")
                             BARS("7") "block 1 1 0"));
    desk_wait(SECOND);
    target_with("west door: reached");
    target_with("east door: no way found");
    strcpy(desk.editor->from, "east");
    desk_move(0, 0);
    desk_wait(SECOND);
    target_with("west door: no way found");
    target_with("east door: reached");
    desk_keys("]");
    desk_wait(SECOND);
    assert_non_null(desk_target("socket: reached if he brings cube"));
    desk_close();
}

TEST(a_ghost_goes_once_to_the_mark_that_is_clicked_or_pointed_at_or_next)
{
    open_world(SHIP_WITH("block 1 1 0"));
    desk_wait(SECOND);
    assert_false(is_repainting());
    desk_keys("G");
    assert_true(desk_shows("west door: reached."));
    desk_click("Ghost");
    assert_true(desk_shows("east door: reached."));
    point_at(target_with("east door"), 0);
    desk_keys("G");
    assert_true(desk_shows("east door: reached."));

    const Surface *surface = &desk.frame->surface;
    const size_t size = surface->stride * (size_t)surface->height * sizeof *surface->pixels;
    uint32_t *before = test_malloc(size);
    memcpy(before, surface->pixels, size);
    desk_wait(2 * (size_t)SECOND);
    assert_int_not_equal(memcmp(before, surface->pixels, size), 0);
    test_free(before);
    desk_wait(20 * (size_t)SECOND);
    assert_false(is_repainting());

    desk_click("west door: reached");
    assert_true(is_repainting());
    edit_things("b", YAML_PATH("block 2 1 0"));
    desk_wait(5 * (size_t)SECOND);
    assert_false(is_repainting());
    desk_close();
}

TEST(a_mark_lets_a_click_through_while_a_kind_is_being_placed)
{
    open_world(SHIP_WITH("cube 3 3 0"));
    desk_wait(SECOND);
    desk_click("cube: reached");
    assert_null(document_next_undo(desk.editor->document));
    desk_click("cube");
    desk_click("cube: reached");
    assert_non_null(document_next_undo(desk.editor->document));
    desk_close();
}

/* A right click on the thing below the mark deletes it, and so ends the finding. */
static void assert_mark_is_on_its_thing(const char *words)
{
    desk_wait(SECOND);
    const Box mark = target_with(words);
    point_at(mark, 0);
    assert_true(desk_shows(words));
    point_at(mark, mark.height + 2);
    desk_event((Event){.type = EVENT_RIGHT_CLICK});
    assert_non_null(document_next_undo(desk.editor->document));
    desk_wait(SECOND);
    desk_click("Check");
    assert_false(desk_shows(words));
    desk_close();
}

TEST(a_finding_is_marked_on_the_fixed_thing_that_it_concerns)
{
    open_world(SHIP_WITH("block 0 0 0, block 2 2 0, crate 2 2 0, block 1 6 0"));
    assert_mark_is_on_its_thing("overlaps");
}

TEST(a_finding_is_marked_on_the_loose_thing_that_it_concerns)
{
    open_world(SHIP_WITH("cube 1 1 0, cube 1 6 0, cube 6 1 0"));
    assert_mark_is_on_its_thing("shows only 2");
}

TEST(a_finding_about_one_door_is_marked_on_that_door)
{
    open_world(SHIP "valves: [cube]\nstart: b\nmap: |\n  a b\nrooms:\n"
                    "  a: {things: [cube 1 1 0, cube-socket 4 4 0]}\n  b: {doors: [west, east]}\n");
    assert_mark_is_on_its_thing("the east door of 'b' leads nowhere");
}

TEST(a_finding_is_marked_on_a_castles_thing)
{
    open_world(CASTLE "start: hall\nrooms:\n  porch: {shape: square, exit: yes}\n"
                      "  hall: {shape: square, doors: {north: porch}, items: [gem 100 100, apple "
                      "8 100]}\n");
    assert_mark_is_on_its_thing("'apple'");
}

TEST(the_list_has_the_findings_of_every_room_and_a_click_goes_there)
{
    open_world(SHIP_WITH("block 1 1 0"));
    desk_wait(SECOND);
    assert_non_null(desk_target("0 errors and 0 warnings"));
    edit_things("c", YAML_PATH("block 6 6 0", "crate 6 6 0"));
    desk_wait(SECOND);
    desk_click("0 errors and 1 warning");
    assert_true(desk_shows("overlaps"));
    point_at(target_with("Warning in c"), 0);
    click();
    assert_string_equal(desk.editor->room_name, "c");
    target_with("overlaps");
    desk_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(an_edit_drops_the_verdict_and_the_next_one_is_of_the_edited_room),
        IN_SANDBOX(another_way_in_or_another_room_gets_its_own_verdict),
        IN_SANDBOX(a_ghost_goes_once_to_the_mark_that_is_clicked_or_pointed_at_or_next),
        IN_SANDBOX(a_mark_lets_a_click_through_while_a_kind_is_being_placed),
        IN_SANDBOX(a_finding_is_marked_on_the_fixed_thing_that_it_concerns),
        IN_SANDBOX(a_finding_is_marked_on_the_loose_thing_that_it_concerns),
        IN_SANDBOX(a_finding_about_one_door_is_marked_on_that_door),
        IN_SANDBOX(a_finding_is_marked_on_a_castles_thing),
        IN_SANDBOX(the_list_has_the_findings_of_every_room_and_a_click_goes_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
