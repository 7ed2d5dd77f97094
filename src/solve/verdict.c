#include "solve/verdict.h"

#include <stdlib.h>
#include <string.h>

#include "solve/memory.h"
#include "solve/verdict_hooks.h"

static const VerdictHooks *const TABLES[] = {
#define GAME(name, title) &name##_verdicts,
#include "games/list.h"
};

/* A start, and the game's trial of it. */
typedef struct {
    Game start;
    void *trial; /* NULL until it is needed, or if the game cannot start so */
} StartTrial;

typedef struct {
    VerdictGoal goal;
    StartTrial aided;
} TriedGoal;

/* Each round tries every goal with empty hands, and then those that are left with their aids. */
struct RoomVerdict {
    const VerdictHooks *hooks;
    StartOptions options;
    StartTrial plain;
    TriedGoal *goals;
    size_t count, capacity;
    size_t tries;       /* that are over, or were passed over */
    StartTrial *trying; /* NULL between tries */
};

RoomVerdict *verdict_new(const World *world, const StartOptions *start, Error *error)
{
    const VerdictHooks *hooks = NULL;
    for (size_t i = 0; i < COUNT(TABLES); i++)
        hooks = TABLES[i]->rules == world->rules ? TABLES[i] : hooks;
    Game game;
    if (!(hooks ? game_start(&game, world, start, error)
                : refuse_lacking(world->rules, "solver", error)))
        return NULL;
    RoomVerdict *verdict = claim(1, sizeof *verdict);
    *verdict = (RoomVerdict){hooks, *start, .plain = {game, hooks->new_trial(&game)}};
    for (VerdictGoal goal = {0}; hooks->describe_goal(verdict->plain.trial, verdict->count, &goal);
         goal = (VerdictGoal){0})
        APPEND(verdict->goals, verdict->count, verdict->capacity, (TriedGoal){.goal = goal});
    return verdict;
}

void verdict_free(RoomVerdict *verdict)
{
    if (!verdict)
        return;
    for (size_t i = 0; i < verdict->count; i++) {
        trail_free(&verdict->goals[i].goal.way.inputs);
        if (verdict->goals[i].aided.trial)
            verdict->hooks->free_trial(verdict->goals[i].aided.trial);
    }
    verdict->hooks->free_trial(verdict->plain.trial);
    free(verdict->goals);
    free(verdict);
}

static void start_with_aid(const RoomVerdict *verdict, TriedGoal *tried)
{
    const GoalAid *aid = &tried->goal.aid;
    StartOptions options = verdict->options;
    memcpy(options.carry, aid->carry, sizeof options.carry);
    memcpy(options.hero, aid->hero, sizeof options.hero);
    Error no_such_aid;
    if ((*aid->carry || *aid->hero) &&
        game_start(&tried->aided.start, verdict->plain.start.world, &options, &no_such_aid))
        tried->aided.trial = verdict->hooks->new_trial(&tried->aided.start);
}

/* The goal may be missing there: what he brings can be the very item. */
static void begin_try(RoomVerdict *verdict, StartTrial *start, uint32_t identity, uint32_t round)
{
    VerdictGoal other = {0};
    for (size_t i = 0; start->trial && verdict->hooks->describe_goal(start->trial, i, &other);
         i++, other = (VerdictGoal){0}) {
        if (other.identity == identity) {
            verdict->hooks->begin_try(start->trial, i, round);
            verdict->trying = start;
            return;
        }
    }
}

/* Returns whether the try is over. */
static bool try_further(RoomVerdict *verdict, VerdictGoal *goal)
{
    GoalWay way = {verdict->trying->start, .aided = verdict->trying != &verdict->plain};
    GoalState state = verdict->hooks->try_further(verdict->trying->trial, &way);
    if (state == GOAL_REACHED && way.aided)
        state = GOAL_AIDED;
    if (state > GOAL_NOT_FOUND && state > goal->state) {
        trail_free(&goal->way.inputs);
        goal->way = way;
        goal->state = state;
    } else {
        trail_free(&way.inputs);
    }
    return state != GOAL_LOOKING;
}

bool verdict_work(RoomVerdict *verdict)
{
    const size_t tries_a_round = 2 * verdict->count;
    for (bool worked = false; verdict->tries < tries_a_round * verdict->hooks->rounds;) {
        if (worked)
            return true;
        TriedGoal *tried = &verdict->goals[verdict->tries % verdict->count];
        VerdictGoal *goal = &tried->goal;
        const uint32_t round = (uint32_t)(verdict->tries / tries_a_round);
        const bool aided = verdict->tries % tries_a_round >= verdict->count;
        if (!verdict->trying && goal->state < (aided ? GOAL_AIDED : GOAL_REACHED)) {
            if (aided && !round)
                start_with_aid(verdict, tried);
            begin_try(verdict, aided ? &tried->aided : &verdict->plain, goal->identity, round);
        }
        worked = verdict->trying;
        if (worked && !try_further(verdict, goal))
            continue;
        verdict->trying = NULL;
        verdict->tries++;
        if (aided && round + 1 == verdict->hooks->first_rounds && goal->state == GOAL_LOOKING)
            goal->state = GOAL_NOT_FOUND;
    }
    return false;
}

size_t verdict_goal_count(const RoomVerdict *verdict)
{
    return verdict->count;
}

const VerdictGoal *verdict_goal(const RoomVerdict *verdict, size_t index)
{
    return &verdict->goals[index].goal;
}

size_t verdict_count(const RoomVerdict *verdict, GoalState state)
{
    size_t count = 0;
    for (size_t i = 0; i < verdict->count; i++)
        count += verdict->goals[i].goal.state == state;
    return count;
}
