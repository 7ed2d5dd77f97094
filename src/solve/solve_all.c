#include "solve/solve_all.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/check.h"
#include "game/catalogue.h"
#include "solve/memory.h"

typedef struct {
    const World *world;
    const SolverHooks *hooks;
    AllSolutions *all;
    Solver clock; /* keeps the time for all the searches, and does the last */
    Recording wins[MAX_STARTS];
    uint32_t starts[MAX_STARTS];
    size_t win_count;
} AllSearches;

static bool watch_case(void *context, const char *progress)
{
    AllSearches *searches = context;
    set_progress(&searches->clock, "case %zu of %zu, %s", searches->all->tried + 1,
                 searches->all->cases.count, progress);
    return keep_going(&searches->clock, 0);
}

static bool solve_case(AllSearches *searches, const GameCase *which, void *learning,
                       Solution *solution, Error *error)
{
    const SolveRequest request = {.start = options_of_case(which),
                                  .learning = learning,
                                  .watch = watch_case,
                                  .context = searches};
    solution_free(solution);
    return solve(searches->world, &request, solution, error);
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

/* What other cases taught it may mislead it, so a new way to lose is tried again as `solve` would.
 */
static bool try_case(AllSearches *searches, Solution *solution, Error *error)
{
    AllSolutions *all = searches->all;
    const GameCase *which = &all->cases.list[all->tried];
    if (!solve_case(searches, which, searches->clock.learning, solution, error) ||
        (solution->end == SOLVE_STUCK && all->tried && is_new_loss(all, solution) &&
         !solve_case(searches, which, NULL, solution, error)))
        return false;
    if (solution->end == SOLVE_STUCK)
        APPEND(all->not_won, all->not_won_count, all->not_won_capacity, loss_of(which, solution));
    else if (solution->end == SOLVE_DONE && !note_win(searches, &solution->recording, error))
        return false;
    const bool ended = solution->end == SOLVE_DONE || solution->end == SOLVE_STUCK;
    if (!all->tried || (solution->end == SOLVE_STUCK && all->not_won_count == 1)) {
        solution_free(&all->shown);
        all->shown = *solution;
        *solution = (Solution){0};
    }
    all->tried += ended;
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
    clock->learning = searches.hooks->new_learning(&clock->start);
    Solution solution = {0};
    bool sound = true;
    while (sound && all->tried < all->cases.count && clock->stopped == SOLVE_DONE)
        sound = try_case(&searches, &solution, error);
    if (sound && clock->stopped == SOLVE_DONE)
        find_dead_ends(&searches);
    all->end = clock->stopped == SOLVE_DONE && all->not_won_count ? SOLVE_STUCK : clock->stopped;
    all->milliseconds = solver_milliseconds(clock);
    solution_free(&solution);
    searches.hooks->free_learning(clock->learning);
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
