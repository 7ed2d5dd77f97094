/* Wins on the tester's own copy of Atic Atac, played to the ending by the original's own code. */
#include <stdio.h>

#include "atlas/solve/solve.h"
#include "files/recording_file.h"
#include "original/verify.h"
#include "support/originals.h"
#include "support/test.h"

static Copy *copy;

static void assert_original_wins(const Recording *recording)
{
    const VerifyPlan plan = {recording->options, recording->inputs, .steps = recording->steps};
    VerifyReport report;
    Error error;
    assert_true(verify(copy, &plan, &report, &error));
    assert_int_equal(report.mismatches, 0);
    assert_int_equal(report.outcome, OUTCOME_WON);
}

TEST(the_kept_recording_wins_on_the_original)
{
    Recording recording = {0};
    Error error;
    /* The recording lies beside this file, and has its name. */
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%.*sreplay", (int)sizeof __FILE__ - 2, __FILE__);
    if (!read_recording(path, &recording, &error))
        fail_msg("%s", error.text);
    assert_int_equal(recording.world_id, copy->world->id);
    assert_original_wins(&recording);
    recording_free(&recording);
}

TEST(a_fresh_solution_wins_on_the_original)
{
    Solution solution = {0};
    Error error;
    const SolveRequest request = {.start = {.seed = 12, .hero = "serf"}};
    assert_true(solve(copy->world, &request, &solution, &error));
    assert_original_wins(&solution.recording);
    solution_free(&solution);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kept_recording_wins_on_the_original),
        cmocka_unit_test(a_fresh_solution_wins_on_the_original),
    };
    copy = find_original("aticatac");
    if (!copy)
        return EXIT_SKIPPED;
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    copy_free(copy);
    return failures;
}
