#include "solve/cases.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "solve/hooks.h"
#include "solve/memory.h"
#include "solve/visited.h"

/*
 * No case is rarer than one game in 256, or than a quarter of the mean. With these many seeds, the
 * odds of missing a given one are under one in a million.
 */
enum { FEWEST_SEEDS = 4096, SEEDS_PER_CASE = 64 };

void case_name_add(CaseName *name, const char *format, ...)
{
    const size_t used = strlen(name->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(name->text + used, sizeof name->text - used, format, arguments);
    va_end(arguments);
}

StartOptions options_of_case(const GameCase *which)
{
    StartOptions options = {.seed = which->seed};
    (void)snprintf(options.hero, sizeof options.hero, "%s", which->hero ? which->hero : "");
    return options;
}

/* Chance falls the same for every hero, so the seeds are looked through only once. */
static bool list_seeds(const World *world, const char *hero, GameCases *cases, Error *error)
{
    const SolverHooks *hooks = solver_hooks(world->rules);
    Visited seen = {0};
    Game game;
    void *learning = NULL;
    for (uint64_t seed = 0; seed < FEWEST_SEEDS || seed < SEEDS_PER_CASE * cases->count; seed++) {
        GameCase one = {.seed = seed, .hero = hero};
        const StartOptions options = options_of_case(&one);
        if (!game_start(&game, world, &options, error))
            break;
        while (game_status(&game).starting)
            game_step(&game, 0, NULL);
        learning = learning ? learning : hooks->new_learning(&game);
        if (!first_visit(&seen, hooks->case_key(learning, &game)))
            continue;
        hooks->name_case(learning, &game, &one.name);
        APPEND(cases->list, cases->count, cases->capacity, one);
    }
    if (learning)
        hooks->free_learning(learning);
    visited_free(&seen);
    return cases->count;
}

bool list_cases(const World *world, const char *hero, GameCases *cases, Error *error)
{
    const Rules *rules = world->rules;
    if (!list_seeds(world, *hero ? hero : rules->hero_name(world->data, 0), cases, error))
        return false;
    const size_t seeds = cases->count;
    for (uint32_t other = 1; !*hero && rules->hero_name(world->data, other); other++) {
        for (size_t i = 0; i < seeds; i++) {
            GameCase one = cases->list[i];
            one.hero = rules->hero_name(world->data, other);
            APPEND(cases->list, cases->count, cases->capacity, one);
        }
    }
    return true;
}
