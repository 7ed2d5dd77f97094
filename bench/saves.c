/*
 * What saving costs a player, by the clock, in a data folder of its own: the launcher among 1,000
 * stored games, and opening, playing and rewinding a game of 100 hours.
 */
#include <string.h>

#include "game/built_in.h"
#include "game/random_play.h"
#include "hosts/sdl/host.h"
#include "scratch.h"
#include "shell/parts.h"

enum { RATE = 48000, FRAME = TSTATES_PER_SECOND / 60 };
enum { STORED_GAMES = 1000, HOURS = 100, PLAYED_FRAMES = 60 * 180, REWOUND_FRAMES = 60 * 20 };

static const Display FULL_HD = {.width = 1920, .height = 1080};

static SaveWriter writer;
static Error error;

static void ignore(const char *text)
{
    (void)text;
}

static bool play_at_random(Session *session, uint64_t seconds)
{
    Timeline *timeline = &session->timeline;
    Show *show = &session->show;
    RandomPlayer player = {.sequence = timeline->recording.options.seed};
    bool going = true;
    while (going && timeline->time < seconds * TSTATES_PER_SECOND)
        going =
            timeline_add(timeline, random_input(&player), &error) &&
            timeline_advance(timeline, timeline->steps + 1, &show->canvas, &show->draws, &error);
    return going;
}

static bool store_games(const char *name, size_t count, uint64_t seconds)
{
    static Saves saves;
    Source source;
    char origin[SOURCE_SIZE];
    if (!source_open(&source, name, &error))
        return false;
    describe_source(&source, origin);
    saves_open(&saves);
    OpenGame *game = open_game_new(
        &(GamePlan){&saves.store, source.world, origin, .options.assists = ASSIST_ALL}, &error);
    bool going = game != NULL;
    while (going && count--) {
        going = open_game_start(game, &error) && play_at_random(game->own, seconds) &&
                open_game_save(game, &error);
        store_flush(&saves.store, true);
    }
    open_game_free(game);
    saves_close(&saves);
    source_close(&source);
    return going;
}

static void strike(App *app, KeyPlace key)
{
    app_notice(app, &(Event){EVENT_KEY, .down = true, .key = key});
}

/* By the CPU time of the thread that shows them, without the painting. */
static double slowest_frame(App *app, size_t frames)
{
    double slowest = 0;
    while (frames--) {
        const double began = cpu_seconds();
        app_run(app, FRAME);
        const double taken = (cpu_seconds() - began) * 1000;
        slowest = taken > slowest ? taken : slowest;
        while (SDL_AtomicGet(&writer.busy))
            SDL_Delay(1);
    }
    return slowest;
}

static bool measure(const char *name)
{
    const AppPlan plan = {.loader = &LOADER};
    const Host host = desktop_host(&writer, RATE, ignore);
    const double opened = milliseconds_now();
    App *app = app_new(&plan, &host, &error);
    if (!app)
        return false;
    app_paint(app, FULL_HD);
    const double shown = milliseconds_now();
    strike(app, KEY_RETURN);
    app_paint(app, FULL_HD);
    const double playable = milliseconds_now();
    strike(app, KEY_LEFT);
    const double playing = slowest_frame(app, PLAYED_FRAMES);
    strike(app, KEY_R);
    const double rewinding = slowest_frame(app, REWOUND_FRAMES);
    printf("%-10s %8.1f %9.1f %14.1f %16.1f\n", name, shown - opened, playable - shown, playing,
           rewinding);
    return app_close(app, &error);
}

int main(void)
{
    if (!enter_scratch_folder())
        return EXIT_FAILURE;
    printf("Milliseconds, among %d stored games, with one of %d hours:\n"
           "%-10s %8s %9s %14s %16s\n",
           STORED_GAMES, HOURS, "", "launcher", "Continue", "slowest frame", "20 s of rewind");
    bool done = store_games(BUILT_IN_WORLDS->name, STORED_GAMES, 61);
    for (const BuiltIn *game = BUILT_IN_WORLDS; done && game->name; game++)
        done = store_games(game->name, 1, HOURS * 3600) && measure(game->name);
    return leave_scratch_folder(done, &error);
}
