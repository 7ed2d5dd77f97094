#include "solve/hint.h"

#include <time.h>

#include "cli/inputs.h"
#include "cli/report.h"
#include "files/recording_file.h"
#include "game/replay.h"
#include "library/hint_cache.h"
#include "solve/solve.h"

static const Hint *await_answer(Hinter *hinter)
{
    while (!hinter_answer(hinter)) {
        hinter_work(hinter);
        show_status("thinking");
    }
    return hinter_answer(hinter);
}

static cJSON *describe(const Hint *hint, const World *world)
{
    cJSON *results = cJSON_CreateObject();
    if (hint->verdict == HINT_NO_WIN)
        cJSON_AddNullToObject(results, "goal");
    else
        cJSON_AddStringToObject(results, "goal", hint->sentence);
    cJSON *route = cJSON_AddArrayToObject(results, "route");
    for (size_t i = 0; i < hint->route_length; i++)
        cJSON_AddItemToArray(route, cJSON_CreateString(world_room_name(world, hint->route[i])));
    cJSON_AddNumberToObject(results, "steps", (double)hint->inputs.count);
    return results;
}

/* Adds why no win was found, and the last step from which one is. */
static void look_back(Hinter *hinter, const Recording *past, const World *world, cJSON *results,
                      Error *error)
{
    const Hint cause = *hinter_answer(hinter);
    Game first;
    game_start(&first, world, &past->options, error);
    hinter_look_back(hinter, &first, past);
    const Hint *earlier = await_answer(hinter);
    cJSON_AddStringToObject(results, "cause", cause.sentence);
    if (earlier->verdict == HINT_FOUND)
        cJSON_AddNumberToObject(results, "rewind_to", (double)earlier->place);
    refuse(error, "found no win from here; that is no proof that there is no way");
}

static ExitCode advise(Hinter *hinter, Game *game, Recording *past, const Arguments *arguments,
                       Error *error)
{
    const clock_t began = clock();
    read_hint_cache(hinter, game->world);
    hinter_ask(hinter, game);
    const Hint *hint = await_answer(hinter);
    const bool stuck = hint->verdict == HINT_NO_WIN;
    if (!stuck && arguments->output &&
        !(play_as_hinted(game, past, &hint->inputs, error) &&
          write_recording(arguments->output, past, game, error)))
        return EXIT_REFUSED;
    cJSON *results = describe(hint, game->world);
    if (stuck)
        look_back(hinter, past, game->world, results, error);
    write_hint_cache(hinter, game->world);
    const clock_t milliseconds = (clock() - began) / (CLOCKS_PER_SEC / 1000);
    cJSON_AddNumberToObject(results, "seconds", (double)milliseconds / 1000);
    print_results(results, arguments);
    return stuck ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}

static ExitCode give_hint(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    const World *world = inputs->source.world;
    Recording past = {0};
    Game game;
    ExitCode code = EXIT_REFUSED;
    if (play_so_far(arguments, inputs, &game, &past, error)) {
        Hinter *hinter = hinter_new(&game);
        if (hinter)
            code = advise(hinter, &game, &past, arguments, error);
        else
            refuse_lacking(world->rules, "hints", error);
        hinter_free(hinter);
    }
    recording_free(&past);
    return code;
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    return with_inputs(give_hint, arguments->operands[0], arguments, error);
}

const Command hint_command = {
    .name = "hint",
    .operands = "GAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Name the next goal, and find the way through this room",
    .details = "Looks from the end of the recording or save in --after, or else from the start.\n"
               "-o gets the game so far and that way, and may be the recording in --after.\n"
               "If it finds no win it writes nothing, gives the cause and the last step from\n"
               "which it finds one, and exits with 1.",
    .options = WITH(AFTER) | WITH(OUTPUT) | START_OPTIONS | WITH(JSON),
    .run = run,
};
