#include "atlas/solving.h"

#include <stdio.h>
#include <string.h>

#include "files/recording_file.h"
#include "original/verifying.h"
#include "support/test.h"

SolveEnd solve_anew(World *world, const SolveRequest *request, Solution *solution)
{
    Error error;
    solution_free(solution);
    if (!world_seal(world, &error) || !solve(world, request, solution, &error))
        fail_msg("%s", error.text);
    return solution->end;
}

void assert_original_wins(const Copy *copy, const Recording *recording)
{
    const VerifyPlan plan = {recording->options, recording, .steps = recording->steps};
    const VerifyReport report = verified(copy, plan);
    assert_int_equal(report.mismatches, 0);
    assert_int_equal(report.outcome, OUTCOME_WON);
}

void assert_kept_recording_wins(const Copy *copy, const char *source)
{
    Recording recording = {0};
    Error error;
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%.*sreplay", (int)strlen(source) - 1, source);
    if (!read_recording(path, &recording, &error))
        fail_msg("%s", error.text);
    assert_int_equal(recording.world_id, copy->world->id);
    assert_original_wins(copy, &recording);
    recording_free(&recording);
}
