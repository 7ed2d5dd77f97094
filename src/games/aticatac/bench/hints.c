/*
 * What bench_hints cannot see of a castle: bench_aticatac_hints [SEEDS [STATES [FIRST [GAME]...]]].
 *
 * Each hero wins on each seed by hints alone, and the wins are judged by how easy they are to copy.
 * Then come hard states: a place in a win, with keys and pieces scattered behind it, junk in the
 * pockets, half the food eaten, little life force and perhaps no spare life. Last, a player takes
 * hints, but strays at random before each, so that every one needs a search of its own.
 */
#include <string.h>

#include "game/random_play.h"
#include "games/aticatac/rules/state.h"
#include "library/source.h"
#include "original/verify.h"
#include "solve/hint.h"
#include "solve/memory.h"
#include "solve/visited.h"
#include "timing.h"

enum { BRIEF_FRAMES = 5, CLOSE_PIXELS = ATIC_TOUCH + 4, MOST_HINTS = 1000, LONGEST_STRAYING = 24 };

typedef struct {
    double frames, changes, brief, close, harm, deaths;
} Gait;

static uint64_t dice;

static uint32_t below(size_t limit)
{
    return limit ? (uint32_t)(next_random(&dice) % limit) : 0;
}

static AticState *state_in(Game *game)
{
    return (AticState *)&game->state;
}

static bool is_close_to_harm(const AticWorld *world, const AticState *state)
{
    for (size_t i = 0; i < (size_t)world->crowd + world->monster_count; i++) {
        const AticSprite *other = &state->creatures[i].sprite;
        if (atic_is(world, other->kind, ATIC_SPAWNED | ATIC_MONSTERS) &&
            state->creatures[i].room == state->room &&
            abs(other->at.x - state->hero.sprite.at.x) < CLOSE_PIXELS &&
            abs(other->at.y - state->hero.sprite.at.y) < CLOSE_PIXELS)
            return true;
    }
    return false;
}

static void judge(Gait *gait, Game game, const Recording *win)
{
    const AticState *state = state_in(&game);
    for (size_t i = 0, held = 0; i < win->steps; i++, held++) {
        const AticState before = *state;
        game_step(&game, win->inputs[i], NULL);
        if (i && win->inputs[i] != win->inputs[i - 1]) {
            gait->changes++;
            gait->brief += held < BRIEF_FRAMES;
            held = 0;
        }
        gait->frames++;
        gait->close += is_close_to_harm((const AticWorld *)game.world->data, state);
        gait->harm += larger(before.energy - state->energy - state->hunger_bit, 0);
        gait->deaths += state->spare_lives < before.spare_lives;
    }
}

static Game part_way(Game game, const Recording *win, size_t steps)
{
    for (size_t i = 0; i <= steps; i++)
        game_step(&game, win->inputs[i], NULL);
    return game;
}

static Game hard_state(const Game *start, const Recording *win)
{
    const AticWorld *world = (const AticWorld *)start->world->data;
    const size_t steps = 1 + below(win->steps * 99 / 100);
    Game game = part_way(*start, win, steps);
    AticState *state = state_in(&game);
    for (uint8_t i = 0; i < world->item_count; i++) {
        AticItem *item = &state->items[i];
        AticPocket *pocket = &state->pockets[below(ATIC_POCKETS)];
        const uint8_t behaviour = world->kinds[item->kind].behaviour;
        if (behaviour == ATIC_FOOD && below(2)) {
            item->kind = 0;
        } else if (behaviour == ATIC_PORTABLE && !below(3)) {
            Game elsewhere = part_way(*start, win, below(steps));
            item->at = state_in(&elsewhere)->hero.sprite.at;
            state->item_rooms[i] = state_in(&elsewhere)->room;
        } else if (behaviour == ATIC_PORTABLE && !pocket->kind) {
            *pocket = (AticPocket){item->kind, i, item->colour};
            item->kind = 0;
        }
    }
    state->energy = (uint8_t)(2 + below(ATIC_FULL_ENERGY / 2));
    state->spare_lives = (uint8_t)below(2);
    return game;
}

static const Hint *ask(Hinter *hinter, const Game *game)
{
    hinter_ask(hinter, game);
    while (!hinter_answer(hinter))
        hinter_work(hinter);
    return hinter_answer(hinter);
}

/* What only eating, or moving a thing, or unlocking a door, or a switch can change. */
static uint64_t achievements(const AticWorld *world, const AticState *state)
{
    uint64_t key = key_with(state->spare_lives, state->thrown);
    for (size_t i = 0; i < world->item_count; i++)
        key = key_with(key, state->items[i].kind ? 1U + state->item_rooms[i] : 0);
    for (size_t i = 0; i < world->door_count; i++)
        key = key_with(key, atic_is(world, state->doors[i].kinds[0], ONLY(ATIC_LOCKED_DOOR)));
    return key;
}

/* A circle is a hint that leads back to a room with nothing achieved since it was left. */
static bool stray_to_win(Hinter *hinter, Game game, uint32_t *hints, uint32_t *circles)
{
    const AticState *state = state_in(&game);
    Visited seen = {0};
    RandomPlayer player = {.sequence = next_random(&dice)};
    for (uint32_t i = 0; i < MOST_HINTS && state->outcome == OUTCOME_PLAYING; i++, ++*hints) {
        Game strayed = game;
        for (uint32_t frames = 1 + below(LONGEST_STRAYING); frames--;)
            game_step(&strayed, random_input(&player) & (Input)~INPUT_TAKE, NULL);
        if (state_in(&strayed)->room == state->room && state_in(&strayed)->phase == ATIC_PLAYING)
            game = strayed;
        const Hint *hint = ask(hinter, &game);
        if (hint->verdict != HINT_FOUND)
            break;
        for (size_t step = 0; step < hint->inputs.count; step++)
            game_step(&game, hint->inputs.inputs[step], NULL);
        const uint64_t key = achievements((const AticWorld *)game.world->data, state);
        *circles += !first_visit(&seen, key_with(key, state->room));
    }
    visited_free(&seen);
    return state->outcome == OUTCOME_WON;
}

static void measure_hard_states(const Game *starts, const Recording *wins, size_t games,
                                size_t count)
{
    Hinter *hinter = hinter_new(starts);
    double *seconds = claim(count, sizeof *seconds);
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        Game game = hard_state(&starts[i % games], &wins[i % games]);
        const double began = cpu_seconds();
        const Hint *hint = ask(hinter, &game);
        seconds[i] = cpu_seconds() - began;
        found += hint->verdict == HINT_FOUND;
        if (hint->verdict != HINT_FOUND)
            printf("  state %zu, life force %u, %u spare lives: %s\n", i, state_in(&game)->energy,
                   state_in(&game)->spare_lives, hint->sentence);
    }
    sort_figures(seconds, count);
    printf("  a hint for %zu of %zu hard states; seconds: median %.2f, 95th percentile %.2f, most "
           "%.2f\n",
           found, count, seconds[count / 2], seconds[count * 95 / 100], seconds[count - 1]);
    free(seconds);
    hinter_free(hinter);
}

static void measure_straying(const Game *starts, size_t games)
{
    Hinter *hinter = hinter_new(starts);
    uint32_t won = 0;
    uint32_t hints = 0;
    uint32_t circles = 0;
    for (size_t i = 0; i < games; i++)
        won += stray_to_win(hinter, starts[i], &hints, &circles);
    printf("  a straying player won %u of %zu, with %u hints, of which %u closed a circle\n", won,
           games, hints, circles);
    hinter_free(hinter);
}

static bool win_by_hints(Game game, Recording *win)
{
    Hinter *hinter = hinter_new(&game);
    Error error;
    for (const Hint *hint = NULL; (hint = ask(hinter, &game))->verdict == HINT_FOUND;) {
        for (size_t i = 0; i < hint->inputs.count; i++) {
            game_step(&game, hint->inputs.inputs[i], NULL);
            recording_step(win, hint->inputs.inputs[i], &game, &error);
        }
    }
    hinter_free(hinter);
    return game_status(&game).outcome == OUTCOME_WON;
}

static void verify_wins(const Copy *copy, const Recording *wins, size_t games)
{
    size_t agreed = 0;
    for (const Recording *win = wins; win < wins + games; win++) {
        VerifyReport report;
        Error error;
        agreed +=
            verify(copy, &(VerifyPlan){win->options, win, .steps = win->steps}, &report, &error) &&
            !report.mismatches && report.outcome == OUTCOME_WON;
    }
    printf("  the original agrees on %zu\n", agreed);
}

static void measure(const Source *source, uint32_t seeds, uint32_t states, uint64_t first_seed)
{
    const World *world = source->world;
    const uint32_t heroes = world_hero_count(world);
    const size_t games = (size_t)seeds * heroes;
    Game *starts = claim(games, sizeof *starts);
    Recording *wins = claim(games, sizeof *wins);
    Gait gait = {0};
    size_t won = 0;
    const double began = cpu_seconds();
    for (uint32_t i = 0; i < games; i++) {
        StartOptions options = {.seed = first_seed + i / heroes};
        Error error;
        (void)snprintf(options.hero, NAME_SIZE, "%s", world_hero_name(world, i % heroes));
        game_start(&starts[i], world, &options, &error);
        recording_begin(&wins[i], world, &options);
        won += win_by_hints(starts[i], &wins[i]);
        judge(&gait, starts[i], &wins[i]);
    }
    printf("  won %zu of %zu, in %.2f s and %.0f frames each, with %.0f lives lost in all\n", won,
           games, (cpu_seconds() - began) / (double)games, gait.frames / (double)games,
           gait.deaths);
    printf("  controls change every %.1f frames, and %.1f%% are held for under %d; %.2f%% of "
           "frames are close to harm, which costs %.0f life force a game\n",
           gait.frames / gait.changes, 100 * gait.brief / gait.changes, BRIEF_FRAMES,
           100 * gait.close / gait.frames, gait.harm / (double)games);
    if (source->copy)
        verify_wins(source->copy, wins, games);
    if (states && games && won == games) {
        measure_hard_states(starts, wins, games, states);
        measure_straying(starts, heroes);
    }
    for (size_t i = 0; i < games; i++)
        recording_free(&wins[i]);
    free(wins);
    free(starts);
}

int main(int count, char **words)
{
    static const char *const USUAL[] = {"belfry", "aticatac", NULL};
    uint64_t numbers[] = {10, 200, 800001};
    for (int i = 1; i < count && i <= (int)COUNT(numbers); i++)
        numbers[i - 1] = strtoull(words[i], NULL, 10);
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    for (const char *const *name = count > 4 ? (const char *const *)words + 4 : USUAL;
         *name && numbers[0]; name++) {
        Source source = {0};
        Error error;
        const bool opened = source_open(&source, *name, &error);
        puts(opened ? *name : error.text);
        dice = numbers[2];
        if (opened)
            measure(&source, (uint32_t)numbers[0], (uint32_t)numbers[1], numbers[2]);
        source_close(&source);
    }
    return EXIT_SUCCESS;
}
