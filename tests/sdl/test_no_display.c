#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/program.h"
#include "support/test.h"

TEST(a_recording_past_the_limit_is_refused_by_its_size_without_being_read)
{
    put_file("huge.replay", "", 0);
    assert_int_equal(truncate("huge.replay", 200000000), 0);
    assert_refuses("belfry --replay huge.replay", "huge.replay: larger than the limit of 128 MiB");
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    assert_in_range(usage.ru_maxrss, 1, 128 * 1024);
}

TEST(a_built_in_world_cannot_be_watched_for_changes)
{
    assert_refuses("belfry --watch", "belfry is built in");
}

TEST(in_place_of_the_launcher_a_built_in_game_is_won_and_filmed)
{
    const Result *result = flipscreen("");
    assert_int_equal(result->code, 0);
    assert_contains(result->err, "there is no display");
    assert_contains(result->out, "won");
    assert_contains(result->out, "/data/flipscreen/pictures/belfry.gif\n");
    const Bytes gif = contents_of("data/flipscreen/pictures/belfry.gif");
    assert_memory_equal(gif.data, "GIF89a", 6);
    assert_true(gif.size > 100000);
    free(gif.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_recording_past_the_limit_is_refused_by_its_size_without_being_read, enter_sandbox,
            leave_sandbox),
        cmocka_unit_test_setup_teardown(a_built_in_world_cannot_be_watched_for_changes,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(in_place_of_the_launcher_a_built_in_game_is_won_and_filmed,
                                        enter_sandbox, leave_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
