#include "cli/solve_all.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

void add_obstacles(cJSON *results, const char *game)
{
    static Findings findings;
    Error line;
    cJSON *list = cJSON_AddArrayToObject(results, "obstacles");
    if (!game || !source_check(game, NULL, &findings, &line))
        return;
    for (const Remark *one = findings.list; one < findings.list + findings.count; one++) {
        finding_describe(one, game, &line);
        if (one->severity != A_WARNING)
            cJSON_AddItemToArray(list, cJSON_CreateString(line.text));
    }
}

void add_one_of_all(cJSON *results, const World *world, const Arguments *arguments)
{
    GameCases cases = {0};
    Error ignored;
    list_cases(world, "", &cases, &ignored);
    if (arguments->given & WITH(JSON)) {
        cJSON_AddNumberToObject(results, "tried", 1);
        cJSON_AddNumberToObject(results, "cases", (double)cases.count);
    } else {
        CaseName words = {0};
        case_name_add(&words, "1 of %zu %s", cases.count,
                      cases.count > 1 ? "cases that a player may get; --all tries each" : "case");
        cJSON_AddStringToObject(results, "tried", words.text);
    }
    free(cases.list);
}

static cJSON *loss_as_json(const CaseNotWon *loss)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddNumberToObject(item, "seed", (double)loss->which->seed);
    if (loss->which->hero)
        cJSON_AddStringToObject(item, "hero", loss->which->hero);
    cJSON_AddStringToObject(item, "case", loss->which->name.text);
    cJSON *list = cJSON_AddArrayToObject(item, "not_reached");
    for (size_t i = 0; i < loss->finding_count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateString(loss->findings[i].text));
    return item;
}

static cJSON *loss_as_line(const CaseNotWon *loss)
{
    const GameCase *which = loss->which;
    char line[sizeof(CaseName) + sizeof(GoalResult) + 3 * NAME_SIZE];
    (void)snprintf(line, sizeof line, "--seed %" PRIu64 "%s%s (%s), stuck at %s", which->seed,
                   which->hero ? " --hero " : "", which->hero ? which->hero : "", which->name.text,
                   loss->findings->text);
    return cJSON_CreateString(line);
}

/* Without a win there is nothing to say of what wins skip. */
static void add_skipped(cJSON *results, const AllSolutions *all, const World *world)
{
    cJSON *rooms = cJSON_AddArrayToObject(results, "rooms_skipped");
    cJSON *puzzles = cJSON_AddArrayToObject(results, "puzzles_skipped");
    for (uint32_t room = 0; room < world_room_count(world) && all->tried > all->not_won_count;
         room++) {
        const char *name = world_room_name(world, room);
        if (!all->entered[room])
            cJSON_AddItemToArray(rooms, cJSON_CreateString(name));
        for (uint32_t kind = 0; kind < SCENE_KINDS; kind++) {
            if (!has_bit(all->puzzles.offered[room], kind) ||
                has_bit(all->puzzles.used[room], kind))
                continue;
            CaseName words = {0};
            case_name_add(&words, "room %s: the %s", name,
                          world->rules->kind_name(world->data, (uint8_t)kind));
            cJSON_AddItemToArray(puzzles, cJSON_CreateString(words.text));
        }
    }
}

void print_all_solutions(const AllSolutions *all, const World *world, const Arguments *arguments)
{
    cJSON *results = cJSON_CreateObject();
    cJSON_AddNumberToObject(results, "cases", (double)all->cases.count);
    cJSON_AddNumberToObject(results, "tried", (double)all->tried);
    cJSON_AddNumberToObject(results, "won", (double)(all->tried - all->not_won_count));
    cJSON_AddNumberToObject(results, "seconds", (double)all->milliseconds / 1000);
    cJSON *list = cJSON_AddArrayToObject(results, "not_won");
    for (size_t i = 0; i < all->not_won_count; i++)
        cJSON_AddItemToArray(
            list, (arguments->given & WITH(JSON) ? loss_as_json : loss_as_line)(&all->not_won[i]));
    add_obstacles(results, all->not_won_count ? arguments->operands[0] : NULL);
    list = cJSON_AddArrayToObject(results, "dead_ends");
    for (size_t i = 0; i < all->dead_ends.finding_count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateString(all->dead_ends.findings[i].text));
    add_skipped(results, all, world);
    print_results(results, arguments);
}
