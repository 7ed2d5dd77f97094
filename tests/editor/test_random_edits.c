/* A seeded monkey at the mouse and the keys, on every world in the tree. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/desk.h"
#include "folder/load.h"
#include "support/program.h"

enum { EDITS = 40, MOST_GESTURES = 60 * EDITS };

static uint64_t luck;

static int32_t below_number(size_t limit)
{
    luck = scramble(luck + 1);
    return (int32_t)(luck % limit);
}

#define ANY_OF(list) ((list)[below_number(COUNT(list))])

static void move_in_picture(void)
{
    desk_move(desk.display.width * (24 + below_number(46)) / 100,
              desk.display.height * (20 + below_number(65)) / 100);
}

static void click_any_target(void)
{
    char label[TARGET_LABEL_SIZE];
    memcpy(label, desk.frame->targets[below_number(desk.frame->target_count)].label, sizeof label);
    if (strcmp(label, "Undo") != 0 && strcmp(label, "Redo") != 0)
        desk_click(label);
}

static void type_anything(void)
{
    static const char *const TEXTS[] = {
        "", "2", "50", "a", "new name", "it's: #1, \"yes\"", "é", "no", "- [x]", "1 2 1", "{jump}"};
    if (desk.editor->ui.entry.option_count)
        for (int32_t i = below_number(12); i; i--)
            desk_keys("Down");
    else
        desk_event((Event){EVENT_TEXT, .text = ANY_OF(TEXTS)});
    desk_keys("Return");
}

static void make_any_gesture(void)
{
    static const char *const KEYS[] = {
        "1",      "1",      "1",      "2",      "3",          "4",        "5",         "]",
        "[",      "Escape", "Escape", "Tab",    "Tab",        "R",        "M",         "H",
        "W",      "I",      "Delete", "Left",   "Up",         "Right",    "Down",      "Return",
        "PageUp", "Ctrl+C", "Ctrl+V", "Ctrl+D", "Shift+Left", "Shift+Up", "Ctrl+Down", "PageDown"};
    const int32_t choice = below_number(10);
    if (editor_is_typing(desk.editor)) {
        type_anything();
    } else if (choice < 3) {
        desk_keys(ANY_OF(KEYS));
    } else if (choice < 6) {
        click_any_target();
    } else {
        move_in_picture();
        if (choice == 6) {
            desk_event((Event){.type = EVENT_RIGHT_CLICK});
            return;
        }
        desk_button(true);
        if (choice == 7)
            move_in_picture();
        desk_button(false);
    }
}

static FileSet files_on_disk(void)
{
    FileSet files = {0};
    Error error;
    assert_true(file_set_read_folder(&files, "world", &error));
    return files;
}

static void assert_disk_has(const FileSet *files)
{
    FileSet found = files_on_disk();
    assert_int_equal(found.count, files->count);
    for (size_t i = 0; i < found.count; i++) {
        assert_string_equal(found.list[i].name, files->list[i].name);
        assert_int_equal(found.list[i].size, files->list[i].size);
        assert_int_equal(memcmp(found.list[i].data, files->list[i].data, found.list[i].size), 0);
    }
    file_set_free(&found);
}

static bool means_the_same(const Node *a, const Node *b)
{
    if (!a || !b)
        return a == b;
    if (a->type != b->type || strcmp(a->text, b->text) != 0 || !means_the_same(a->key, b->key))
        return false;
    for (a = a->first, b = b->first; a && b && means_the_same(a, b);) {
        a = a->next;
        b = b->next;
    }
    return !a && !b;
}

/* Whatever entry still means what it did is written as it was, with the comments in it. */
static void assert_untouched(const Node *old, const Node *new, const WorldFile *const files[2])
{
    for (const Node *was = old->type == NODE_MAP ? old->first : NULL; was; was = was->next) {
        const Node *now = entry_of(new, was->key->text);
        if (!now)
            continue;
        if (!means_the_same(was, now)) {
            assert_untouched(was, now, files);
            continue;
        }
        const int length = (int)(was->span.end - was->key->span.start);
        const char *before = (const char *)files[0]->data + was->key->span.start;
        const char *after = (const char *)files[1]->data + now->key->span.start;
        if (was->span.end && (now->span.end - now->key->span.start != (size_t)length ||
                              memcmp(before, after, (size_t)length) != 0))
            fail_msg("%s rewrote\n%.*s\nas\n%.*s", document_next_undo(desk.editor->document),
                     length, before, (int)(now->span.end - now->key->span.start), after);
    }
}

static size_t count_comments(const WorldFile *file)
{
    size_t count = 0;
    for (size_t i = 1; i + 3 < file->size; i++)
        count += memcmp(file->data + i, "# ", 2) == 0 && strchr("\n ", file->data[i - 1]) &&
                 file->data[i + 2] >= 'A' && file->data[i + 2] <= 'Z' && file->data[i + 3] >= 'a';
    return count;
}

static void assert_only_edited(const WorldFile *old, const WorldFile *new)
{
    static Findings findings;
    const char *edit = document_next_undo(desk.editor->document);
    Tree tree;
    assert_true(tree_open(&tree, &findings));
    assert_untouched(tree_parse(&tree, old), tree_parse(&tree, new),
                     (const WorldFile *const[]){old, new});
    tree_close(&tree);
    if (strncmp(edit, "Delete", strlen("Delete")) != 0 && count_comments(new) < count_comments(old))
        fail_msg("%s lost a comment", edit);
}

/* It is the files on the disk that are checked, and not the editor's. */
static void follow_edit(FileSet *files)
{
    FileSet now = files_on_disk();
    for (size_t i = 0; i < files->count; i++) {
        const WorldFile *old = &files->list[i];
        if (is_yaml(old->name) &&
            (old->size != now.list[i].size || memcmp(old->data, now.list[i].data, old->size) != 0))
            assert_only_edited(old, &now.list[i]);
    }
    file_set_free(files);
    *files = now;
}

static void edit_at_random(void)
{
    FileSet first = files_on_disk();
    FileSet last = files_on_disk();
    Error error;
    size_t edits = 0;
    desk_open("world");
    desk.display = (Display){640, 360, .density = 1};
    desk_wait(1);
    for (size_t gestures = 0; edits < EDITS; gestures++) {
        const uint64_t revision = desk.editor->view->revision;
        assert_true(gestures < MOST_GESTURES);
        make_any_gesture();
        assert_non_null(desk.editor->view->world);
        edits += revision != desk.editor->view->revision;
        if (revision != desk.editor->view->revision)
            follow_edit(&last);
    }
    Document *afresh = document_open("world", &error);
    assert_int_equal(document_view(afresh)->world->id, desk.editor->view->world->id);
    assert_true(document_close(afresh, &error));

    while (document_next_undo(desk.editor->document))
        assert_true(document_undo(desk.editor->document, &error));
    assert_disk_has(&first);
    while (document_next_redo(desk.editor->document))
        assert_true(document_redo(desk.editor->document, &error));
    assert_disk_has(&last);
    desk_close();
    file_set_free(&first);
    file_set_free(&last);
}

static void edit_a_copy_of(const char *folder)
{
    FileSet files = {0};
    Error error;
    assert_true(file_set_read_folder(&files, in_source_tree(folder), &error));
    assert_true(file_set_write(&files, "world", &error));
    file_set_free(&files);
    edit_at_random();
}

static void edit_a_world_of(const char *text)
{
    Error error;
    assert_true(write_file_and_folders("world/world.yaml", text, strlen(text), &error));
    edit_at_random();
}

#define TEST_ON(name, edit, world)                                                                 \
    TEST(name)                                                                                     \
    {                                                                                              \
        luck = scramble(__LINE__);                                                                 \
        edit(world);                                                                               \
    }

TEST_ON(derelict, edit_a_copy_of, "worlds/derelict")
TEST_ON(belfry, edit_a_copy_of, "worlds/belfry")
TEST_ON(the_ship, edit_a_copy_of, "src/games/alien8/starter")
TEST_ON(the_garden, edit_a_copy_of, "src/games/knightlore/starter")
TEST_ON(the_castle, edit_a_copy_of, "src/games/aticatac/starter")
TEST_ON(a_mod_of_derelict, edit_a_world_of, "flipscreen: 1\n# Mine.\nmod-of: derelict\n")
TEST_ON(a_mod_of_belfry, edit_a_world_of, "flipscreen: 1\n# Mine.\nmod-of: belfry\n")
TEST_ON(a_world_from_windows_in_brackets, edit_a_world_of,
        "\xEF\xBB\xBF"
        "flipscreen: 1\r\nrules: alien8\r\nbase: plain # The art.\r\nrooms: {hall: {colour: red}}")

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(derelict),        IN_SANDBOX(belfry),
        IN_SANDBOX(the_ship),        IN_SANDBOX(the_garden),
        IN_SANDBOX(the_castle),      IN_SANDBOX(a_mod_of_derelict),
        IN_SANDBOX(a_mod_of_belfry), IN_SANDBOX(a_world_from_windows_in_brackets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
