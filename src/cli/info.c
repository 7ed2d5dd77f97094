#include <stdio.h>

#include "cli/inputs.h"
#include "cli/report.h"
#include "original/recognition.h"

static void add_unless_empty(cJSON *results, const char *key, const char *text)
{
    if (*text)
        cJSON_AddStringToObject(results, key, text);
}

static void add_more_for_people(cJSON *results, const Source *source)
{
    const About *about = world_about(source->world);
    add_unless_empty(results, "author", about->author);
    add_unless_empty(results, "licence", about->licence);
    add_unless_empty(results, "goal", about->goal);
    cJSON_AddStringToObject(results, "file", source->path);
    const Recognition found = source->copy ? (Recognition){0} : recognise_world(source->world);
    char holds[sizeof found.what + 4 * NAME_SIZE];
    if (source->game)
        cJSON_AddStringToObject(results, "mod of", world_about(source->game->world)->title);
    if (found.original) {
        (void)snprintf(holds, sizeof holds, "data of %s (%s), for your own use only",
                       found.original->title, found.what.text);
        cJSON_AddStringToObject(results, "plays with", holds);
    }
    if (source->copy)
        cJSON_AddStringToObject(results, "copy",
                                copy_is_modified(source->copy) ? "modified" : "as published");
}

static ExitCode describe(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    (void)error;
    const World *world = inputs->source.world;
    cJSON *results = cJSON_CreateObject();
    cJSON_AddStringToObject(results, "title", world_about(world)->title);
    cJSON_AddStringToObject(results, "rules", world->rules->name);
    cJSON_AddNumberToObject(results, "rooms", world_room_count(world));
    add_hash(results, "id", world->id);
    if (!(arguments->given & WITH(JSON)))
        add_more_for_people(results, &inputs->source);
    print_results(results, arguments);
    return EXIT_DONE;
}

static ExitCode info(const Arguments *arguments, Error *error)
{
    return with_inputs(describe, arguments->operands[0], arguments, error);
}

const Command info_command = {
    .name = "info",
    .operands = "GAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Describe a game",
    .details = "Every sound copy of a game has the same id, whatever its form.",
    .options = WITH(JSON),
    .run = info,
};
