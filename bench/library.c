/* What the shared library costs over the rules that it wraps, by CPU time on built-in worlds. */
#include <flipscreen.h>
#include <string.h>

#include "game/built_in.h"
#include "game/game.h"
#include "game/random_play.h"
#include "timing.h"
#include "view/pixels.h"

/* The sides take turns, and each is judged by its best round. */
enum { ROUNDS = 15, STEPS = 50000, COPIES = 200000, OTHERS = 200 };

typedef struct {
    Input inputs[STEPS];
    FlipGame *first, *game, *shown;
    Game own_first, own;
    uint8_t save[1 << 16];
    uint32_t pixels[SCREEN_PIXELS];
} LibraryBench;

static void step_rules(LibraryBench *bench)
{
    bench->own = bench->own_first;
    for (size_t i = 0; i < STEPS; i++)
        game_step(&bench->own, bench->inputs[i], NULL);
}

static void step_library(LibraryBench *bench)
{
    flip_copy(bench->game, bench->first);
    for (size_t i = 0; i < STEPS; i++)
        flip_step(bench->game, bench->inputs[i]);
}

static void copy_bytes(LibraryBench *bench)
{
    /* Through a pointer, so that the compiler makes every copy. */
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    const size_t size = bench->own.world->rules->state_size;
    for (size_t i = 0; i < COPIES; i++)
        copy(&bench->own.state, &bench->own_first.state, size);
}

static void copy_library(LibraryBench *bench)
{
    for (size_t i = 0; i < COPIES; i++)
        flip_copy(bench->game, bench->first);
}

static void hash(LibraryBench *bench)
{
    for (size_t i = 0; i < OTHERS; i++)
        flip_hash(bench->shown);
}

static void key(LibraryBench *bench)
{
    for (size_t i = 0; i < STEPS; i++)
        flip_key(bench->game);
}

static void save_and_load(LibraryBench *bench)
{
    for (size_t i = 0; i < OTHERS; i++)
        flip_load(bench->shown, bench->save,
                  flip_save(bench->shown, bench->save, sizeof bench->save));
}

static void draw_classic(LibraryBench *bench)
{
    for (size_t i = 0; i < OTHERS; i++)
        flip_draw(bench->shown, FLIP_CLASSIC, 1, bench->pixels, SCREEN_PIXELS);
}

static void draw_enhanced(LibraryBench *bench)
{
    for (size_t i = 0; i < OTHERS; i++)
        flip_draw(bench->shown, FLIP_ENHANCED, 1, bench->pixels, SCREEN_PIXELS);
}

static const struct {
    const char *name;
    void (*run)(LibraryBench *bench);
    double count;
    bool against_last;
} ROWS[] = {
    {"the rules' own step", step_rules, STEPS, false},
    {"flip_step", step_library, STEPS, true},
    {"flip_key", key, STEPS, true},
    {"memcpy of the state", copy_bytes, COPIES, false},
    {"flip_copy", copy_library, COPIES, true},
    {"flip_hash", hash, OTHERS, false},
    {"flip_save and flip_load", save_and_load, OTHERS, false},
    {"flip_draw, classic", draw_classic, OTHERS, false},
    {"flip_draw, enhanced", draw_enhanced, OTHERS, false},
};

static void print_rows(LibraryBench *bench)
{
    double best[COUNT(ROWS)] = {0};
    for (size_t i = 0; i < ROUNDS * COUNT(ROWS); i++) {
        const size_t row = i % COUNT(ROWS);
        const double began = cpu_seconds();
        ROWS[row].run(bench);
        const double each = (cpu_seconds() - began) / ROWS[row].count;
        if (i == row || each < best[row])
            best[row] = each;
    }
    for (size_t row = 0; row < COUNT(ROWS); row++) {
        printf("  %-24s %10.0f ns", ROWS[row].name, best[row] * 1e9);
        if (ROWS[row].against_last)
            printf(" %8.2f x", best[row] / best[row - 1]);
        putchar('\n');
    }
}

static bool measure(LibraryBench *bench, const BuiltIn *built_in)
{
    Error error;
    World *own = world_unpack(built_in->packed, built_in->size, &error);
    FlipWorld *world = flip_open(built_in->name);
    bench->first = flip_start(world, NULL);
    bench->game = flip_start(world, NULL);
    bench->shown = flip_start(world, &(FlipOptions){.keep_screen = true});
    const bool ready = own && game_start(&bench->own_first, own, &(StartOptions){0}, &error) &&
                       bench->first && bench->game && bench->shown;
    if (ready) {
        for (size_t i = 0; i < 300; i++)
            flip_step(bench->shown, bench->inputs[i]);
        printf("%s through the library: a state is %zu bytes\n", built_in->name,
               own->rules->state_size);
        print_rows(bench);
    }
    flip_free(bench->shown);
    flip_free(bench->game);
    flip_free(bench->first);
    flip_close(world);
    free(own);
    return ready;
}

int main(void)
{
    static LibraryBench bench;
    RandomPlayer player = {.sequence = 1};
    for (size_t i = 0; i < STEPS; i++)
        bench.inputs[i] = random_input(&player);
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++)
        if (!measure(&bench, built_in))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
