#include "library/saves.h"

#include <stdio.h>
#include <time.h>

#include "cli/inputs.h"
#include "cli/report.h"
#include "play/captions.h"

static const char *kind_of(const SaveLabel *label)
{
    if (*label->mark)
        return "mark";
    return label->branched_at ? "branch" : "game";
}

typedef struct tm *Calendar(const time_t *seconds);

static void name_date(char text[NAME_SIZE], const SaveLabel *label, Calendar *calendar,
                      const char *format)
{
    const time_t seconds = (time_t)(label->saved_at / 1000);
    const struct tm *date = calendar(&seconds);
    if (!date || !strftime(text, NAME_SIZE, format, date))
        text[0] = '\0';
}

static cJSON *describe(const SaveLabel *label, const char *file)
{
    char name[MARK_SIZE];
    char date[NAME_SIZE];
    name_saved_game(name, label);
    name_date(date, label, gmtime, "%Y-%m-%dT%H:%M:%SZ");
    const uint64_t milliseconds = label->length / (TSTATES_PER_SECOND / 1000);
    cJSON *game = cJSON_CreateObject();
    cJSON_AddStringToObject(game, "title", label->title);
    cJSON_AddStringToObject(game, "file", file);
    cJSON_AddNumberToObject(game, "steps", label->steps);
    cJSON_AddStringToObject(game, "saved_at", date);
    cJSON_AddStringToObject(game, "kind", kind_of(label));
    cJSON_AddStringToObject(game, "name", name);
    cJSON_AddNumberToObject(game, "game_seconds", (double)milliseconds / 1000);
    cJSON_AddStringToObject(game, "outcome", outcome_name((Outcome)label->outcome));
    add_hash(game, "id", label->world_id);
    return game;
}

static void print_for_people(const SaveLabel *label, const char *file)
{
    char name[MARK_SIZE];
    char date[NAME_SIZE];
    char time[NAME_SIZE];
    name_saved_game(name, label);
    name_date(date, label, localtime, "%Y-%m-%d %H:%M");
    name_time(time, label->length);
    say("%s  %s: %s, %s, %u steps%s%s", date, label->title, name, time, label->steps,
        label->outcome ? ", " : "", label->outcome ? outcome_name((Outcome)label->outcome) : "");
    say("  %s", file);
}

/* With a NULL owner, those of every game. */
static ExitCode list_saves(const Arguments *arguments, const SaveOwner *owner)
{
    static Saves saves;
    saves_open(&saves);
    saves_refresh(&saves);
    cJSON *results = arguments->given & WITH(JSON) ? cJSON_CreateObject() : NULL;
    cJSON *games = cJSON_AddArrayToObject(results, "games");
    size_t count = 0;
    for (size_t i = 0; i < saves.list.count; i++) {
        const SaveEntry *entry = &saves.list.entries[i];
        if (entry->deleted_at || (owner && !owns_save(owner, entry)))
            continue;
        char file[PATH_SIZE] = "";
        Error too_long; /* not for a file that was listed */
        join_path(file, saves.data.folder, entry->name, &too_long);
        if (results)
            cJSON_AddItemToArray(games, describe(&entry->label, file));
        else
            print_for_people(&entry->label, file);
        count++;
    }
    if (results)
        print_results(results, arguments);
    else if (!count)
        say("No game has been saved%s.", owner ? " in this world" : "");
    if (*saves.list.trouble.text)
        tell("%s", saves.list.trouble.text);
    saves_close(&saves);
    return EXIT_DONE;
}

static ExitCode list_own(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    (void)error;
    char source[SOURCE_SIZE];
    describe_source(&inputs->source, source);
    const SaveOwner owner = save_owner(source, inputs->source.world);
    return list_saves(arguments, &owner);
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    return arguments->operand_count
               ? with_inputs(list_own, arguments->operands[0], arguments, error)
               : list_saves(arguments, NULL);
}

const Command saves_command = {
    .name = "saves",
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "List the stored games, branches and marks",
    .details =
        "The one played last comes first. Each is a file that --replay takes, and that goes\n"
        "on being played when it is dropped on the window or opened in a page.",
    .options = WITH(JSON),
    .run = run,
};
