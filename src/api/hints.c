/* Hints, and whole wins from wherever a game is. */
#include <stdlib.h>

#include "api/handles.h"
#include "solve/hint.h"
#include "solve/solve.h"

struct FlipHinter {
    FlipWorld *source;
    Hinter *hinter; /* NULL until the first question */
};

FlipHinter *flip_hinter(FlipWorld *world)
{
    if (!GIVEN(world))
        return NULL;
    FlipHinter *hinter = calloc(1, sizeof *hinter);
    if (!hinter) {
        out_of_memory();
        return NULL;
    }
    hinter->source = hold_world(world);
    return hinter;
}

void flip_free_hinter(FlipHinter *hinter)
{
    if (!hinter)
        return;
    hinter_free(hinter->hinter);
    flip_close(hinter->source);
    free(hinter);
}

bool flip_ask(FlipHinter *hinter, const FlipGame *game)
{
    if (!GIVEN(hinter) || !GIVEN(game))
        return false;
    if (hinter->source->world->id != game->game.world->id &&
        hinter->source->family == game->source->family) {
        hinter_free(hinter->hinter);
        hinter->hinter = NULL;
        swap_world(&hinter->source, hold_world(game->source));
    }
    Game asked = game->game;
    asked.world = hinter->source->world;
    if (asked.world->id != game->game.world->id)
        return refuse(last_error(), "the hinter is for \"%s\", and the game is in \"%s\"",
                      world_about(asked.world)->title, world_about(game->game.world)->title);
    if (!hinter->hinter)
        hinter->hinter = hinter_new(&asked);
    if (!hinter->hinter)
        return refuse_lacking(asked.world->rules, "hints", last_error());
    hinter_ask(hinter->hinter, &asked);
    return true;
}

FlipHint flip_hint(FlipHinter *hinter, uint32_t slices)
{
    static const FlipVerdict VERDICTS[] = {
        [HINT_FOUND] = FLIP_FOUND, [HINT_NO_WIN] = FLIP_NO_WIN, [HINT_WON] = FLIP_ALREADY_WON};
    if (!GIVEN(hinter) ||
        !(hinter->hinter || refuse(last_error(), "there is no question; see flip_ask()")))
        return (FlipHint){0};
    for (uint32_t done = 0; !hinter_answer(hinter->hinter) && (!slices || done < slices); done++)
        hinter_work(hinter->hinter);
    const Hint *hint = hinter_answer(hinter->hinter);
    if (!hint)
        return (FlipHint){.goal = ""};
    return (FlipHint){VERDICTS[hint->verdict], hint->sentence,      hint->route,
                      hint->route_length,      hint->inputs.inputs, hint->inputs.count};
}

static bool refuse_solution(const Solution *solution)
{
    if (solution->end == SOLVE_TIMED_OUT)
        return refuse(last_error(), "found no win in the time given");
    for (size_t i = 0; i < solution->finding_count; i++)
        if (!solution->findings[i].reached)
            return refuse(last_error(), "found no win; not reached: %s",
                          solution->findings[i].text);
    return refuse(last_error(), "found no win");
}

static bool play_win(FlipGame *game, const Solution *solution)
{
    const Recording *win = &solution->recording;
    if (game->recording &&
        !recording_switch_assists(game->recording, solution->game.assists, last_error()))
        return false;
    game->game.assists = solution->game.assists;
    for (size_t i = 0; i < win->steps; i++)
        if (!flip_step(game, win->inputs[i]))
            return false;
    return true;
}

bool flip_solve(FlipGame *game, uint32_t seconds)
{
    if (!GIVEN(game))
        return false;
    Solution solution = {0};
    const SolveRequest request = {.after = &game->game, .seconds = seconds};
    const bool won =
        solve(game->game.world, &request, &solution, last_error()) &&
        (solution.end == SOLVE_DONE ? play_win(game, &solution) : refuse_solution(&solution));
    solution_free(&solution);
    return won;
}
