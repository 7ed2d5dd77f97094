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
    StartTrial aided[GOAL_AIDS];
} TriedGoal;

/*
 * Each round tries every goal with empty hands, and then those that are left with their aids. Only
 * the first aid is tried in the first rounds.
 */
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
    if (!hooks)
        refuse_lacking(world->rules, "solver", error);
    Game game;
    if (!hooks || !game_start(&game, world, start, error))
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
        for (size_t aid = 0; aid < GOAL_AIDS; aid++)
            if (verdict->goals[i].aided[aid].trial)
                verdict->hooks->free_trial(verdict->goals[i].aided[aid].trial);
    }
    verdict->hooks->free_trial(verdict->plain.trial);
    free(verdict->goals);
    free(verdict);
}

static void start_with_aid(const RoomVerdict *verdict, const GoalAid *aid, StartTrial *aided)
{
    StartOptions options = verdict->options;
    memcpy(options.carry, aid->carry, sizeof options.carry);
    memcpy(options.hero, aid->hero, sizeof options.hero);
    Error no_such_aid;
    if (!aided->trial && (*aid->carry || *aid->hero) &&
        game_start(&aided->start, verdict->plain.start.world, &options, &no_such_aid))
        aided->trial = verdict->hooks->new_trial(&aided->start);
}

/* Which try of all it is. */
typedef struct {
    TriedGoal *tried;
    size_t aid; /* counted from 1 */
    uint32_t round;
} GoalTry;

static GoalTry present_try(const RoomVerdict *verdict)
{
    const size_t pass = verdict->tries / verdict->count;
    return (GoalTry){&verdict->goals[verdict->tries % verdict->count], pass % (1 + GOAL_AIDS),
                     (uint32_t)(pass / (1 + GOAL_AIDS))};
}

/* It is passed over if it would tell nothing new, or what he brings is the very item. */
static void begin_try(RoomVerdict *verdict, GoalTry now)
{
    const VerdictGoal *goal = &now.tried->goal;
    if (goal->state >= (now.aid ? GOAL_AIDED : GOAL_REACHED) ||
        (now.aid > 1 && now.round < verdict->hooks->first_rounds))
        return;
    StartTrial *start = now.aid ? &now.tried->aided[now.aid - 1] : &verdict->plain;
    if (now.aid)
        start_with_aid(verdict, &goal->aids[now.aid - 1], start);
    VerdictGoal other = {0};
    for (size_t i = 0; start->trial && verdict->hooks->describe_goal(start->trial, i, &other);
         i++, other = (VerdictGoal){0}) {
        if (other.identity == goal->identity) {
            verdict->hooks->begin_try(start->trial, i, now.round);
            verdict->trying = start;
            return;
        }
    }
}

/* Returns whether the try is over. */
static bool try_further(RoomVerdict *verdict, GoalTry now)
{
    VerdictGoal *goal = &now.tried->goal;
    GoalWay way = {verdict->trying->start,
                   .aid = now.aid ? goal->aids[now.aid - 1] : (GoalAid){"", ""}};
    GoalState state = verdict->hooks->try_further(verdict->trying->trial, &way);
    if (state == GOAL_REACHED && now.aid)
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
    const size_t all_tries = verdict->count * (1 + GOAL_AIDS) * verdict->hooks->rounds;
    bool worked = false;
    while (verdict->tries < all_tries && !worked) {
        const GoalTry now = present_try(verdict);
        if (!verdict->trying)
            begin_try(verdict, now);
        worked = verdict->trying;
        if (worked && !try_further(verdict, now))
            break;
        verdict->trying = NULL;
        verdict->tries++;
        if (now.aid && now.round + 1 == verdict->hooks->first_rounds &&
            now.tried->goal.state == GOAL_LOOKING)
            now.tried->goal.state = GOAL_NOT_FOUND;
    }
    return verdict->tries < all_tries;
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
