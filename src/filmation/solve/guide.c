#include "filmation/solve/guide.h"

#include "filmation/solve/advice.h"
#include "filmation/solve/hero.h"
#include "filmation/solve/practice.h"
#include "filmation/solve/staging.h"
#include "solve/memory.h"

/* In steps, or what takes as long. */
enum { WORK_PER_SLICE = 600, WORK_PER_STAGE = 100, STEPS_PER_STAGE = 200, LONGEST_OPENING = 4000 };

enum {
    ROOMS_AHEAD = 3, /* that are played for a hint, this one too */
    ROOMS_PRICED_AT_ONCE = 4,
    FAILURES_BEFORE_DYING = 3,
    FAILURES_OF_A_DEAD_END = 4,
    LEAST_TURNS = 12, /* for any task */
};

/* How hard it tries for a hint, and for a whole game. */
static const struct {
    uint8_t most_failures, wariness;
    uint32_t usual_polishes, most_polishes;
    uint32_t polished_share; /* of a plan's turns, in percent, that polishing could leave */
} EFFORTS[] = {{5, 3, 0, 1, 88}, {6, 1, 2, 12, 66}};

static GuideStage begin, settle, recall, replan, price, plan, judge, after_shifts, after_practice,
    after_polishing, after_dying, play, finish;

static void drop_question(Question *question)
{
    batch_clear(&question->batch);
    trail_free(&question->opening);
    route_table_free(question->routes);
    beam_free(question->beam);
    free(question->plan.tasks);
    run_free(&question->run);
    trail_free(&question->inputs);
    *question = (Question){0};
}

static void finish(IsoGuide *guide)
{
    guide->question.stage = NULL;
}

void iso_guide_prepare(IsoGuide *guide)
{
    guide->blank_model = begin_blank_game(&guide->blank, guide->first.world, guide->hooks);
    guide->model = *guide->blank_model;
}

static void begin(IsoGuide *guide)
{
    Question *question = &guide->question;
    if (!guide->blank_model) {
        iso_guide_prepare(guide);
        return;
    }
    question->game = (ObservedGame){.model = &guide->model,
                                    .raw = guide->studying ? guide->first : guide->waiting};
    question->stage = settle;
}

static bool obeys_controls(const ObservedGame *game)
{
    const Thing *things = space_in(game)->things;
    return game_status(&game->raw).in_play && !has_won(game) && is_steerable(game) &&
           !things[LEGS_SLOT].killed && !things[TOP_SLOT].killed &&
           !(hooks_of(game)->is_frozen && hooks_of(game)->is_frozen(&game->raw));
}

/* By a door, or on the teleporter that brought him to the room. */
static bool is_coming_in(const ObservedGame *game)
{
    const IsoState *state = state_in(game);
    return state->hero.strides_left ||
           (kind_in(game, legs_in(game))->behaviour ==
                hooks_of(game)->profile->behaviour.appearing &&
            is_same_spot(legs_in(game)->at, state->respawn.halves[LEGS_SLOT].at));
}

/* Sees out a tune, a death, a change of form or the finale. */
static void settle(IsoGuide *guide)
{
    Question *question = &guide->question;
    ObservedGame *game = &question->game;
    for (int i = 0; !obeys_controls(game); i++, guide->steps++) {
        const Outcome outcome = game_status(&game->raw).outcome;
        question->found = outcome == OUTCOME_WON;
        if (outcome != OUTCOME_PLAYING || question->opening.count > LONGEST_OPENING)
            question->stage = finish;
        if (i == STEPS_PER_STAGE || question->stage == finish)
            return;
        question->arrived |= is_coming_in(game);
        game_step(&game->raw, 0, NULL);
        trail_add(&question->opening, &(Input){0}, 1);
    }
    observe_another(game, &game->raw, &guide->model);
    question->best = *game;
    costs_begin_question(&guide->costs, game, question->arrived && door_behind(game) != FROM_HERE);
    guide->costs.wariness = EFFORTS[guide->whole].wariness;
    route_table_free(question->routes);
    question->routes = route_table_new(game);
    question->stage = recall;
}

static void forget_plan(IsoGuide *guide)
{
    Question *question = &guide->question;
    run_free(&question->run);
    free(question->plan.tasks);
    question->plan = (TaskPlan){0};
}

static void recall(IsoGuide *guide)
{
    Question *question = &guide->question;
    forget_plan(guide);
    question->recalled =
        recall_plan(&guide->kept, question->routes, &guide->costs, &question->plan);
    question->stage = question->recalled ? judge : replan;
}

static void replan(IsoGuide *guide)
{
    Question *question = &guide->question;
    if (question->recalled)
        forget_latest_plan(&guide->kept);
    question->recalled = false;
    forget_plan(guide);
    route_table_forget_prices(question->routes);
    question->stage = price;
}

static void price(IsoGuide *guide)
{
    Question *question = &guide->question;
    for (int i = 0; i < ROOMS_PRICED_AT_ONCE; i++) {
        if (!route_table_price_room(question->routes, &guide->costs, !question->giving_up)) {
            question->beam = beam_new(question->routes);
            question->stage = plan;
            return;
        }
    }
}

static void plan(IsoGuide *guide)
{
    Question *question = &guide->question;
    if (beam_further(question->beam))
        return;
    question->plan = beam_plan(question->beam);
    beam_free(question->beam);
    question->beam = NULL;
    question->stage = judge;
}

static bool plan_wins(const IsoGuide *guide)
{
    return guide->question.plan.deliveries >= guide->model.deliveries.to_win &&
           guide->question.plan.count;
}

static uint64_t turns_planned(const IsoGuide *guide, size_t first)
{
    const TaskPlan *planned = &guide->question.plan;
    uint64_t turns = 0;
    for (size_t i = first; i < planned->count; i++)
        turns += (uint32_t)larger((int32_t)costs_estimate(&guide->costs, &planned->tasks[i]).turns,
                                  LEAST_TURNS);
    return turns;
}

/* Goes on to a stage once the batch is over, if there is a batch. */
static bool await_batch(Question *question, GuideStage *stage)
{
    if (question->batch.count)
        question->stage = stage;
    return question->batch.count;
}

/* In the rooms where the plan keeps failing, or without a win, where any task has. */
static bool try_shifts(IsoGuide *guide)
{
    Question *question = &guide->question;
    RouteTable *routes = question->routes;
    const CostTable *learnt = &guide->costs.tables[OF_WORLD];
    uint8_t failures[MAX_GRID_ROOMS] = {0};
    for (size_t i = 1; i < question->plan.count; i++) {
        const Task *task = &question->plan.tasks[i];
        const TaskEstimate estimate = costs_estimate(&guide->costs, task);
        if (!estimate.turns && estimate.failures > failures[task->room])
            failures[task->room] = (uint8_t)estimate.failures;
    }
    for (size_t i = 0;
         i < learnt->count && !plan_wins(guide) && lacking_variety(routes) == NO_VARIETY; i++) {
        const TaskSummary summary = costs_summary(&learnt->entries[i]);
        if (!summary.solved && summary.failures >= FAILURES_OF_A_DEAD_END)
            failures[learnt->entries[i].task.room] = UINT8_MAX;
    }
    for (uint32_t room = 0; room < guide->model.world->room_count; room++)
        look_for_shifts(&routes->shifts, &guide->costs, &question->game, routes->places,
                        (uint8_t)room, failures[room],
                        (RoomSearch){.game = &guide->blank, .staged = true}, &question->batch);
    return await_batch(question, after_shifts);
}

static void after_shifts(IsoGuide *guide)
{
    Question *question = &guide->question;
    for (size_t i = 0; i < question->batch.count; i++)
        note_shift(&question->routes->shifts, &guide->costs, question->routes->places,
                   &question->batch.list[i]);
    batch_clear(&question->batch);
    question->stage = replan;
}

/* A new life begins at the door, with the room set out afresh. It is a last resort. */
static bool try_dying(IsoGuide *guide)
{
    Question *question = &guide->question;
    const ObservedGame *game = &question->game;
    const bool has_lives = state_in(game)->game.lives > 0;
    if (question->tried_dying || !has_lives)
        return false;
    question->tried_dying = true;
    const Task task = {.room = room_in(game),
                       .from = FROM_HERE,
                       .to = TO_DEATH,
                       .spent = NO_VARIETY,
                       .hand = game->hand,
                       .on_exit = ANY_SETTING};
    SearchBatch *batch = &question->batch;
    APPEND(batch->list, batch->count, batch->capacity,
           (RoomSearch){.game = game, .task = task, .budget = budget_after(1)});
    return await_batch(question, after_dying);
}

static void after_dying(IsoGuide *guide)
{
    Question *question = &guide->question;
    question->died = question->batch.list->found;
    if (question->died)
        perform(question->batch.list, &question->game, &question->opening);
    batch_clear(&question->batch);
    question->inputs.count = question->died ? 0 : question->inputs.count;
    question->stage = question->died ? settle : judge;
}

static bool is_trapped(const IsoGuide *guide)
{
    const TaskCosts *costs = &guide->costs;
    if (!plan_wins(guide))
        return costs->tables[OF_QUESTION].count && !guide->question.plan.count;
    return !costs->fresh &&
           costs_estimate(costs, guide->question.plan.tasks).failures >= FAILURES_BEFORE_DYING;
}

static void polish(IsoGuide *guide)
{
    Question *question = &guide->question;
    practise_afresh(&question->batch, &guide->blank, &guide->costs, &question->plan,
                    question->polishes++);
    question->stage = after_polishing;
}

static void after_polishing(IsoGuide *guide)
{
    note_practice(&guide->question.batch, &guide->costs);
    guide->question.stage = replan;
}

static void after_practice(IsoGuide *guide)
{
    guide->question.stage = note_practice(&guide->question.batch, &guide->costs) ? replan : judge;
}

/* First it stops shunning what it has not tried, and then it looks for quicker ways. */
static void hurry(IsoGuide *guide, bool within_reach)
{
    Question *question = &guide->question;
    question->out_of_time = true;
    if (guide->costs.wariness > 1) {
        guide->costs.wariness = 1;
        question->stage = replan;
    } else if (within_reach && question->polishes < EFFORTS[guide->whole].most_polishes) {
        polish(guide);
    } else if (guide->whole && !within_reach) {
        iso_guide_give_up(guide);
    } else {
        question->stage = finish;
    }
}

/* When the clock is close, only playing to the end can tell. */
static void begin_play(IsoGuide *guide)
{
    Question *question = &guide->question;
    const bool all =
        guide->whole || turns_planned(guide, 0) * 3 / 2 > turns_left_in(&question->game);
    question->run = (PlanRun){
        .costs = &guide->costs,
        .plan = &question->plan,
        .count = all || question->plan.count < ROOMS_AHEAD ? question->plan.count : ROOMS_AHEAD,
        .careful = !all,
        .hurried = question->giving_up};
    run_begin(&question->run, &question->game);
    question->stage = play;
}

static void keep(IsoGuide *guide)
{
    if (!guide->question.recalled)
        keep_plan(&guide->kept, &guide->question.plan, guide->costs.door);
}

static void judge(IsoGuide *guide)
{
    Question *question = &guide->question;
    if (question->giving_up) {
        begin_play(guide);
        return;
    }
    if ((is_trapped(guide) && try_dying(guide)) || try_shifts(guide))
        return;
    question->out_of_time = false;
    if (!plan_wins(guide) && !guide->whole) {
        question->stage = finish;
        return;
    }
    if (turns_planned(guide, 1) * EFFORTS[guide->whole].polished_share / 100 >
        turns_left_in(&question->game)) {
        hurry(guide, false);
        return;
    }
    practise_unsolved(&question->batch, &guide->blank, &guide->costs, &question->plan);
    if (await_batch(question, after_practice))
        return;
    if (guide->studying) {
        keep(guide);
        question->stage = finish;
    } else if (!guide->hasty && question->polishes < EFFORTS[guide->whole].usual_polishes) {
        polish(guide);
    } else {
        begin_play(guide);
    }
}

/* For a hint, the first task. The finale counts as part of the task that wins. */
static void take_inputs(IsoGuide *guide, size_t tasks)
{
    Question *question = &guide->question;
    const TaskStart *end = &question->run.starts[tasks];
    question->best = end->game;
    question->inputs.count = 0;
    trail_add(&question->inputs, question->run.inputs.inputs, end->inputs);
    for (Game *game = &question->best.raw; has_won(&question->best) && game_status(game).in_play;) {
        game_step(game, 0, NULL);
        trail_add(&question->inputs, &(Input){0}, 1);
    }
}

static void play(IsoGuide *guide)
{
    Question *question = &guide->question;
    PlanRun *run = &question->run;
    const PlanOutcome outcome = run_further(run, &question->batch);
    if (outcome == PLAN_UNDER_WAY)
        return;
    question->found = outcome == PLAN_PLAYED && plan_wins(guide);
    if (question->found)
        keep(guide);
    if (guide->whole ? run->starts[run->next].game.delivered > question->best.delivered
                     : question->found)
        take_inputs(guide, guide->whole ? run->next : 1);
    if (outcome == PLAN_PLAYED || question->giving_up)
        question->stage = finish;
    else if (outcome == PLAN_OUT_OF_TIME)
        hurry(guide, true);
    else
        question->stage = replan;
}

IsoGuide *iso_guide_new(const Game *game, const IsoSolver *hooks, bool whole)
{
    IsoGuide *guide = claim(1, sizeof *guide);
    guide->hooks = hooks;
    guide->whole = whole;
    guide->first = *game;
    guide->costs =
        (TaskCosts){.model = &guide->model, .most_failures = EFFORTS[whole].most_failures};
    guide->studying = !whole;
    guide->question.stage = begin;
    return guide;
}

void iso_guide_free(void *any_guide)
{
    IsoGuide *guide = any_guide;
    drop_question(&guide->question);
    while (guide->kept.count)
        forget_latest_plan(&guide->kept);
    costs_free(&guide->costs);
    free(guide->blank_model);
    free(guide);
}

static void take_up_question(IsoGuide *guide)
{
    drop_question(&guide->question);
    guide->question.stage = guide->asked ? begin : NULL;
}

void iso_guide_ask(void *any_guide, const Game *game)
{
    IsoGuide *guide = any_guide;
    guide->asked = game;
    if (game)
        guide->waiting = *game;
    if (!guide->studying)
        take_up_question(guide);
}

void iso_guide_give_up(IsoGuide *guide)
{
    Question *question = &guide->question;
    if (question->giving_up || !question->routes || !question->stage || question->stage == finish ||
        question->stage == settle)
        return;
    if (question->stage == after_practice)
        note_practice(&question->batch, &guide->costs);
    batch_clear(&question->batch);
    beam_free(question->beam);
    question->beam = NULL;
    question->giving_up = true;
    question->stage = replan;
}

/* Wording the answer has a slice to itself. */
bool iso_guide_work(void *any_guide, Hint *hint, uint64_t *steps)
{
    IsoGuide *guide = any_guide;
    Question *question = &guide->question;
    if (!question->stage) {
        if (hint)
            word_answer(question, &guide->costs, hint);
        return false;
    }
    guide->steps = 0;
    for (uint64_t stages = 0;
         question->stage && guide->steps + stages * WORK_PER_STAGE < WORK_PER_SLICE; stages++)
        if (!batch_further(&question->batch, &guide->steps))
            question->stage(guide);
    *steps += guide->steps;
    if (guide->studying && !question->stage) {
        guide->studying = false;
        take_up_question(guide);
    }
    return true;
}
