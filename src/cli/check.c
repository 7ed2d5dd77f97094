#include "cli/command.h"
#include "cli/report.h"
#include "library/source.h"

static void add_finding(cJSON *list, const Remark *finding)
{
    cJSON *item = cJSON_CreateObject();
    if (finding->line) {
        cJSON_AddStringToObject(item, "file", finding->file);
        cJSON_AddNumberToObject(item, "line", finding->line);
        cJSON_AddNumberToObject(item, "column", finding->column);
    }
    cJSON_AddStringToObject(item, "message", finding->text);
    cJSON_AddItemToArray(list, item);
}

static void print_json(const Findings *findings, const Arguments *arguments)
{
    cJSON *results = cJSON_CreateObject();
    cJSON *errors = cJSON_AddArrayToObject(results, "errors");
    cJSON *warnings = cJSON_AddArrayToObject(results, "warnings");
    for (const Remark *one = findings->list; one < findings->list + findings->count; one++)
        add_finding(one->severity == AN_ERROR ? errors : warnings, one);
    print_results(results, arguments);
}

static void print_lines(const Findings *findings, const char *game)
{
    for (size_t i = 0; i < findings->count; i++) {
        Error line;
        finding_describe(&findings->list[i], game, &line);
        say("%s", line.text);
    }
    if (findings->errors + findings->warnings > findings->count)
        say("Only the first %zu are listed.", findings->count);
    say("%zu error%s, %zu warning%s", findings->errors, findings->errors == 1 ? "" : "s",
        findings->warnings, findings->warnings == 1 ? "" : "s");
}

static ExitCode check(const Arguments *arguments, Error *error)
{
    static Findings findings;
    const char *game = arguments->operands[0];
    if (!source_check(game, arguments->skin, &findings, error))
        return EXIT_REFUSED;
    if (arguments->given & WITH(JSON))
        print_json(&findings, arguments);
    else
        print_lines(&findings, game);
    refuse(error, "%s has errors", game);
    return findings.errors ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}

const Command check_command = {
    .name = "check",
    .operands = "GAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Find a world's mistakes",
    .details = "Lists every mistake with its file, line and column, and how to mend it.\n"
               "Exits with 1 if there is an error. `solve` shows whether the world can be won.",
    .options = WITH(SKIN) | WITH(JSON),
    .run = check,
};
