#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/files.h"
#include "support/program.h"
#include "support/test.h"

static Error error;
static bool names_are_needed;

/* Stands in for the C library's, to act as FAT or NFS do: they have no nameless files. */
int open(const char *path, int flags, ...) /* NOLINT(readability-inconsistent-declaration-*) */
{
    const bool nameless = (flags & O_TMPFILE) == O_TMPFILE;
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = nameless || flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    if (!nameless || !names_are_needed)
        return openat(AT_FDCWD, path, flags, mode);
    errno = EOPNOTSUPP;
    return -1;
}

static int with_nameless_files(void **fixture)
{
    names_are_needed = false;
    return enter_sandbox(fixture);
}

static int without_nameless_files(void **fixture)
{
    names_are_needed = true;
    return enter_sandbox(fixture);
}

static size_t files_here(void)
{
    DIR *listing = opendir(".");
    size_t count = 0;
    while (readdir(listing))
        count++;
    closedir(listing);
    return count - 2;
}

static void assert_file_says(const char *path, const char *text)
{
    const Bytes file = contents_of(path);
    assert_string_equal((char *)file.data, text);
    free(file.data);
}

static void be_killed_writing_three_files(void)
{
    const pid_t writer = fork();
    if (!writer) {
        static const char *const PATHS[] = {"save", "other", "third"};
        static const char PIECE[1 << 16] = "too long to wait in a buffer";
        static Draft *drafts[COUNT(PATHS)];
        for (size_t i = 0; i < COUNT(PATHS); i++) {
            drafts[i] = draft_open(PATHS[i], &error);
            if (!drafts[i] || !draft_add(drafts[i], PIECE, sizeof PIECE, &error))
                _exit(1);
        }
        (void)raise(SIGKILL);
    }
    assert_int_equal(await_command(writer), -1);
}

TEST(a_killed_writer_leaves_the_old_file_and_nothing_else)
{
    put_file("save", "old", 3);
    be_killed_writing_three_files();
    assert_file_says("save", "old");
    assert_int_equal(files_here(), 1);
}

TEST(where_drafts_need_names_the_next_write_in_the_folder_removes_a_killed_writers)
{
    put_file("save", "old", 3);
    be_killed_writing_three_files();
    assert_int_equal(files_here(), 4);
    put_file("unrelated", "x", 1);
    assert_file_says("save", "old");
    assert_int_equal(files_here(), 2);
}

TEST(a_draft_outlasts_other_writes_and_appears_only_when_finished)
{
    Draft *kept = draft_open("file", &error);
    Draft *dropped = draft_open("file", &error);
    assert_true(kept && draft_add(kept, "one ", 4, &error));
    assert_true(dropped && draft_add(dropped, "no", 2, &error));
    assert_int_not_equal(access("file", F_OK), 0);
    put_file("file", "between", 7);
    draft_close(dropped);
    assert_file_says("file", "between");
    assert_true(draft_add(kept, "two", 3, &error) && draft_finish(kept, &error));
    draft_close(kept);
    assert_file_says("file", "one two");
    assert_int_equal(files_here(), 1);
}

/* Writes a file of its own and one that all share. Returns NULL if each was always whole. */
static void *write_again_and_again(void *letter)
{
    char text[5000];
    memset(text, *(char *)letter, sizeof text);
    bool sound = true;
    for (int round = 0; round < 40 && sound; round++) {
        const char *path = round % 2 ? letter : "shared";
        Error cause;
        Bytes file = {0};
        sound = write_file(path, text, sizeof text, &cause) &&
                read_file(path, MIB, &file, &cause) && file.size == sizeof text &&
                memcmp(file.data, round % 2 ? (uint8_t *)text : file.data + 1, file.size - 1) == 0;
        free(file.data);
    }
    return sound ? NULL : letter;
}

static bool write_on_two_threads(char *first, char *second)
{
    pthread_t thread;
    void *failed = first;
    if (pthread_create(&thread, NULL, write_again_and_again, first))
        return false;
    const bool sound = !write_again_and_again(second);
    return !pthread_join(thread, &failed) && !failed && sound;
}

TEST(processes_and_threads_write_in_one_folder_without_harming_each_other)
{
    const pid_t other = fork();
    if (!other)
        _exit(!write_on_two_threads("a", "b"));
    assert_true(write_on_two_threads("c", "d"));
    assert_int_equal(await_command(other), 0);
    assert_int_equal(files_here(), 5);
}

TEST(a_name_of_the_greatest_length_can_be_written)
{
    char name[NAME_MAX + 1] = "";
    memset(name, 'n', NAME_MAX);
    put_file(name, "long", 4);
    assert_file_says(name, "long");
}

TEST(a_link_to_a_file_that_is_not_there_yet_stays_a_link)
{
    assert_int_equal(mkdir("folder", 0777) || symlink("../real", "folder/link"), 0);
    put_file("folder/link", "new", 3);
    assert_file_says("real", "new");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(write_file("loop", "x", 1, &error));
    assert_error_says(&error, "loop: cannot write it: Too many levels");
}

TEST(a_file_that_the_shell_opened_is_written_on_from_where_it_stands)
{
    put_file("log", "before ", 7);
    const int log = open("log", O_WRONLY | O_APPEND);
    char path[PATH_SIZE];
    assert_true(format_path(path, &error, "/dev/fd/%d", log));
    put_file(path, "ours", 4);
    assert_int_equal(write(log, " after", 6), 6);
    close(log);
    assert_file_says("log", "before ours after");
}

TEST(only_the_parts_of_writers_that_have_ended_are_stale)
{
    const pid_t ended = fork();
    if (!ended)
        _exit(0);
    await_command(ended);
    char stale[PATH_SIZE];
    char others[4][PATH_SIZE] = {"notes.part"};
    assert_true(format_path(stale, &error, "auto.save.%d.part", ended) &&
                format_path(others[1], &error, "auto.save.%d.part", getpid()) &&
                format_path(others[2], &error, "auto.%d.save", ended) &&
                format_path(others[3], &error, "side%d.part", ended));
    put_file(stale, "x", 1);
    for (size_t i = 0; i < COUNT(others); i++)
        put_file(others[i], "x", 1);
    disk_sweep(".");
    assert_int_not_equal(access(stale, F_OK), 0);
    assert_int_equal(files_here(), COUNT(others));
}

#define NAMELESS(test) cmocka_unit_test_setup_teardown(test, with_nameless_files, leave_sandbox)
#define NAMED(test) cmocka_unit_test_setup_teardown(test, without_nameless_files, leave_sandbox)

int main(void)
{
    const struct CMUnitTest tests[] = {
        NAMELESS(a_killed_writer_leaves_the_old_file_and_nothing_else),
        NAMED(where_drafts_need_names_the_next_write_in_the_folder_removes_a_killed_writers),
        NAMELESS(a_draft_outlasts_other_writes_and_appears_only_when_finished),
        NAMED(a_draft_outlasts_other_writes_and_appears_only_when_finished),
        NAMELESS(processes_and_threads_write_in_one_folder_without_harming_each_other),
        NAMED(processes_and_threads_write_in_one_folder_without_harming_each_other),
        NAMELESS(a_name_of_the_greatest_length_can_be_written),
        NAMELESS(a_link_to_a_file_that_is_not_there_yet_stays_a_link),
        NAMELESS(a_file_that_the_shell_opened_is_written_on_from_where_it_stands),
        NAMELESS(only_the_parts_of_writers_that_have_ended_are_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
