#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/places.h"
#include "support/test.h"

static Error error;

static void assert_file_says(const char *path, const char *text)
{
    Bytes bytes;
    assert_true(read_file(path, MIB, &bytes, &error));
    assert_string_equal((char *)bytes.data, text);
    free(bytes.data);
}

TEST(a_file_at_the_limit_is_read_and_one_byte_more_is_refused)
{
    static uint8_t data[MIB + 1];
    data[MIB - 1] = 7;
    Bytes bytes;
    assert_true(write_file("large", data, MIB, &error));
    assert_true(read_file("large", MIB, &bytes, &error));
    assert_int_equal(bytes.size, MIB);
    assert_memory_equal(bytes.data, data, MIB + 1);
    free(bytes.data);
    assert_true(write_file("large", data, MIB + 1, &error));
    assert_false(read_file("large", MIB, &bytes, &error));
    assert_error_says(&error, "large: larger than the limit of 1 MiB");
}

TEST(an_empty_file_is_an_empty_text)
{
    assert_true(write_file("empty", "", 0, &error));
    assert_file_says("empty", "");
}

TEST(what_cannot_be_read_or_written_is_named_with_the_cause)
{
    Bytes bytes;
    assert_false(read_file("missing", MIB, &bytes, &error));
    assert_error_says(&error, "missing: cannot read it: No such file");
    assert_false(read_file(".", MIB, &bytes, &error));
    assert_error_says(&error, "Is a directory");
    assert_false(write_file("missing/file", "x", 1, &error));
    assert_error_says(&error, "missing/file: cannot write it: No such file");
}

TEST(a_write_that_fails_leaves_the_old_file_and_nothing_else)
{
    assert_true(make_folder("full", &error));
    assert_true(write_file("full/save", "old", 3, &error));
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    const bool written = write_file("full/save", "too long", 8, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_file_says("full/save", "old");
    assert_int_equal(unlink("full/save"), 0);
    assert_int_equal(rmdir("full"), 0);
}

TEST(replacing_a_file_keeps_its_permissions_and_a_link_to_it)
{
    assert_true(write_file("private", "old", 3, &error));
    assert_int_equal(chmod("private", 0600), 0);
    assert_int_equal(symlink("private", "link"), 0);
    assert_true(write_file("link", "new", 3, &error));
    assert_file_says("private", "new");
    struct stat after;
    assert_int_equal(stat("private", &after), 0);
    assert_int_equal(after.st_mode & 0777, 0600);
}

TEST(a_pipe_is_written_to_and_not_replaced)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    const int end = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_true(write_file("pipe", "abc", 3, &error));
    char text[8] = "";
    assert_int_equal(read(end, text, sizeof text), 3);
    assert_string_equal(text, "abc");
    close(end);
}

TEST(folders_are_made_to_any_depth_unless_a_file_is_in_the_way)
{
    assert_true(make_folder("a/b/c", &error));
    assert_true(make_folder("a/b/c/", &error));
    assert_true(write_file("a/b/c/file", "x", 1, &error));
    assert_false(make_folder("a/b/c/file/d", &error));
    assert_error_says(&error, "a/b/c/file: a file is in the way");
}

TEST(the_users_folders_follow_the_xdg_variables_when_they_are_absolute)
{
    char path[PATH_SIZE];
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    assert_true(library_path(path, &error));
    assert_string_equal(path, "/data/flipscreen/games");
    assert_true(config_path(path, "keys", &error));
    assert_string_equal(path, "/home/ann/.config/flipscreen/keys");
    setenv("XDG_DATA_HOME", "", 1);
    assert_true(data_path(path, "saves", &error));
    assert_string_equal(path, "/home/ann/.local/share/flipscreen/saves");
    unsetenv("HOME");
    assert_false(library_path(path, &error));
    assert_error_says(&error, "set HOME or XDG_DATA_HOME");
}

TEST(a_path_that_is_too_long_is_refused_and_not_cut)
{
    char path[PATH_SIZE];
    assert_true(format_path(path, &error, "%*s", PATH_SIZE - 1, "x"));
    assert_false(format_path(path, &error, "%*s", PATH_SIZE, "x"));
    assert_error_says(&error, "longer than 4095 bytes");
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_at_the_limit_is_read_and_one_byte_more_is_refused),
        cmocka_unit_test(an_empty_file_is_an_empty_text),
        cmocka_unit_test(what_cannot_be_read_or_written_is_named_with_the_cause),
        cmocka_unit_test(a_write_that_fails_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(replacing_a_file_keeps_its_permissions_and_a_link_to_it),
        cmocka_unit_test(a_pipe_is_written_to_and_not_replaced),
        cmocka_unit_test(folders_are_made_to_any_depth_unless_a_file_is_in_the_way),
        cmocka_unit_test(the_users_folders_follow_the_xdg_variables_when_they_are_absolute),
        cmocka_unit_test(a_path_that_is_too_long_is_refused_and_not_cut),
    };
    char folder[] = "/tmp/flipscreen-files-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return EXIT_FAILURE;
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    return failures;
}
