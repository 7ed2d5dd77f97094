#include <time.h>

#include "app/app.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "library/library.h"

/* Playing goes ahead even where the library cannot be written. */
static void keep_copy(const Source *source)
{
    char name[2 * NAME_SIZE];
    Error error;
    if (!source_add_to_library(source, name, &error))
        tell("the copy was not added to your library: %s", error.text);
    else if (*name)
        tell("added to your library; from now on, `flipscreen %s` plays it", name);
}

static void tell_line(const char *text)
{
    tell("%s", text);
}

static ExitCode open_window(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    AppPlan plan = {.world = inputs->source.world,
                    .options = arguments->start,
                    .replay = arguments->replay ? &inputs->recording : NULL,
                    .record_path = arguments->record,
                    .tell = tell_line};
    if (!(arguments->given & WITH(SEED)))
        plan.options.seed = (uint64_t)time(NULL);
    if (inputs->source.copy)
        keep_copy(&inputs->source);
    return app_play(&plan, error) ? EXIT_DONE : EXIT_REFUSED;
}

static bool first_in_library(char path[PATH_SIZE], Error *error)
{
    Library library;
    if (!library_list(&library, error))
        return false;
    if (!library.count)
        return refuse(error, "your library is empty; add your own tape or snapshot by playing it "
                             "once, as in `flipscreen alien8.tzx`");
    if (library.count > 1) {
        char names[512];
        library_names(&library, names, sizeof names);
        tell("playing the first of %s; `flipscreen NAME` plays another", names);
    }
    return format_path(path, error, "%s/%s", library.folder, library.files[0]);
}

static ExitCode play(const Arguments *arguments, Error *error)
{
    if (arguments->operand_count)
        return with_inputs(open_window, arguments->operands[0], arguments, error);
    char path[PATH_SIZE];
    return first_in_library(path, error) ? with_inputs(open_window, path, arguments, error)
                                         : EXIT_REFUSED;
}

const Command play_command = {
    .name = "",
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "Play a game in a window",
    .details =
        "GAME is your own tape or snapshot (TAP, TZX, PZX, Z80, SNA or SZX, perhaps zipped),\n"
        "a packed world, or the name of a game in your library. Playing a copy adds it to\n"
        "the library; without GAME, the library's first game is played.",
    .options = WITH(REPLAY) | WITH(RECORD) | START_OPTIONS | WITH(VERSION),
    .run = play,
};
