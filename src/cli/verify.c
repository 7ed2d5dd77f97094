#include "original/verify.h"

#include "cli/inputs.h"
#include "cli/report.h"
#include "game/replay.h"

enum { USUAL_STEPS = 20000 };

typedef struct {
    const VerifyPlan *plan;
    uint64_t won_at; /* the step at which a recording first won, or 0. A staged win is none. */
} Verifying;

static void observe(void *context, const VerifiedStep *step)
{
    Verifying *progress = context;
    show_progress(step->number, progress->plan->steps);
    if (progress->plan->recording && !progress->won_at && step->after.outcome == OUTCOME_WON)
        progress->won_at = step->number;
}

/* The lockstep knows only the inputs, so the checksums get a pass of their own. */
static bool match_checksums(const Inputs *inputs, uint64_t steps, Error *error)
{
    Replay replay;
    Game game;
    bool matching = replay_start(&replay, &inputs->recording, inputs->source.world, &game, error);
    while (matching && replay.steps < steps) {
        game_step(&game, replay_input(&replay, &game), NULL);
        matching = replay_stepped(&replay, &game, error);
    }
    return matching;
}

static void print_report(const VerifyReport *report, uint64_t won_at, const Arguments *arguments)
{
    cJSON *results = cJSON_CreateObject();
    cJSON_AddNumberToObject(results, "steps", (double)report->steps);
    cJSON_AddNumberToObject(results, "rooms_visited", report->rooms_visited);
    cJSON_AddNumberToObject(results, "mismatches", report->mismatches);
    cJSON_AddNumberToObject(results, "instructions_covered", report->instructions_covered);
    if (!(arguments->given & WITH(JSON))) {
        cJSON_AddNumberToObject(results, "instructions_only_in_the_menu",
                                report->instructions_in_menu);
        cJSON_AddNumberToObject(results, "instructions_in_the_game", report->instructions);
    }
    add_outcome(results, report->outcome, won_at, arguments);
    print_results(results, arguments);
}

static ExitCode compare(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    const Source *source = &inputs->source;
    if (!source->copy) {
        refuse(error, "%s: has no original code to compare with; name a tape or a snapshot",
               source->path);
        return EXIT_REFUSED;
    }
    Verifying progress = {0};
    const VerifyPlan plan = {.options =
                                 arguments->replay ? inputs->recording.options : arguments->start,
                             .recording = arguments->replay ? &inputs->recording : NULL,
                             .steps = steps_to_take(arguments, inputs, USUAL_STEPS),
                             .observe = observe,
                             .context = &progress};
    progress.plan = &plan;
    if (arguments->replay && !match_checksums(inputs, plan.steps, error)) {
        refuse_at(error, arguments->replay);
        return EXIT_ANSWER_IS_NO;
    }
    VerifyReport report;
    if (!verify(source->copy, &plan, &report, error))
        return EXIT_REFUSED;
    print_report(&report, progress.won_at, arguments);
    if (!report.mismatches)
        return EXIT_DONE;
    refuse(error, "%s: %s", source->path, report.first_mismatch.text);
    return EXIT_ANSWER_IS_NO;
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    return with_inputs(compare, arguments->operands[0], arguments, error);
}

const Command verify_command = {
    .name = "verify",
    .operands = "COPY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Compare our rules with the original's own code",
    .details = "Runs the copy on an emulated Z80 beside our rules, and compares state, screen and\n"
               "sound after every step. Takes all the steps of --replay, or else 20000 of random\n"
               "play over every room. At a difference it names the step and field, and exits\n"
               "with 1.",
    .options = WITH(REPLAY) | WITH(STEPS) | START_OPTIONS | WITH(JSON),
    .run = run,
};
