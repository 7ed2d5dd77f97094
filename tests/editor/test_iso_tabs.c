/* The isometric Room and Map tabs, and what each gesture does to the maker's text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/desk.h"
#include "support/originals.h"
#include "support/program.h"

#define HEAD "flipscreen: 1\nrules: alien8\nbase: plain\nlegend: {b: block, c: crate} # Mine.\n"
#define BARE "      . . . . . . . .\n"
#define GRID(first, second)                                                                        \
    "    layers: |\n      " first "\n      " second "\n" BARE BARE BARE BARE BARE BARE
#define HALL(first, second) HEAD "rooms:\n  # The first.\n  hall:\n" GRID(first, second)
#define NONE ". . . . . . . ."

static char original[PATH_SIZE];

static Dot cell(float x, float y, float layer)
{
    return (Dot){628 + (x + y - 7) * 48, 420 + (x - y) * 24 - layer * 36};
}

TEST(things_are_painted_dragged_and_deleted_in_the_makers_own_signs)
{
    desk_open_text(HALL(NONE, NONE));
    desk_find("block");
    desk_drag(cell(1, 7, 0), cell(3, 7, 0));
    assert_edit_made(NONE, ". b b b . . . .");
    desk_keys("Escape");
    desk_drag(cell(3, 7, 1), cell(6, 7, 1));
    assert_edit_made("b b b . . .", "b b . . . b");
    desk_keys("Delete");
    assert_edit_made("b b . . . b", "b b . . . .");
    desk_keys("Ctrl+Z");
    assert_edit_made("b b . . . .", "b b . . . b");
}

TEST(a_click_on_top_stacks_and_a_half_cell_goes_in_the_list)
{
    desk_open_text(HALL(". b . . . . . .", NONE));
    desk_find("crate");
    desk_click_at(cell(1, 7, 1));
    assert_text_has("      . b . . . . . .   . c . . . . . .\n");
    desk_keys("H");
    desk_click_at(cell(3.5F, 2, 0));
    assert_text_has("    things:\n      - crate 3.5 2 0\n");
}

TEST(a_selection_is_turned_and_pasted)
{
    desk_open_text(
        HEAD
        "rooms:\n  hall:\n    things: [conveyor-north 1 1, block 5 5, block 6 5, block 7 5]\n");
    desk_keys("Tab");
    desk_keys("R");
    assert_edit_made("conveyor-north 1 1", "conveyor-east 1 1 0");
    desk_keys("Ctrl+C");
    desk_keys("Ctrl+V");
    desk_click_at(cell(1, 4, 0));
    assert_edit_made("block 7 5]", "block 7 5, conveyor-east 1 4 0]");
}

/* Read in the usual order, the crate that moves would now come after the other. */
TEST(things_keep_their_turns_when_one_passes_another)
{
    desk_open_text(HALL(". c . . . . . .", ". . . . c . . ."));
    desk_drag(cell(1, 7, 1), cell(1, 3, 1));
    assert_text_has("order: 130");
}

TEST(a_drag_wires_a_row_of_things_to_a_switch)
{
    desk_open_text(HEAD
                   "rooms:\n  hall:\n    things: [bridge 1 6, bridge 2 6, block 3 6, block 7 7]\n");
    desk_find("switch");
    desk_click_at(cell(5, 1, 0));
    desk_keys("W");
    desk_drag(cell(1, 6, 1), cell(3, 6, 1));
    assert_text_has("[{kind: bridge, at: 1 6 0, circuit: circuit-1}, {kind: bridge, at: 2 6 0, "
                    "circuit: circuit-1}, block 3 6, block 7 7, {kind: switch, at: 5 1 0, "
                    "circuit: circuit-1}]");
}

TEST(rooms_are_added_renamed_moved_and_deleted_with_all_that_names_them)
{
    desk_open_text(HEAD "start: hall\nmap: |\n  hall  den\nrooms:\n"
                        "  hall: {things: [{kind: teleporter, at: 1 1, to: den}]}\n"
                        "  den: {things: [{kind: teleporter, at: 1 1, to: hall}]}\n");
    desk_keys("2");
    desk_fill("Name", "big hall");
    assert_text_has("start: big-hall\nmap: |\n  big-hall  den\nrooms:\n  big-hall: {");
    assert_text_has("to: big-hall}");
    desk_keys("Shift+Up");
    assert_text_has("map: |\n  room-1    .\n  big-hall  den\n");
    desk_keys("Ctrl+Right");
    assert_text_has("map: |\n  .         room-1\n  big-hall  den\n");
    desk_keys("Down");
    desk_keys("Delete");
    assert_text_has("  big-hall  .\n");
    assert_text_has("things: [teleporter 1 1 0]");
}

TEST(an_edit_of_an_original_is_a_mod_without_its_rooms)
{
    char yaml[2 * PATH_SIZE];
    if (!*original)
        skip();
    (void)snprintf(yaml, sizeof yaml, "flipscreen: 1\nmod-of: %s\n", original);
    desk_open_text(yaml);
    desk_find("block");
    desk_click_at(cell(1, 1, 0));
    assert_non_null(document_next_undo(desk.editor->document));
    const Bytes mod = contents_of("w/world.yaml");
    const char *grid = strstr((char *)mod.data, "layers");
    assert_non_null(grid);
    assert_null(strchr(grid, '|'));
    assert_ptr_equal(strchr(grid, '#'), strrchr(grid, '#'));
    free(mod.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_DESK(things_are_painted_dragged_and_deleted_in_the_makers_own_signs),
        AT_DESK(a_click_on_top_stacks_and_a_half_cell_goes_in_the_list),
        AT_DESK(a_selection_is_turned_and_pasted),
        AT_DESK(things_keep_their_turns_when_one_passes_another),
        AT_DESK(a_drag_wires_a_row_of_things_to_a_switch),
        AT_DESK(rooms_are_added_renamed_moved_and_deleted_with_all_that_names_them),
        AT_DESK(an_edit_of_an_original_is_a_mod_without_its_rooms),
    };
    Copy *copy = find_original_file("alien8", original);
    if (!copy)
        original[0] = '\0';
    copy_free(copy);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
