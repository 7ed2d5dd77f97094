#include "atlas/solving.h"

#include <string.h>

#include "folder/writing.h"
#include "library/known_win.h"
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

void assert_kept_recording_wins(const Copy *copy)
{
    Recording recording = {0};
    assert_true(read_known_win(copy->world->id, &recording));
    assert_original_wins(copy, &recording);
    recording_free(&recording);
}

bool is_won(const char *yaml)
{
    Solution solution = {0};
    Error error;
    assert_true(solve(load_text(yaml), &(SolveRequest){0}, &solution, &error));
    const bool won = solution.end == SOLVE_DONE;
    solution_free(&solution);
    return won;
}

void assert_won_with(const char *yaml, const char *warning)
{
    const char *found = findings_in(yaml);
    assert_null(strstr(found, "error"));
    if (warning)
        assert_contains(found, warning);
    else
        assert_string_equal(found, "");
    assert_true(is_won(yaml));
}
