#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/random_play.h"
#include "view/enhanced.h"

enum { STEPS = 400, STEPS_PER_PICTURE = 100 };

static Canvas canvas;
static DrawList draws;
static ToneList tones;

void step_and_draw(Game *game, Input input)
{
    game_step(game, input, &(Output){.draws = &draws, .tones = &tones});
    canvas_draw(&canvas, &draws);
}

static void paint(const Game *game, const Skin *skin)
{
    static Enhanced view;
    static uint32_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    Surface surface = screen_surface(pixels, SCREEN_WIDTH, 1);
    surface.skin = skin;
    memset(&view, 0, sizeof view);
    enhanced_cut(&view, game->world->rules, game->world->data, &game->state);
    enhanced_paint(&view, &(Moment){.page = &canvas, .progress = 1}, &surface);
}

static void reload(Game *game)
{
    static uint8_t packed[3 * STATE_CAPACITY];
    const uint64_t hash = game_hash(game);
    const size_t size = game_pack(game, packed, sizeof packed);
    Error error = {"its hash changed"};
    if (size > sizeof packed || !game_unpack(game, packed, size, &error) ||
        game_hash(game) != hash) {
        (void)fprintf(stderr, "a State that play reached does not reload: %s\n", error.text);
        abort();
    }
}

static bool start_somewhere(Game *game, const World *world, uint64_t seed)
{
    const Rules *rules = world->rules;
    StartOptions options = {.seed = seed};
    (void)snprintf(
        options.room, sizeof options.room, "%s",
        rules->room_name(world->data, (uint32_t)(seed % rules->room_count(world->data))));
    rules->title(world->data, 0, &(Output){.draws = &draws, .tones = &tones});
    canvas_draw(&canvas, &draws);

    return game_start(game, world, &options, &(Error){0});
}

void show_first_room(const World *world, const Skin *skin, uint64_t seed)
{
    Game game;
    if (!start_somewhere(&game, world, seed))
        return;
    for (uint32_t step = 0; step < STEPS && !game_status(&game).in_play; step++)
        game_step(&game, 0, NULL);
    paint(&game, skin);
}

void play_at_random(const World *world, uint64_t seed)
{
    Game game;
    RandomPlayer player = {.sequence = seed};
    if (!start_somewhere(&game, world, seed))
        return;
    for (uint32_t step = 1; step <= STEPS; step++) {
        step_and_draw(&game, random_input(&player));
        if (step % STEPS_PER_PICTURE == 0) {
            paint(&game, NULL);
            reload(&game);
        }
    }
}

/* Each file follows this mark and a line with its name. */
static const char MARK[] = "\n\f\f";
enum { MARK_SIZE = sizeof MARK - 1 };

static const uint8_t *find_mark(const uint8_t *at, const uint8_t *end)
{
    for (; end - at >= MARK_SIZE; at++)
        if (at[1] == '\f' && memcmp(at, MARK, MARK_SIZE) == 0)
            return at;
    return end;
}

void split_files(const uint8_t *data, const uint8_t *end, FileSet *files)
{
    Error error;
    for (const uint8_t *mark = find_mark(data, end); mark < end;) {
        const uint8_t *name = mark + MARK_SIZE;
        mark = find_mark(name, end);
        const uint8_t *line_end = memchr(name, '\n', (size_t)(mark - name));
        if (!line_end)
            continue;
        char path[64];
        (void)snprintf(path, sizeof path, "%.*s", (int32_t)(line_end - name), (const char *)name);
        file_set_add(files, path, line_end + 1, (size_t)(mark - line_end - 1), &error);
    }
}
