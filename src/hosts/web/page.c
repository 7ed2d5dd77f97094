#include "hosts/web/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/disk.h"
#include "game/recording_text.h"
#include "hosts/web/exports.h"
#include "hosts/web/imports.h"

enum { SAMPLE_RATE = 48000 }; /* as in web/speaker.js */

static struct {
    Host host;
    AppPlan plan;
    PageParts parts;
    char source[SOURCE_SIZE];
    Recording showcase;
    App *app;
    Error error;
    double tstates;     /* the fraction of one that was left over */
    uint64_t described; /* the id of the world that the document speaks of */
} page;

void *host_allocate(size_t size)
{
    return calloc(size, 1);
}

void host_free(void *block)
{
    free(block);
}

/* A file only goes to the script's memory here, so there is nothing to wait for. */
static void write_saves(void *context, Store *store, bool wait)
{
    (void)context;
    store_flush(store, wait);
    if (wait)
        browser_retry();
}

static void tell(const char *text)
{
    browser_tell(text);
}

/* The C library here knows no time zones. */
static bool local_time(time_t seconds, struct tm *date)
{
    seconds += browser_utc_offset((double)seconds);
    return gmtime_r(&seconds, date) != NULL;
}

static bool read_recording(Recording *recording, const char *text)
{
    return recording_read(recording, text, strlen(text), &page.error);
}

static bool plan_world(const uint8_t *world, size_t size, const char *start, const char *showcase)
{
    AppPlan *plan = &page.plan;
    Recording options = {0};
    plan->world = page_unpack_editions(world, size, &page.error);
    plan->source = page.source;
    plan->showcase = *showcase ? &page.showcase : NULL;
    const bool read = plan->world && read_recording(&options, start) &&
                      (!*showcase || read_recording(&page.showcase, showcase));
    plan->options = options.options;
    recording_free(&options);
    return read;
}

void host_give_skin(uint8_t *packed, size_t size)
{
    page.plan.skin.data = packed;
    page.plan.skin.size = size;
}

void host_give_part(uint32_t number, const uint8_t *bytes, size_t size)
{
    PageParts *parts = &page.parts;
    PagePart *const places[] = {&parts->html, &parts->script, &parts->digest, &parts->world.code,
                                &parts->world.notices};
    *places[number] = (PagePart){bytes, size};
}

const char *host_open(const uint8_t *world, size_t world_size, const char *start,
                      const char *showcase, const char *address, bool keeps_seed,
                      bool less_flashing)
{
    page.host = (Host){.sample_rate = SAMPLE_RATE,
                       .is_page = true,
                       .less_flashing = less_flashing,
                       .tell = tell,
                       .key_label = page_key_label,
                       .local_time = local_time,
                       .write_saves = write_saves};
#ifdef WHOLE_PLAYER
    /* The pages that the editor writes here have this module too, and one world. */
    page.plan.loader = world_size ? NULL : &LOADER;
    page.plan.editor = world_size ? NULL : &EDITOR;
    page.plan.page_parts = &page.parts;
#endif
    (void)snprintf(page.source, sizeof page.source, "page %s", address);
    if (world_size && !plan_world(world, world_size, start, showcase))
        return page.error.text;
    if (!keeps_seed)
        page.plan.options.seed = disk_now() / 1000;
    page.app = app_new(&page.plan, &page.host, &page.error);
    return page.app ? NULL : page.error.text;
}

static void grant_request(void)
{
    const WindowRequest request = app_window_request(page.app);
    browser_grant(request.in_game, request.editing, request.typing, request.full_screen,
                  request.at_risk, request.choosing_files, request.showing_credits);
}

bool page_notice(const Event *event)
{
    const bool taken = app_notice(page.app, event);
    grant_request();
    return taken;
}

bool page_has_launcher(void)
{
    return page.plan.loader;
}

bool page_is_editing(void)
{
    return app_window_request(page.app).editing;
}

static void describe_game(void)
{
    static const About NOTHING;
    size_t steps = 0;
    const Game *game = app_game(page.app, &steps);
    const uint64_t id = game ? game->world->id : 0;
    if (id != page.described) {
        const About *about = game ? world_about(game->world) : &NOTHING;
        browser_describe(about->title, about->author, about->goal, about->licence);
    }
    page.described = id;
    browser_show_state(game ? steps : 0, game && steps ? game_hash(game) : 0);
}

void host_run(double milliseconds, int32_t width, int32_t height, float density, bool touch)
{
    page.tstates += milliseconds * TSTATES_PER_SECOND / 1000;
    const uint64_t whole = (uint64_t)page.tstates;
    page.tstates -= (double)whole;
    const Samples *samples = app_run(page.app, whole);
    if (samples)
        browser_play(samples->left, samples->right, samples->count);
    grant_request();
    const Frame *frame =
        app_paint(page.app, (Display){width, height, density, touch, .smooths = true});
    if (frame && frame->surface.pixels) {
        page_show(frame);
        describe_game();
    }
}
