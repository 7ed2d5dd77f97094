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

static void paint(const Game *game)
{
    static Enhanced view;
    static uint32_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    const Surface surface = screen_surface(pixels, SCREEN_WIDTH, 1);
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

void play_at_random(const World *world, uint64_t seed)
{
    const Rules *rules = world->rules;
    StartOptions options = {.seed = seed};
    (void)snprintf(
        options.room, sizeof options.room, "%s",
        rules->room_name(world->data, (uint32_t)(seed % rules->room_count(world->data))));
    rules->title(world->data, 0, &(Output){.draws = &draws, .tones = &tones});
    canvas_draw(&canvas, &draws);

    Game game;
    Error error;
    RandomPlayer player = {.sequence = seed};
    if (!game_start(&game, world, &options, &error))
        return;
    for (uint32_t step = 1; step <= STEPS; step++) {
        step_and_draw(&game, random_input(&player));
        if (step % STEPS_PER_PICTURE == 0) {
            paint(&game);
            reload(&game);
        }
    }
}
