/* A document whose program crashes, whose disk fails, or whose folder is not its alone. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "editor/document.h"
#include "files/zip_file.h"
#include "folder/folder_edit.h"
#include "folder/writing.h"
#include "support/program.h"
#include "support/test.h"

/* The padding packs to almost nothing, so a limit on files' sizes can stop any of the writings. */
enum { PADDING = 50000, STOPS_JOURNAL = 100, STOPS_SECOND_FILE = 20000 };

static Error error;

static void put_text(const char *path, const char *text)
{
    assert_true(write_file_and_folders(path, text, strlen(text), &error));
}

static bool has_words(const char *path, const char *words)
{
    const Bytes text = contents_of(path);
    const bool has = strstr((char *)text.data, words);
    free(text.data);
    return has;
}

static Document *open_ship(void)
{
    Document *document = document_open("ship", &error);
    assert_non_null(document);
    return document;
}

/* Downloads go to the home folder, which is the sandbox. */
static void write_ship(void)
{
    static char yaml[2 * PADDING];
    char home[PATH_SIZE];
    assert_true(disk_whole_path(".", home));
    assert_int_equal(setenv("HOME", home, true), 0);
    (void)snprintf(yaml, sizeof yaml, SHIP "start: hall\n#%0*d\n", PADDING, 0);
    put_text("ship/world.yaml", yaml);
    put_text("ship/rooms.yaml", "rooms:\n  hall:\n    colour: red\n");
}

static bool rename_hall(Document *document)
{
    document_rename(document, YAML_PATH("rooms", "hall"), "lobby");
    document_set(document, YAML_PATH("start"), "lobby");
    return document_commit(document, "Rename", false, &error);
}

static bool paint_hall(Document *document, const char *colour)
{
    document_set(document, YAML_PATH("rooms", "hall", "colour"), colour);
    return document_commit(document, "Paint", false, &error);
}

static void limit_files(rlim_t size, void (*on_passing)(int))
{
    struct rlimit limit;
    (void)getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size ? size : limit.rlim_max;
    (void)signal(SIGXFSZ, on_passing);
    (void)setrlimit(RLIMIT_FSIZE, &limit);
}

static void crash_while_renaming(rlim_t size)
{
    const pid_t child = fork();
    if (!child) {
        (void)prctl(PR_SET_DUMPABLE, 0);
        limit_files(size, SIG_DFL);
        rename_hall(open_ship());
        _exit(0);
    }
    assert_int_equal(await_command(child), -1);
}

static void assert_room_is(const char *game, const char *name)
{
    Source source;
    if (!source_open(&source, game, &error))
        fail_msg("%s", error.text);
    assert_string_equal(world_room_name(source.world, 0), name);
    source_close(&source);
}

TEST(a_crash_within_an_edit_leaves_all_of_it_or_none)
{
    write_ship();
    crash_while_renaming(STOPS_JOURNAL);
    assert_room_is("ship", "hall");
    crash_while_renaming(STOPS_SECOND_FILE);
    assert_true(has_words("ship/rooms.yaml", "lobby") && has_words("ship/world.yaml", "hall"));
    assert_room_is("ship", "lobby");
    Document *document = open_ship();
    assert_true(has_words("ship/world.yaml", "lobby"));
    assert_false(has_unfinished_edit("ship"));
    assert_null(document_next_undo(document));
    assert_true(document_close(document, &error));
}

TEST(a_file_that_was_mended_after_the_crash_is_left_alone)
{
    write_ship();
    crash_while_renaming(STOPS_SECOND_FILE);
    put_text("ship/world.yaml", SHIP "start: lobby # by hand\n");
    assert_true(document_close(open_ship(), &error));
    assert_true(has_words("ship/world.yaml", "by hand"));
    assert_false(has_unfinished_edit("ship"));
}

TEST(a_journal_that_names_a_file_outside_the_folder_is_refused)
{
    char path[PATH_SIZE];
    write_ship();
    assert_true(join_path(path, "ship", EDIT_JOURNAL, &error));
    ZipFile *zip = zip_open(path, &error);
    assert_true(zip_add(zip, "after", "../outside.yaml", "a: b\n", 5) && zip_finish(zip));
    zip_close(zip);
    assert_null(document_open("ship", &error));
    assert_error_says(&error, "no file of the world's");
    assert_false(path_exists("outside.yaml"));
}

TEST(edits_that_cannot_be_written_are_told_of_and_written_when_they_can_be)
{
    const rlim_t sizes[] = {1, STOPS_SECOND_FILE};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        write_ship();
        Document *document = open_ship();
        limit_files(sizes[i], SIG_IGN);
        const bool renamed = rename_hall(document);
        document_set(document, YAML_PATH("title"), "Later");
        const bool titled = document_commit(document, "Title", false, &error);
        document_follow(document, 0, &error);
        limit_files(0, SIG_DFL);
        assert_true(renamed && titled && document_is_at_risk(document));
        assert_error_says(&error, "Not saved");
        assert_true(document_close(document, &error));
        assert_true(has_words("ship/world.yaml", "Later"));
        assert_room_is("ship", "lobby");
    }
}

TEST(a_deleted_folder_is_not_made_again_and_its_world_is_left_as_a_zip)
{
    write_ship();
    Document *document = open_ship();
    assert_true(rename_hall(document));
    disk_remove("ship/world.yaml");
    disk_remove("ship/rooms.yaml");
    disk_remove("ship");
    document_follow(document, 0, &error);
    assert_error_says(&error, "moved or deleted");
    assert_false(document_undo(document, &error));
    assert_false(document_close(document, &error));
    assert_error_says(&error, "ship.zip");
    assert_false(path_exists("ship"));
    assert_room_is("ship.zip", "lobby");
}

TEST(two_editors_take_in_each_others_edits_and_overwrite_none)
{
    write_ship();
    Document *one = open_ship();
    Document *other = open_ship();
    assert_true(paint_hall(one, "yellow"));
    assert_false(rename_hall(other));
    assert_true(document_follow(other, 0, &error));
    assert_true(rename_hall(other));
    assert_false(document_undo(one, &error));
    assert_true(document_close(other, &error) && document_close(one, &error));
    assert_true(has_words("ship/rooms.yaml", "lobby:\n    colour: yellow"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_crash_within_an_edit_leaves_all_of_it_or_none),
        IN_SANDBOX(a_file_that_was_mended_after_the_crash_is_left_alone),
        IN_SANDBOX(a_journal_that_names_a_file_outside_the_folder_is_refused),
        IN_SANDBOX(edits_that_cannot_be_written_are_told_of_and_written_when_they_can_be),
        IN_SANDBOX(a_deleted_folder_is_not_made_again_and_its_world_is_left_as_a_zip),
        IN_SANDBOX(two_editors_take_in_each_others_edits_and_overwrite_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
