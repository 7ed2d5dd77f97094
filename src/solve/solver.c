#include "solve/solver.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "game/catalogue.h"
#include "solve/hooks.h"
#include "solve/memory.h"

#ifdef _OPENMP
#include <omp.h>

/* The C library keeps freed memory for each thread, so more of them would break the bound on it. */
static int thread_count(void)
{
    return smaller(omp_get_max_threads(), MOST_THREADS);
}
#endif

static int64_t milliseconds_now(void)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (int64_t)clock.tv_sec * 1000 + clock.tv_nsec / 1000000;
}

Solver solver_begin(const SolveRequest *request, Solution *solution)
{
    return (Solver){.request = request,
                    .solution = solution,
                    .watching = ATOMIC_FLAG_INIT,
                    .began = milliseconds_now()};
}

uint64_t solver_milliseconds(const Solver *solver)
{
    return (uint64_t)(milliseconds_now() - solver->began);
}

bool keep_going(Solver *solver, uint64_t steps)
{
    const SolveRequest *request = solver->request;
    solver->steps_tried += steps;
    if (solver->stopped == SOLVE_DONE && !atomic_flag_test_and_set(&solver->watching)) {
        if (request->watch && !request->watch(request->context, solver->progress))
            solver->stopped = SOLVE_INTERRUPTED;
        else if (request->seconds && solver_milliseconds(solver) / 1000 >= request->seconds)
            solver->stopped = SOLVE_TIMED_OUT;
        atomic_flag_clear(&solver->watching);
    }
    return solver->stopped == SOLVE_DONE;
}

void set_progress(Solver *solver, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(solver->progress, sizeof solver->progress, format, arguments);
    va_end(arguments);
}

void add_finding(Solver *solver, bool reached, const char *format, ...)
{
    Solution *solution = solver->solution;
    GoalResult finding = {.reached = reached};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    APPEND(solution->findings, solution->finding_count, solution->finding_capacity, finding);
}

void run_jobs(void (*job)(void *context, size_t index), void *context, size_t count)
{
#pragma omp parallel for schedule(dynamic) if (count > 1) num_threads(thread_count())
    for (size_t index = 0; index < count; index++)
        job(context, index);
}

/* The recording is made by playing the inputs afresh, so it holds nothing but real play. */
static bool record(Game *game, Recording *recording, const Trail *inputs, Error *error)
{
    for (size_t i = 0; i < inputs->count; i++) {
        game_step(game, inputs->inputs[i], NULL);
        if (!recording_step(recording, inputs->inputs[i], game, error))
            return false;
    }
    return true;
}

bool play_as_hinted(Game *game, Recording *recording, const Trail *inputs, Error *error)
{
    if (inputs->count)
        game_switch_assists(game, game->assists | ASSIST_HINTED);
    return record(game, recording, inputs, error);
}

static bool begin(const World *world, const SolveRequest *request, Solution *solution, Error *error)
{
    recording_begin(&solution->recording, world, &request->start);
    if (!request->after)
        return game_start(&solution->game, world, &request->start, error);
    solution->game = *request->after;
    return !request->past || recording_copy(&solution->recording, request->past, error);
}

bool solve(const World *world, const SolveRequest *request, Solution *solution, Error *error)
{
    const SolverHooks *hooks = solver_hooks(world->rules);
    if (!hooks)
        return refuse_lacking(world->rules, "solver", error);
    if (!begin(world, request, solution, error))
        return false;
    Solver solver = solver_begin(request, solution);
    solver.start = solution->game;
    solver.learning = request->learning ? request->learning : hooks->new_learning(&solver.start);
    const Outcome outcome = game_status(&solver.start).outcome;
    if (outcome == OUTCOME_LOST)
        add_finding(&solver, false, "a win, as the game is over");
    if (outcome == OUTCOME_LOST || (outcome == OUTCOME_PLAYING && !hooks->solve(&solver)))
        solution->end = solver.stopped == SOLVE_DONE ? SOLVE_STUCK : solver.stopped;
    solution->steps_tried = solver.steps_tried;
    solution->milliseconds = solver_milliseconds(&solver);
    if (!request->learning)
        hooks->free_learning(solver.learning);
    const bool recorded = (request->after ? play_as_hinted : record)(
        &solution->game, &solution->recording, &solver.best, error);
    trail_free(&solver.best);
    return recorded;
}

void solution_free(Solution *solution)
{
    recording_free(&solution->recording);
    free(solution->findings);
    *solution = (Solution){0};
}
