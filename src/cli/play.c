#include <time.h>

#include "cli/demo.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "hosts/sdl/desktop.h"
#include "library/saves.h"

/* Playing goes ahead even where the library cannot be written. */
static bool keep_copy(const Source *source)
{
    char name[2 * NAME_SIZE];
    Error error;
    const bool kept = source_add_to_library(source, name, &error);
    if (!kept)
        tell("the copy was not added to your library: %s", error.text);
    else if (*name)
        tell("added to your library; from now on, `flipscreen %s` plays it", name);
    return kept;
}

static AppPlan plan_for(const Arguments *arguments)
{
    AppPlan plan = {.loader = &LOADER,
                    .editor = &EDITOR,
                    .page_parts = &PAGE_PARTS,
                    .options = arguments->start,
                    .chosen_start = arguments->given & (START_OPTIONS | WITH(RECORD)),
                    .record_path = arguments->record,
                    .square_pixels = arguments->pixels ? &arguments->square_pixels : NULL};
    if (!(arguments->given & (WITH(SEED) | WITH(WATCH))))
        plan.options.seed = (uint64_t)time(NULL);
    return plan;
}

static ExitCode play_game(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    AppPlan plan = plan_for(arguments);
    plan.world = named_world(inputs);
    plan.loading_screen = source_loading_screen(&inputs->source);
    char source[SOURCE_SIZE];
    describe_source(&inputs->source, source);
    plan.source = source;
    plan.replay = arguments->replay ? &inputs->recording : NULL;
    plan.watched_path = arguments->given & WITH(WATCH) ? inputs->source.path : NULL;
    plan.skin_path = inputs->skin.count ? arguments->skin : NULL;
    if (plan.watched_path && !plan.skin_path && !path_exists(plan.watched_path)) {
        refuse(error,
               "%s is built in, and cannot change; `flipscreen new --like` copies it to a folder",
               plan.watched_path);
        return EXIT_REFUSED;
    }
    if (plan.watched_path && inputs->source.picked) {
        refuse(error, "--watch follows a whole file or folder, so it takes no #MEMBER");
        return EXIT_REFUSED;
    }
    if (inputs->source.copy && !plan.watched_path)
        keep_copy(&inputs->source);
    Game game;
    Error cause;
    if (!game_start(&game, plan.world, &plan.options, error))
        return EXIT_REFUSED;
    if (display_open(&cause))
        return desktop_play(&plan, tell_lines, error) ? EXIT_DONE : EXIT_REFUSED;
    refuse(error, "%s; start from a desktop, or play without a window with `flipscreen run`",
           cause.text);
    return EXIT_REFUSED;
}

/* True if the file holds several games, and they are now all in the library. `first` gets an id. */
static bool keep_compilation(const char *path, uint64_t *first)
{
    const DiskKind kind = disk_look(path).kind;
    Source all;
    Error ignored;
    /* A pipe can be read only once. */
    if (kind == DISK_OTHER || kind == DISK_FOLDER || !source_open_all(&all, path, &ignored))
        return false;
    const bool several = source_has_several(&all);
    bool kept = several;
    for (Source game; source_take_game(&all, &game); source_close(&game)) {
        *first = *first ? *first : game.world->id;
        if (several)
            kept &= keep_copy(&game);
    }
    return kept;
}

static ExitCode play(const Arguments *arguments, Error *error)
{
    if (arguments->given & WITH(WATCH) && arguments->replay) {
        refuse(error, "a recording belongs to one form of a world, so --watch takes no --replay");
        return EXIT_REFUSED;
    }
    AppPlan plan = plan_for(arguments);
    const bool needs_game = arguments->given & ~(WITH(SEED) | WITH(PIXELS));
    if (arguments->operand_count) {
        /* The launcher is where to choose among a compilation's games. */
        const char *game = arguments->operands[0];
        if (!keep_compilation(game, &plan.offered) || needs_game || !display_open(error))
            return with_inputs(play_game, game, arguments, error);
    } else if (needs_game) {
        refuse(error, "these options need a GAME; see `flipscreen --help`");
        return EXIT_REFUSED;
    } else if (!display_open(error)) {
        tell("%s", error->text);
        return play_demo(error) ? EXIT_DONE : EXIT_REFUSED;
    }
    return desktop_play(&plan, tell_lines, error) ? EXIT_DONE : EXIT_REFUSED;
}

const Command play_command = {
    .name = "",
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "Play a game in a window",
    .details =
        "GAME is your own tape or snapshot (TAP, TZX, PZX, CSW, Z80, SNA or SZX, or a zip),\n"
        "a world's folder, or the name of a built-in game or of one in your library. Playing\n"
        "a copy adds it to the library. A file with several games adds them all and opens the\n"
        "launcher; FILE#MEMBER picks a file in a zip, or a game by its name. Without GAME the\n"
        "launcher opens; if there is no display either, a built-in game's recording is played\n"
        "and filmed.",
    .options =
        WITH(REPLAY) | WITH(RECORD) | WITH(WATCH) | LOOK_OPTIONS | START_OPTIONS | WITH(VERSION),
    .run = play,
};
