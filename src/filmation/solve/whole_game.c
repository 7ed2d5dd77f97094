#include "filmation/solve/whole_game.h"

#include "filmation/solve/failure_report.h"
#include "filmation/solve/guide.h"
#include "filmation/solve/one_room.h"
#include "filmation/solve/search_jobs.h"

static void show_searches(Solver *solver, const Question *question)
{
    const SearchBatch *batch = &question->batch;
    set_progress(solver, "%s %zu of a plan's %zu visits, first room %s",
                 batch->list->staged ? "practising" : "playing", batch->count, question->plan.count,
                 question->game.model->world->rooms[batch->list->task.room].name);
}

bool iso_finds_win(Solver *solver, const Game *game)
{
    IsoGuide *guide = solver->learning;
    Question *question = &guide->question;
    SearchBatch *batch = &question->batch;
    iso_guide_ask(guide, game);
    for (uint64_t steps = 0; iso_guide_work(guide, NULL, &steps); steps = 0) {
        if (batch->count && !question->giving_up) {
            show_searches(solver, question);
            search_rooms(solver, batch->list, batch->count);
        }
        if (!keep_going(solver, steps))
            iso_guide_give_up(guide);
    }
    return question->found;
}

static bool win_game(Solver *solver)
{
    IsoGuide *guide = solver->learning;
    Question *question = &guide->question;
    iso_finds_win(solver, &solver->start);
    trail_add(&solver->best, question->opening.inputs, question->opening.count);
    trail_add(&solver->best, question->inputs.inputs, question->inputs.count);
    Game *last = question->inputs.count ? &question->best.raw : &question->game.raw;
    const bool won = game_status(last).outcome == OUTCOME_WON;
    while (won && !game_status(last).finished) {
        game_step(last, 0, NULL);
        trail_add(&solver->best, &(Input){0}, 1);
    }
    if (!won && question->out_of_time)
        add_finding(solver, false, "the end of its best plan, as the clock ran out");
    if (!won && game_status(last).in_play && question->routes)
        report_failure(solver, &guide->costs, &question->game, &question->best);
    else if (!won)
        add_finding(solver, false, "a win, as the game ends before there is anything to be done");
    return won;
}

bool solve_filmation(Solver *solver)
{
    IsoGuide *guide = solver->learning;
    guide->hasty = solver->request->learning;
    return solver->request->room_only ? try_one_room(solver, guide->hooks) : win_game(solver);
}
