#include "solve/solve_all.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/check.h"
#include "game/catalogue.h"
#include "solve/memory.h"

/*
 * Each lane has its own learning and its own share of the cases, so the answers are the same on any
 * number of cores. More lanes would take more memory, and learn the same things more often.
 */
enum { LANES = 2, CASES_PER_BATCH = 16 };

typedef struct {
    const World *world;
    const SolverHooks *hooks;
    AllSolutions *all;
    Solver clock; /* keeps the time for all the searches, and looks for dead ends */
    void *learning[LANES];
    size_t first, count; /* the cases of this batch */
    Solution solutions[CASES_PER_BATCH];
    Recording wins[MAX_STARTS];
    uint32_t starts[MAX_STARTS];
    size_t win_count;
} AllSearches;

static bool watch_clock(void *clock, const char *progress)
{
    (void)progress;
    return keep_going(clock, 0);
}

/* Only memory could fail it, since the case has been started before. */
static void solve_case(AllSearches *searches, size_t index, void *learning)
{
    const SolveRequest request = {
        .start = options_of_case(&searches->all->cases.list[searches->first + index]),
        .learning = learning,
        .watch = watch_clock,
        .context = &searches->clock};
    Solution *solution = &searches->solutions[index];
    Error ignored;
    solution_free(solution);
    if (!solve(searches->world, &request, solution, &ignored))
        solution->end = SOLVE_STUCK;
}

static void solve_lane(void *context, size_t lane)
{
    AllSearches *searches = context;
    for (size_t index = lane; index < searches->count; index += LANES)
        solve_case(searches, index, searches->learning[lane]);
}

static bool note_win(AllSearches *searches, const Recording *win, Error *error)
{
    Game game;
    if (!game_start(&game, searches->world, &win->options, error))
        return false;
    uint32_t start = MAX_GRAPH_ROOMS;
    for (size_t step = 0; step < win->steps && game_status(&game).outcome != OUTCOME_WON; step++) {
        game_step(&game, recorded_input(win, step, &game), NULL);
        const Status status = game_status(&game);
        if (status.starting)
            continue;
        start = start == MAX_GRAPH_ROOMS ? status.room : start;
        searches->all->entered[status.room] = true;
        searches->hooks->note_puzzles(searches->clock.learning, &game, &searches->all->puzzles);
    }
    for (size_t i = 0; i < searches->win_count; i++)
        if (searches->starts[i] == start)
            return true;
    searches->starts[searches->win_count] = start;
    return recording_copy(&searches->wins[searches->win_count++], win, error);
}

static CaseNotWon loss_of(const GameCase *which, const Solution *solution)
{
    CaseNotWon loss = {.which = which};
    for (size_t i = 0; i < solution->finding_count && loss.finding_count < FINDINGS_OF_A_CASE; i++)
        if (!solution->findings[i].reached)
            loss.findings[loss.finding_count++] = solution->findings[i];
    return loss;
}

static bool is_new_loss(const AllSolutions *all, const Solution *solution)
{
    const CaseNotWon loss = loss_of(NULL, solution);
    for (size_t i = 0; i < all->not_won_count; i++)
        if (strcmp(all->not_won[i].findings->text, loss.findings->text) == 0)
            return false;
    return true;
}

/* What other cases taught may mislead, so a new way to lose is tried again as `solve` would. */
static bool note_case(AllSearches *searches, size_t index, Error *error)
{
    AllSolutions *all = searches->all;
    const GameCase *which = &all->cases.list[searches->first + index];
    Solution *solution = &searches->solutions[index];
    if (solution->end == SOLVE_STUCK && searches->first + index >= LANES &&
        is_new_loss(all, solution))
        solve_case(searches, index, NULL);
    if (solution->end == SOLVE_STUCK)
        APPEND(all->not_won, all->not_won_count, all->not_won_capacity, loss_of(which, solution));
    else if (solution->end == SOLVE_DONE && !note_win(searches, &solution->recording, error))
        return false;
    all->tried += solution->end == SOLVE_DONE || solution->end == SOLVE_STUCK;
    if (which == all->cases.list || (solution->end == SOLVE_STUCK && all->not_won_count == 1)) {
        solution_free(&all->shown);
        all->shown = *solution;
        *solution = (Solution){0};
    }
    return true;
}

static bool try_cases(AllSearches *searches, Error *error)
{
    const size_t total = searches->all->cases.count;
    for (; searches->first < total && searches->clock.stopped == SOLVE_DONE;
         searches->first += searches->count) {
        searches->count = (size_t)smaller((int32_t)(total - searches->first), CASES_PER_BATCH);
        set_progress(&searches->clock, "%zu of %zu cases", searches->first, total);
        run_jobs(solve_lane, searches, searches->count > 1 ? LANES : 1);
        for (size_t index = 0; index < searches->count; index++)
            if (!note_case(searches, index, error))
                return false;
    }
    return true;
}

static void find_dead_ends(AllSearches *searches)
{
    if (searches->hooks->find_dead_ends) {
        searches->hooks->find_dead_ends(&searches->clock, searches->wins, searches->win_count);
        return;
    }
    Findings *findings = claim(1, sizeof *findings);
    check_design(searches->world, NULL, findings);
    for (const Remark *one = findings->list; one < findings->list + findings->count; one++)
        if (one->severity == A_DEAD_END)
            add_finding(&searches->clock, false, "%s", one->text);
    free(findings);
}

bool solve_all(const World *world, const SolveRequest *request, AllSolutions *all, Error *error)
{
    AllSearches searches = {.world = world,
                            .hooks = solver_hooks(world->rules),
                            .all = all,
                            .clock = solver_begin(request, &all->dead_ends)};
    Solver *clock = &searches.clock;
    if (!searches.hooks)
        return refuse_lacking(world->rules, "solver", error);
    if (!list_cases(world, request->start.hero, &all->cases, error) ||
        !game_start(&clock->start, world, &request->start, error))
        return false;
    for (size_t lane = 0; lane < LANES; lane++)
        searches.learning[lane] = searches.hooks->new_learning(&clock->start);
    clock->learning = searches.learning[0];
    const bool sound = try_cases(&searches, error);
    if (sound && clock->stopped == SOLVE_DONE)
        find_dead_ends(&searches);
    all->end = clock->stopped == SOLVE_DONE && all->not_won_count ? SOLVE_STUCK : clock->stopped;
    all->milliseconds = solver_milliseconds(clock);
    for (size_t i = 0; i < CASES_PER_BATCH; i++)
        solution_free(&searches.solutions[i]);
    for (size_t lane = 0; lane < LANES; lane++)
        searches.hooks->free_learning(searches.learning[lane]);
    for (size_t i = 0; i < searches.win_count; i++)
        recording_free(&searches.wins[i]);
    return sound;
}

void all_solutions_free(AllSolutions *all)
{
    free(all->cases.list);
    free(all->not_won);
    solution_free(&all->shown);
    solution_free(&all->dead_ends);
}
