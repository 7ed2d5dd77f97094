#include "solve/solve.h"

#include <time.h>

#include "cli/inputs.h"
#include "cli/solve_all.h"
#include "files/process.h"
#include "files/recording_file.h"
#include "game/replay.h"

enum { USUAL_SECONDS = 600, USUAL_SECONDS_FOR_A_ROOM = 60 };

static bool watch(void *began, const char *progress)
{
    show_status("%.0f s: %s", difftime(time(NULL), *(time_t *)began), progress);
    return !is_interrupted();
}

static cJSON *findings(const Solution *solution, bool reached)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < solution->finding_count; i++)
        if (solution->findings[i].reached == reached)
            cJSON_AddItemToArray(list, cJSON_CreateString(solution->findings[i].text));
    return list;
}

static void print_solution(const Solution *solution, const Arguments *arguments)
{
    cJSON *results = cJSON_CreateObject();
    cJSON_AddStringToObject(results, "outcome", outcome_name(game_status(&solution->game).outcome));
    cJSON_AddNumberToObject(results, "steps", (double)solution->recording.steps);
    cJSON_AddNumberToObject(results, "seconds", (double)solution->milliseconds / 1000);
    cJSON_AddNumberToObject(results, "steps_tried", (double)solution->steps_tried);
    cJSON_AddItemToObject(results, "reached", findings(solution, true));
    cJSON_AddItemToObject(results, "not_reached", findings(solution, false));
    const bool whole = !(arguments->given & WITH(ROOM));
    add_obstacles(results, whole && solution->end != SOLVE_DONE ? arguments->operands[0] : NULL);
    if (whole && !arguments->after)
        add_one_of_all(results, solution->game.world, arguments);
    print_results(results, arguments);
}

static void explain(SolveEnd end, const char *failure, const SolveRequest *request, Error *error)
{
    if (end == SOLVE_INTERRUPTED)
        refuse(error, "%s before it was interrupted", failure);
    else if (end == SOLVE_TIMED_OUT)
        refuse(error, "%s in %u s; a longer --time-limit may find a way", failure,
               request->seconds);
    else
        refuse(error, "%s, and has nothing more to try; that is no proof that there is no way",
               failure);
}

static bool wins(const Recording *recording, const World *world)
{
    Replay replay;
    Game game;
    Error ignored;
    if (!replay_start(&replay, recording, world, &game, &ignored))
        return false;
    for (size_t step = 0; step < recording->steps; step++) {
        game_step(&game, recorded_input(recording, step, &game), NULL);
        if (game_status(&game).outcome == OUTCOME_WON)
            return true;
    }
    return false;
}

/*
 * A win replaces anything, and a solved room anything but a whole game or a win. An attempt cannot
 * be ranked against a file, which may be the win of the world as it was before an edit, so it
 * replaces only one of which nothing is lost.
 */
static bool may_be_better(const char *path, const Solution *solution, bool room_only)
{
    const bool solved = solution->end == SOLVE_DONE;
    if ((solved && !room_only) || !would_overwrite(path))
        return false;
    Recording old = {0};
    Error ignored;
    bool better = !solved;
    if (read_recording(path, &old, &ignored))
        better = !recording_begins_with(&solution->recording, &old) &&
                 (!solved || !*old.options.room || wins(&old, solution->game.world));
    recording_free(&old);
    return better;
}

static bool write_solution(const char *path, Solution *solution, bool room_only, Error *error)
{
    char other[PATH_SIZE];
    const bool kept = may_be_better(path, solution, room_only);
    if ((kept && !numbered_path(other, path, error)) ||
        !write_recording(kept ? other : path, &solution->recording, &solution->game, error))
        return false;
    const char *what = solution->end == SOLVE_DONE ? "way through the room" : "best attempt";
    if (kept)
        tell("%s may be better, so it was kept; the %s is in %s", path, what, other);
    else if (solution->end != SOLVE_DONE)
        tell("the %s is in %s", what, path);
    return true;
}

static ExitCode search_all(const Arguments *arguments, const World *world,
                           const SolveRequest *request, Error *error)
{
    if (arguments->given & ((START_OPTIONS & ~WITH(HERO)) | WITH(AFTER))) {
        refuse(error, "--all chooses the starts itself, so of the start options it takes only "
                      "--hero, and it takes no --after");
        return EXIT_REFUSED;
    }
    static AllSolutions all;
    ExitCode code = EXIT_REFUSED;
    if (solve_all(world, request, &all, error) &&
        (!arguments->output || write_solution(arguments->output, &all.shown, false, error))) {
        print_all_solutions(&all, world, arguments);
        code = all.end == SOLVE_DONE ? EXIT_DONE : EXIT_ANSWER_IS_NO;
        explain(all.end,
                all.end == SOLVE_STUCK ? "did not win every case" : "did not try everything",
                request, error);
    }
    all_solutions_free(&all);
    return code;
}

static ExitCode search(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    const bool room_only = arguments->given & WITH(ROOM);
    SolveRequest request = {.start = arguments->start,
                            .room_only = room_only,
                            .seconds = room_only ? USUAL_SECONDS_FOR_A_ROOM : USUAL_SECONDS,
                            .watch = watch,
                            .context = &(time_t){time(NULL)}};
    if (arguments->given & WITH(TIME_LIMIT))
        request.seconds =
            arguments->time_limit < UINT32_MAX ? (uint32_t)arguments->time_limit : UINT32_MAX;
    catch_interruptions();
    if (arguments->given & WITH(ALL))
        return search_all(arguments, inputs->source.world, &request, error);

    Solution solution = {0};
    Recording past = {0};
    Game game;
    if (arguments->after) {
        request.after = &game;
        request.past = &past;
    }
    ExitCode code = EXIT_REFUSED;
    if (play_so_far(arguments, inputs, &game, &past, error) &&
        solve(inputs->source.world, &request, &solution, error) &&
        (!arguments->output || write_solution(arguments->output, &solution, room_only, error))) {
        print_solution(&solution, arguments);
        code = solution.end == SOLVE_DONE ? EXIT_DONE : EXIT_ANSWER_IS_NO;
    }
    if (code == EXIT_ANSWER_IS_NO)
        explain(solution.end, room_only ? "did not reach everything" : "found no win", &request,
                error);
    recording_free(&past);
    solution_free(&solution);
    return code;
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    return with_inputs(search, arguments->operands[0], arguments, error);
}

const Command solve_command = {
    .name = "solve",
    .operands = "GAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Search for a win, or for the ways through one room",
    .details = "Plays by the real rules, and writes the win to -o as a recording.\n"
               "With --after it goes on from that file's end, and -o gets the whole game.\n"
               "Without a win it writes its best attempt, says where it stuck, and exits with 1.\n"
               "A file that may be better is kept, and the attempt gets the next free number.\n"
               "With --all it tries every start, deal, hiding place and hero, and lists those not\n"
               "won, dead ends, and the rooms and puzzles that every win skipped.\n"
               "With --room it stays there, and lists what it reached and what it did not.\n"
               "It gives up after 600 s, or 60 s for a room; --time-limit 0 sets no limit.",
    .options =
        WITH(AFTER) | WITH(ALL) | WITH(OUTPUT) | WITH(TIME_LIMIT) | START_OPTIONS | WITH(JSON),
    .run = run,
};
