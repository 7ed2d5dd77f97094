/*
 * What an enhanced frame for a 1080p window costs, by CPU time, in every room of each built-in
 * game, in its skin, and of each original. It is set beside the least that any frame could cost:
 * filling the same pixels with one colour.
 */
#include <stdio.h>
#include <stdlib.h>

#include "folder/skin_load.h"
#include "game/built_in.h"
#include "game/game.h"
#include "game/random_play.h"
#include "library/source.h"
#include "timing.h"
#include "view/crt.h"
#include "view/page_painting.h"
#include "view/paint_cache.h"

enum { SCALE = 1080 / SCREEN_HEIGHT, WARM_UP_STEPS = 200, FRAMES_PER_ROOM = 20 };

typedef struct {
    Game game;
    Enhanced view;
    Canvas page;
    DrawList draws;
    uint32_t pixels[SCREEN_WIDTH * SCALE * SCREEN_HEIGHT * SCALE];
    const Skin *skin;
    PaintCache cache;
    double fill, frames, worst, entering, first, panel, crt;
    const char *worst_room;
} FrameBench;

/* The panel is a part of an enhanced frame; the CRT look stands in for all of one. */
static void time_others(FrameBench *bench, const Surface *surface)
{
    const double began = cpu_seconds();
    paint_page_or_panel(&bench->view.scene, &(Moment){.page = &bench->page}, surface);
    const double between = cpu_seconds();
    paint_crt(surface, &bench->page, 0);
    bench->panel += between - began;
    bench->crt += cpu_seconds() - between;
}

/* Every frame follows a step of its own, which is more than a window asks. */
static bool time_room(FrameBench *bench, const World *world, uint32_t room, Error *error)
{
    Surface surface = screen_surface(bench->pixels, SCREEN_WIDTH * SCALE, SCALE);
    surface.skin = bench->skin;
    surface.cache = &bench->cache;
    const char *name = world_room_name(world, room);
    StartOptions options = {.seed = room, .assists = ASSIST_ALL};
    (void)snprintf(options.room, sizeof options.room, "%s", name);
    if (!game_start(&bench->game, world, &options, error))
        return false;
    for (uint32_t step = 0; step < WARM_UP_STEPS; step++) {
        game_step(&bench->game, 0, &(Output){.draws = &bench->draws});
        canvas_draw(&bench->page, &bench->draws);
    }
    RandomPlayer player = {.sequence = room};
    double seconds = 0;
    for (uint32_t frame = 0; frame <= FRAMES_PER_ROOM; frame++) {
        game_step(&bench->game, random_input(&player), NULL);
        const double began = cpu_seconds();
        enhanced_follow(&bench->view, world->rules, world->data, &bench->game.state);
        enhanced_paint(&bench->view, &(Moment){.page = &bench->page, .progress = 0.4F}, &surface);
        const double painted = cpu_seconds();
        if (!frame) {
            bench->first += room ? 0 : painted - began;
            bench->entering += painted - began;
            continue;
        }
        paint_all(&surface, frame);
        seconds += (painted - began) / FRAMES_PER_ROOM;
        bench->fill += (cpu_seconds() - painted) / FRAMES_PER_ROOM;
    }
    time_others(bench, &surface);
    bench->frames += seconds;
    if (seconds > bench->worst) {
        bench->worst = seconds;
        bench->worst_room = name;
    }
    return true;
}

static bool measure_world(const World *world, Error *error)
{
    const uint32_t rooms = world_room_count(world);
    FrameBench *bench = calloc(1, sizeof *bench);
    if (!bench)
        return refuse(error, "out of memory");
    const double began = cpu_seconds();
    Skin *skin = skin_for_world(world, NULL, error);
    bench->skin = skin;
    bench->first = cpu_seconds() - began;
    bool done = true;
    for (uint32_t room = 0; room < rooms && done; room++)
        done = time_room(bench, world, room, error);
    if (done) {
        printf("%s: enhanced frames of %d by %d pixels in each of %u rooms\n",
               world_about(world)->title, SCREEN_WIDTH * SCALE, SCREEN_HEIGHT * SCALE, rooms);
        printf("  a plain fill      %6.2f ms\n", bench->fill / rooms * 1e3);
        printf("  the mean room     %6.2f ms %6.1f x\n", bench->frames / rooms * 1e3,
               bench->frames / bench->fill);
        printf("  the slowest room  %6.2f ms %6.1f x  (%s)\n", bench->worst * 1e3,
               bench->worst * rooms / bench->fill, bench->worst_room);
        printf("  the panel alone   %6.2f ms\n", bench->panel / rooms * 1e3);
        printf("  the CRT look      %6.2f ms\n", bench->crt / rooms * 1e3);
        printf("  entering a room   %6.2f ms\n", bench->entering / rooms * 1e3);
        printf("  the first picture %6.2f ms, with the loading of any skin\n", bench->first * 1e3);
    }
    paint_cache_free(&bench->cache);
    skin_free(skin);
    free(bench);
    return done;
}

static bool measure_copy(const Copy *copy, Error *error)
{
    return measure_world(copy->world, error);
}

int main(void)
{
    for (const BuiltIn *game = BUILT_IN_WORLDS; game->name; game++) {
        Source source;
        Error error;
        const bool done =
            source_open(&source, game->name, &error) && measure_world(source.world, &error);
        source_close(&source);
        if (!done) {
            (void)fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
    }
    return measure_each_original(measure_copy);
}
