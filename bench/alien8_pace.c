/* How long our turns of Alien 8 last beside the original's, measured in the lockstep's tour. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "original/verify.h"
#include "support/originals.h"
#include "timing.h"

enum { STEPS = 30000, SEED = 2024, ROOMS = 256 };

typedef struct {
    VerifiedStep turns[STEPS];
    size_t count;
} Log;

static void note_turn(void *context, const VerifiedStep *step)
{
    Log *log = context;
    if (step->before.in_play)
        log->turns[log->count++] = *step;
}

/* 0 for a room without turns. */
static double median_in(const Log *log, uint32_t room, bool ours)
{
    static double durations[STEPS];
    size_t count = 0;
    for (const VerifiedStep *turn = log->turns; turn < log->turns + log->count; turn++)
        if (turn->before.room == room)
            durations[count++] = ours ? turn->ours : turn->theirs;
    sort_figures(durations, count);
    const size_t middle = count / 2;
    return count ? durations[middle] : 0;
}

static void print_errors(const Log *log)
{
    double sum = 0;
    for (const VerifiedStep *turn = log->turns; turn < log->turns + log->count; turn++)
        sum += fabs((double)turn->ours / turn->theirs - 1);
    double worst = 0;
    for (uint32_t room = 0; room < ROOMS; room++) {
        const double theirs = median_in(log, room, false);
        if (theirs > 0)
            worst = fmax(worst, fabs(median_in(log, room, true) / theirs - 1));
    }
    printf("Alien 8: the duration of %zu turns, against the original's\n", log->count);
    printf("  mean error of a turn %5.2f%%\n", 100 * sum / (double)log->count);
    printf("  worst room's median  %5.2f%%\n", 100 * worst);
}

int main(void)
{
    static Log log;
    Copy *copy = find_original("alien8");
    if (!copy)
        return EXIT_SUCCESS;
    const VerifyPlan plan = {
        .options.seed = SEED, .steps = STEPS, .observe = note_turn, .context = &log};
    VerifyReport report;
    const bool matched = verify(copy, &plan, &report, &report.first_mismatch) && !report.mismatches;
    copy_free(copy);
    if (matched)
        print_errors(&log);
    else
        (void)fprintf(stderr, "%s\n", report.first_mismatch.text);
    return matched ? EXIT_SUCCESS : EXIT_FAILURE;
}
