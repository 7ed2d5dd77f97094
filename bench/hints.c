/*
 * What hints cost, and whether they lead to a win: bench_hints [-n STATES] [-s SEEDS] [-f FIRST]
 * [GAME]... Without a GAME it takes every built-in world and every original in the library.
 *
 * It wins on each seed by taking only hints, and has an original's own code play that win. Then a
 * new hinter is asked about states from random play, and from those wins cut short and fumbled.
 * Where it finds no win, `solve` is asked too, and any win that it finds counts as a miss. Some
 * hints are followed to the end, with one way in four cut short and strayed from.
 */
#include <string.h>
#include <unistd.h>

#include "game/built_in.h"
#include "game/random_play.h"
#include "library/source.h"
#include "original/verify.h"
#include "solve/hint.h"
#include "solve/memory.h"
#include "solve/solve.h"
#include "timing.h"

enum {
    MOST_HINTS = 3000,
    RANDOM_STEPS = 3000,
    LONGEST_STRAY = 12,
    LONGEST_FUMBLE = 150,
    SLIPS = 8,     /* one change in so many is tried late */
    FOLLOWED = 19, /* one hint in so many */
    SOLVE_SECONDS = 60
};

typedef struct {
    double *list;
    size_t count, capacity;
} Figures;

typedef struct {
    const Source *source;
    Hinter *hinter;
    uint64_t dice;
    Figures seconds, slices;
    uint64_t rooms, steps, changes, deaths, slips, fatal_slips; /* of the wins */
} HintBench;

static size_t state_count = 200, seed_count = 10;
static uint64_t first_seed = 900001;

static void note(Figures *figures, double figure)
{
    APPEND(figures->list, figures->count, figures->capacity, figure);
}

static double percentile(Figures *figures, double share)
{
    sort_figures(figures->list, figures->count);
    return figures->list[(size_t)(share / 100 * (double)(figures->count - 1))];
}

static size_t below(HintBench *bench, size_t limit)
{
    return (size_t)(next_random(&bench->dice) % limit);
}

static const Hint *ask(HintBench *bench, const Game *game)
{
    const double began = cpu_seconds();
    if (!bench->hinter)
        bench->hinter = hinter_new(game);
    hinter_ask(bench->hinter, game);
    double now = cpu_seconds();
    while (!hinter_answer(bench->hinter)) {
        const double before = now;
        hinter_work(bench->hinter);
        now = cpu_seconds();
        note(&bench->slices, now - before);
    }
    note(&bench->seconds, now - began);
    return hinter_answer(bench->hinter);
}

static void forget(HintBench *bench)
{
    hinter_free(bench->hinter);
    bench->hinter = NULL;
    bench->seconds.count = 0;
}

/* Returns the lives that were lost. */
static uint32_t play(Game *game, const Input *inputs, size_t count)
{
    uint32_t deaths = 0;
    for (size_t i = 0; i < count; i++) {
        const bool dying = game_status(game).dying;
        game_step(game, inputs[i], NULL);
        deaths += !dying && game_status(game).dying;
    }
    return deaths;
}

/* A slip is one change of the controls that comes a step late. */
static void judge(HintBench *bench, const Game *game, const Trail *way)
{
    Game played = *game;
    const uint32_t deaths = play(&played, way->inputs, way->count);
    bench->rooms++;
    bench->steps += way->count;
    bench->deaths += deaths;
    for (size_t i = 1; i < way->count; i++) {
        if (way->inputs[i] == way->inputs[i - 1])
            continue;
        bench->changes++;
        if (below(bench, SLIPS))
            continue;
        played = *game;
        const uint32_t before = play(&played, way->inputs, i);
        bench->slips++;
        bench->fatal_slips +=
            before + play(&played, way->inputs + i - 1, way->count - i + 1) > deaths;
    }
}

/* If that ends the game, it fumbles for half as long. */
static void fumble(HintBench *bench, Game *game, size_t steps)
{
    RandomPlayer player = {.sequence = next_random(&bench->dice)};
    Game fumbled = *game;
    for (size_t i = 0; i < steps; i++) {
        game_step(&fumbled, random_input(&player), NULL);
        if (game_status(&fumbled).outcome != OUTCOME_PLAYING) {
            fumble(bench, game, i / 2);
            return;
        }
    }
    *game = fumbled;
}

/* A few steps of his own, unless they would cost a life. */
static void stray(HintBench *bench, Game *game)
{
    static const Input IDLE[4 * LONGEST_STRAY];
    Input inputs[LONGEST_STRAY];
    RandomPlayer player = {.sequence = next_random(&bench->dice)};
    for (size_t i = 0; i < LONGEST_STRAY; i++)
        inputs[i] = random_input(&player) & (Input)~INPUT_TAKE;
    Game strayed = *game;
    const uint32_t deaths = play(&strayed, inputs, below(bench, LONGEST_STRAY));
    Game later = strayed;
    if (!deaths && !play(&later, IDLE, COUNT(IDLE)))
        *game = strayed;
}

/* Keeps and judges the inputs if there is a `win` for them, and else strays a little as it goes. */
static bool follow(HintBench *bench, Game game, Trail *win)
{
    for (size_t i = 0; i < MOST_HINTS; i++) {
        const Hint *hint = ask(bench, &game);
        if (hint->verdict == HINT_NO_WIN)
            printf("  after %zu hints: %s\n", i, hint->sentence);
        if (hint->verdict != HINT_FOUND)
            return hint->verdict == HINT_WON;
        size_t count = hint->inputs.count;
        if (win) {
            judge(bench, &game, &hint->inputs);
            trail_add(win, hint->inputs.inputs, count);
        } else if (!below(bench, 4)) {
            count = 1 + below(bench, count);
        }
        play(&game, hint->inputs.inputs, count);
        if (count < hint->inputs.count)
            stray(bench, &game);
    }
    printf("  no end after %d hints\n", MOST_HINTS);
    return false;
}

static Game started(const HintBench *bench, uint64_t seed)
{
    Game game;
    Error error;
    game_start(&game, bench->source->world, &(StartOptions){.seed = seed}, &error);
    return game;
}

static bool original_agrees(const Copy *copy, uint64_t seed, const Trail *win)
{
    const Recording recording = {.options.seed = seed, .inputs = win->inputs, .steps = win->count};
    const VerifyPlan plan = {recording.options, &recording, .steps = win->count};
    VerifyReport report;
    Error error;
    return verify(copy, &plan, &report, &error) && !report.mismatches &&
           report.outcome == OUTCOME_WON;
}

static void measure_wins(HintBench *bench, Trail *wins)
{
    size_t won = 0;
    size_t verified = 0;
    double first = 0;
    for (size_t i = 0; i < seed_count; i++) {
        forget(bench);
        won += follow(bench, started(bench, first_seed + i), &wins[i]);
        first = bench->seconds.list[0] > first ? bench->seconds.list[0] : first;
        verified +=
            bench->source->copy && original_agrees(bench->source->copy, first_seed + i, &wins[i]);
    }
    printf("  hints alone won %zu of %zu, in %.0f steps each, with %.0f lives lost in all", won,
           seed_count, (double)bench->steps / (double)seed_count, (double)bench->deaths);
    if (bench->source->copy)
        printf("; the original agrees on %zu", verified);
    printf("\n  the first hint ever: at most %.2f s\n", first);
    printf("  a hint has %.1f changes of the controls, and %.1f%% of them kill if a step late\n",
           (double)bench->changes / (double)bench->rooms,
           100 * (double)bench->fatal_slips / (double)bench->slips);
}

static Game unseen_state(HintBench *bench, const Trail *wins, size_t number)
{
    const size_t win = number / 2 % seed_count;
    Game game = started(bench, first_seed + (number % 2 ? win : seed_count + number));
    if (number % 2 && wins[win].count)
        play(&game, wins[win].inputs, below(bench, wins[win].count));
    fumble(bench, &game, below(bench, number % 2 ? LONGEST_FUMBLE : RANDOM_STEPS));
    return game;
}

static bool solve_wins(const Game *game)
{
    Solution solution = {0};
    Error error;
    const SolveRequest request = {.after = game, .seconds = SOLVE_SECONDS};
    const bool won = solve(game->world, &request, &solution, &error) && solution.end == SOLVE_DONE;
    solution_free(&solution);
    return won;
}

static void measure_states(HintBench *bench, const Trail *wins)
{
    Game *hinted = claim(state_count, sizeof *hinted);
    size_t found = 0;
    size_t missed = 0;
    forget(bench);
    for (size_t i = 0; i < state_count; i++) {
        const Game game = unseen_state(bench, wins, i);
        const Hint *hint = ask(bench, &game);
        if (hint->verdict != HINT_NO_WIN) {
            hinted[found++] = game;
            continue;
        }
        const bool miss = solve_wins(&game);
        missed += miss;
        printf("  state %zu%s: %s\n", i, miss ? ", which solve wins" : "", hint->sentence);
    }
    printf("  a hint for %zu of %zu states; solve wins %zu of the rest\n", found, state_count,
           missed);
    printf("  seconds for each: median %.3f, 95th percentile %.3f, most %.3f\n",
           percentile(&bench->seconds, 50), percentile(&bench->seconds, 95),
           percentile(&bench->seconds, 100));
    size_t followed = 0;
    size_t won = 0;
    for (size_t i = 0; i < found; i += FOLLOWED, followed++)
        won += follow(bench, hinted[i], NULL);
    printf("  %zu of those were followed to the end, and %zu won\n", followed, won);
    free(hinted);
}

static void measure(const char *name)
{
    Source source = {0};
    Error error;
    if (!source_open(&source, name, &error)) {
        printf("%s\n", error.text);
        return;
    }
    printf("%s\n", name);
    HintBench bench = {.source = &source, .dice = first_seed};
    Trail *wins = claim(seed_count, sizeof *wins);
    measure_wins(&bench, wins);
    if (state_count)
        measure_states(&bench, wins);
    printf("  milliseconds for a slice: median %.2f, 99.9th percentile %.2f, most %.2f\n",
           1000 * percentile(&bench.slices, 50), 1000 * percentile(&bench.slices, 99.9),
           1000 * percentile(&bench.slices, 100));
    forget(&bench);
    for (size_t i = 0; i < seed_count; i++)
        trail_free(&wins[i]);
    free(wins);
    free(bench.seconds.list);
    free(bench.slices.list);
    source_close(&source);
}

int main(int count, char **words)
{
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    for (int option = 0; (option = getopt(count, words, "n:s:f:")) != -1;) {
        if (option == '?')
            return EXIT_FAILURE;
        const uint64_t number = strtoull(optarg, NULL, 10);
        state_count = option == 'n' ? (size_t)number : state_count;
        seed_count = option == 's' && number ? (size_t)number : seed_count;
        first_seed = option == 'f' ? number : first_seed;
    }
    for (int i = optind; i < count; i++)
        measure(words[i]);
    for (const BuiltIn *world = BUILT_IN_WORLDS; optind == count && world->name; world++)
        measure(world->name);
    for (size_t i = 0; optind == count && i < GAME_COUNT; i++)
        measure(GAME_NAMES[i]);
    return EXIT_SUCCESS;
}
