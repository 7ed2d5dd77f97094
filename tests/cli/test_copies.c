/* The commands that need a copy of an original. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/originals.h"
#include "support/program.h"
#include "support/test.h"

static Bytes copy_file;

static int enter_with_copy(void **fixture)
{
    const int failed = enter_sandbox(fixture);
    put_file("COPY.BIN", copy_file.data, copy_file.size);
    return failed;
}

TEST(verify_gives_exactly_the_contracts_keys)
{
    const Result *result = flipscreen("verify COPY.BIN --steps 200 --seed 4 --json");
    assert_int_equal(result->code, 0);
    assert_contains(result->out, "{\"steps\":200,\"rooms_visited\":");
    assert_contains(result->out, ",\"mismatches\":0,\"instructions_covered\":");
    size_t keys = 0;
    for (const char *at = result->out; *at; at++)
        keys += *at == ':';
    assert_int_equal(keys, 5);
    assert_contains(result->out, ",\"outcome\":\"");
}

TEST(a_recording_replays_on_the_original_code)
{
    flipscreen("run COPY.BIN --random --steps 300 --seed 2 --record played");
    const Result *result = flipscreen("verify COPY.BIN --replay played");
    assert_int_equal(result->code, 0);
    assert_contains(result->out, "steps: 300\n");
    assert_contains(result->out, "mismatches: 0\n");
}

TEST(only_playing_adds_a_copy_to_the_library_and_only_once)
{
    flipscreen("info COPY.BIN");
    assert_refuses("info alien8", "no such game");
    assert_refuses("COPY.BIN", "added to your library");
    assert_null(strstr(flipscreen("COPY.BIN")->err, "added"));
    assert_int_equal(unlink("COPY.BIN"), 0);
    assert_contains(flipscreen("info alien8")->out, "rules: alien8\n");
}

int main(void)
{
    char path[PATH_SIZE];
    Copy *copy = find_original_file("alien8", path);
    if (!copy)
        return EXIT_SKIPPED;
    copy_free(copy);
    copy_file = contents_of(path);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(verify_gives_exactly_the_contracts_keys, enter_with_copy,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_recording_replays_on_the_original_code, enter_with_copy,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(only_playing_adds_a_copy_to_the_library_and_only_once,
                                        enter_with_copy, leave_sandbox),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(copy_file.data);
    return failures;
}
