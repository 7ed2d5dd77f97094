#include "cli/demo.h"

#include <stdlib.h>

#include "cli/film.h"
#include "cli/report.h"
#include "files/places.h"
#include "game/built_in.h"
#include "game/recording_text.h"
#include "game/replay.h"
#include "library/web_page.h"

/* A whole game would take minutes to film, and fill hundreds of megabytes. */
enum { FILMED_SECONDS = 30 };

static bool film_start(const Recording *recording, const World *world, const char *path, Game *game,
                       Error *error)
{
    const Arguments arguments = {.gif = path};
    Film *film = film_new(&arguments, &(Inputs){.source.world = (World *)world}, LOOK_ENHANCED,
                          VOICE_AS_LOOK);
    Replay replay = {0};
    bool going =
        film ? film_begin(film, 0, error) && replay_start(&replay, recording, world, game, error)
             : refuse(error, "out of memory");
    while (going && !replay_is_over(&replay)) {
        if (film_tstates(film) < (uint64_t)FILMED_SECONDS * TSTATES_PER_SECOND)
            going = film_step(film, game, replay_input(&replay, game), error);
        else
            game_step(game, replay_input(&replay, game), NULL);
        going = going && replay_stepped(&replay, game, error);
    }
    going = going && film_finish(film, error);
    film_free(film);
    return going;
}

/* The GIF is enough where the program was built without the means for a page. */
static void offer_page(const char *folder, const char *name, const PagePlan *plan)
{
    char path[PATH_SIZE];
    size_t size = 0;
    Error error;
    if (format_path(path, &error, "%s/%s.html", folder, name) &&
        write_page(path, plan, &size, &error))
        say("To play it in a browser: %s", path);
    else
        tell("no page was written: %s", error.text);
}

static bool play_win(const BuiltIn *built_in, const World *world, Error *error)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    Recording recording = {0};
    Game game;
    const bool done =
        recording_read(&recording, (const char *)built_in->win, built_in->win_size, error) &&
        pictures_path(folder, error) && make_folder(folder, error) &&
        format_path(path, error, "%s/%s.gif", folder, built_in->name) &&
        film_start(&recording, world, path, &game, error);
    if (done) {
        say("Played a recording of %s instead: %s in %zu steps.", world_about(world)->title,
            outcome_name(game_status(&game).outcome), recording.steps);
        say("Its first %d seconds: %s", FILMED_SECONDS, path);
        offer_page(folder, built_in->name,
                   &(PagePlan){&PAGE_PARTS, .world = world, .replay = &recording});
    }
    recording_free(&recording);
    return done;
}

bool play_demo(Error *error)
{
    const BuiltIn *built_in = BUILT_IN_WORLDS;
    while (built_in->name && !built_in->win_size)
        built_in++;
    if (!built_in->name)
        return refuse(error, "no world with a recording is built in; `flipscreen run` plays "
                             "without a window");
    World *world = world_unpack(built_in->packed, built_in->size, error);
    const bool done = world && play_win(built_in, world, error);
    free(world);
    return done || refuse_at(error, built_in->name);
}
