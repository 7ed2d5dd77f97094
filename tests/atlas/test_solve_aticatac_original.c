/* Wins on the tester's own copy of Atic Atac, played to the ending by the original's own code. */
#include "atlas/solving.h"
#include "support/test.h"
#include "support/with_original.h"

static Copy *copy;

TEST(the_kept_recording_wins_on_the_original)
{
    assert_kept_recording_wins(copy);
}

TEST(a_fresh_solution_wins_on_the_original)
{
    Solution solution = {0};
    Error error;
    const SolveRequest request = {.start = {.seed = 12, .hero = "serf"}};
    assert_true(solve(copy->world, &request, &solution, &error));
    assert_original_wins(copy, &solution.recording);
    solution_free(&solution);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kept_recording_wins_on_the_original),
        cmocka_unit_test(a_fresh_solution_wins_on_the_original),
    };
    return run_with_original("aticatac", &copy, tests, COUNT(tests));
}
