/* Users' text on its way to the terminal. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/program.h"
#include "support/test.h"

/* An escape, a bell, DEL, C1's CSI, and a letter in Latin-1. */
#define ODD "a\033b\ac\177d\xC2\x9B_\xFC"
#define ODD_PRINTED "a b c d _?"

static void put_castle(const char *title, const char *more)
{
    char yaml[4096];
    Error error;
    (void)snprintf(yaml, sizeof yaml,
                   "flipscreen: 1\nrules: aticatac\nbase: plain\ntitle: \"%s\"\n"
                   "rooms: {a: {doors: {east: z}}, z: {exit: yes}}\n%s",
                   title, more);
    assert_true(write_file_and_folders(ODD "/world.yaml", yaml, strlen(yaml), &error));
}

static void assert_is_utf8(const char *path)
{
    char words[64];
    (void)snprintf(words, sizeof words, "iconv -f UTF-8 -t UTF-16 %s", path);
    assert_int_equal(await_command(start_command(words, "converted", "complaint")), 0);
}

TEST(a_title_is_printed_without_controls_and_json_escapes_them)
{
    put_castle("é\\e[1m\\x7F\\x9B!", "");
    assert_contains(flipscreen("info " ODD)->out, "title: é [1m  !\n");
    assert_contains(flipscreen("info --json " ODD)->out, "\"é\\u001b[1m\\u007f\\u009b!\"");
}

TEST(paths_and_arguments_are_printed_without_controls)
{
    assert_refuses("info " ODD, ODD_PRINTED);
    assert_refuses("info one\ntwo", "one two");
    assert_contains(flipscreen("new alien8 new" ODD)->out, "Wrote new" ODD_PRINTED ".");
    assert_refuses("run belfry --" ODD, ODD_PRINTED);
    assert_refuses("run belfry --hero " ODD, ODD_PRINTED);
    put_castle("Fine", "");
    assert_contains(flipscreen("info " ODD)->out, "file: " ODD_PRINTED "\n");
    put_castle("Faulty", "first: 1\nsecond: 2\n");
    assert_contains(flipscreen("check " ODD)->out, ODD_PRINTED "/world.yaml:6:1: error");
    assert_refuses("run " ODD, "\n" ODD_PRINTED "/world.yaml:7:1: error");
}

TEST(json_is_utf8_whatever_a_file_is_called)
{
    put_castle("Fine", "");
    put_file(ODD "/r\xFC.yaml", "unknown: 1\n", 11);
    assert_contains(flipscreen("check --json " ODD)->out, "\"file\":\"r\\ufffd.yaml\"");
}

TEST(a_message_that_is_cut_within_a_letter_is_still_utf8)
{
    for (int shift = 0; shift < 3; shift++) {
        char key[1300];
        int length = snprintf(key, sizeof key, "? k%.*s", shift, "xx");
        while (length < 1200)
            length += snprintf(key + length, 4, "€");
        (void)snprintf(key + length, 8, "\n: 1\n");
        put_castle("Fine", key);
        assert_contains(flipscreen("check --json " ODD)->out, "€€");
        assert_is_utf8("stdout");
        assert_refuses("run " ODD, "€€");
        assert_is_utf8("stderr");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_title_is_printed_without_controls_and_json_escapes_them),
        IN_SANDBOX(paths_and_arguments_are_printed_without_controls),
        IN_SANDBOX(json_is_utf8_whatever_a_file_is_called),
        IN_SANDBOX(a_message_that_is_cut_within_a_letter_is_still_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
