/*
 * What a player waits for, by CPU time, in each of the launcher's games: the first picture, a frame
 * on a screen of 1080 lines, and rewinding and loading an hour of random play. Nothing is written.
 */
#include "folder/skin_cache.h"
#include "game/random_play.h"
#include "hosts/sdl/host.h"
#include "play/saving.h"
#include "shell/app.h"
#include "shell/loader/game_list.h"
#include "shell/page_layout.h"
#include "timing.h"

enum { SCALE = 1080 / PAGE_HEIGHT, RATE = 48000, FRAME = TSTATES_PER_SECOND / 60, SAMPLES = 600 };

static const uint64_t HOUR = 3600ULL * TSTATES_PER_SECOND;

static uint32_t pixels[PAGE_WIDTH * SCALE * PAGE_HEIGHT * SCALE];

typedef struct {
    size_t count;
    double milliseconds[SAMPLES];
} Times;

static double milliseconds_since(double began)
{
    return (cpu_seconds() - began) * 1000;
}

static void print_times(Times *times)
{
    sort_figures(times->milliseconds, times->count);
    printf(" %7.2f %7.2f", times->milliseconds[times->count / 2],
           times->milliseconds[times->count * 99 / 100]);
}

static void ignore(const char *text)
{
    (void)text;
}

static bool time_first_picture(Error *error)
{
    const AppPlan plan = {.loader = &LOADER};
    SaveWriter writer = {0};
    const Host host = desktop_host(&writer, RATE, ignore);
    const double began = cpu_seconds();
    App *app = app_new(&plan, &host, error);
    if (!app)
        return false;
    app_paint(app, (Display){.width = 1920, .height = 1080});
    printf("The launcher's first picture: %.1f ms\n\n", milliseconds_since(began));
    return app_close(app, error);
}

/* One frame in so many is painted and timed, with its steps and its sound. */
static bool play_an_hour(Session *session, const Surface *page, Times *frames, Error *error)
{
    RandomPlayer player = {.sequence = 1};
    bool going = session_start(session, error);
    for (size_t frame = 0; going && session->timeline.time < HOUR; frame++) {
        if (frame % 4 == 0)
            session_hold(session, random_input(&player));
        const double began = cpu_seconds();
        going =
            session_run(session, FRAME, error) &&
            (session->phase == PHASE_PLAYING || refuse(error, "the game ended within the hour"));
        if (session->timeline.time * SAMPLES / HOUR > frames->count) {
            session_paint(session, page);
            frames->milliseconds[frames->count++] = milliseconds_since(began);
        }
    }
    return going;
}

static bool time_loading(Session *session, double *milliseconds, Error *error)
{
    static Save save;
    size_t size = 0;
    uint8_t *bytes = session_save(session, &save) ? save_write(&save, &size) : NULL;
    save_free(&save);
    const double began = cpu_seconds();
    const bool loaded = (bytes || refuse(error, "out of memory")) &&
                        save_read(&save, bytes, size, error) && session_load(session, &save, error);
    *milliseconds = milliseconds_since(began);
    save_free(&save);
    free(bytes);
    return loaded;
}

static void time_rewinding(Session *session, const Surface *page, Times *frames)
{
    while (frames->count < SAMPLES) {
        const double began = cpu_seconds();
        session_go_back(session, HOUR - HOUR / SAMPLES * frames->count);
        session_paint(session, page);
        frames->milliseconds[frames->count++] = milliseconds_since(began);
    }
}

static bool measure(const World *world, Surface plain, Error *error)
{
    static SkinCache skins;
    const Surface page = in_skin(plain, &skins, world, 0, own_skin, NULL);
    Session *session = session_new(world, &(StartOptions){.assists = ASSIST_ALL}, RATE, error);
    Times frames = {0};
    Times rewinding = {0};
    double loading = 0;
    const bool done = session && play_an_hour(session, &page, &frames, error) &&
                      time_loading(session, &loading, error);
    if (done) {
        time_rewinding(session, &page, &rewinding);
        printf("%-16.16s", world_about(world)->title);
        print_times(&frames);
        print_times(&rewinding);
        printf(" %8.0f %11.1f\n", loading, (double)timeline_memory(&session->timeline) / 1e6);
    }
    session_free(session);
    skin_cache_free(&skins);
    return done;
}

int main(void)
{
    static GameList game_list;
    static const Saves NO_SAVES;
    const Surface page = {.pixels = pixels,
                          .stride = (size_t)PAGE_WIDTH * SCALE,
                          .width = PAGE_WIDTH * SCALE,
                          .height = PAGE_HEIGHT * SCALE,
                          .scale = SCALE};
    Error error;
    bool done = time_first_picture(&error) && game_list_fill(&game_list, &NO_SAVES, &error);
    printf("%-16s %15s %15s %8s %11s\n%-16s %7s %7s %7s %7s\n", "", "frame, ms", "rewinding, ms",
           "load, ms", "history, MB", "", "median", "99%", "median", "99%");
    for (int32_t place = 0; done && place < game_list.count; place++)
        done = measure(game_list.games[place]->source.world, page, &error);
    game_list_free(&game_list);
    if (!done)
        (void)fprintf(stderr, "%s\n", error.text);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
