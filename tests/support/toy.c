#include "support/toy.h"

#include <string.h>

#include "support/test.h"

_Static_assert(sizeof(ToyState) <= sizeof(State), "a Game has room for the toy's state");

static const Field WORLD_FIELDS[] = {
    GROUP(ToyWorld, about, about_fields),
    NUMBER(ToyWorld, step_time),
    NUMBER(ToyWorld, length),
    NUMBER_UP_TO(ToyWorld, heroes, 3),
    END_OF_FIELDS,
};

static const Field STATE_FIELDS[] = {
    GROUP(ToyState, clock, clock_fields), NUMBER(ToyState, steps), NUMBER(ToyState, trail),
    NUMBER_UP_TO(ToyState, hero, 2),      END_OF_FIELDS,
};

static bool check_world(const void *world, Error *error)
{
    return ((const ToyWorld *)world)->step_time || refuse(error, "a step must take time");
}

static bool check_state(const void *world, const void *state, Error *error)
{
    return ((const ToyState *)state)->steps <= ((const ToyWorld *)world)->length ||
           refuse(error, "the game is past its end");
}

static const char *hero_name(const void *world, uint32_t hero)
{
    static const char *const NAMES[] = {"ant", "bee", "cat"};
    return hero < COUNT(NAMES) && hero < ((const ToyWorld *)world)->heroes ? NAMES[hero] : NULL;
}

static bool start(const void *world, void *state, const StartOptions *options, Error *error)
{
    for (uint8_t hero = 0; hero_name(world, hero); hero++)
        if (same_name(hero_name(world, hero), options->hero)) {
            ((ToyState *)state)->hero = hero;
            return true;
        }
    return !*options->hero || refuse(error, "there is no hero \"%s\"", options->hero);
}

static void colour_first_cell(Step *step, uint32_t colour)
{
    draw(step, (DrawOp){.type = DRAW_COLOUR, .value = (uint8_t)colour, .columns = 1, .height = 8});
}

static Tstates take_step(const void *world, void *state, Input input, const Output *output)
{
    const ToyWorld *toy = world;
    ToyState *game = state;
    Step step = step_begin(&game->clock, output);
    game->steps = game->steps % toy->length + 1;
    game->trail = scramble(game->trail + input + 1);
    colour_first_cell(&step, RED);
    draw(&step, (DrawOp){.type = DRAW_HOLD, .until = toy->step_time / 2});
    colour_first_cell(&step, GREEN);
    beep(&step, TOY_HUM / 2, TOY_HUM / 2, toy->step_time / TOY_HUM);
    return step_end(&step, &game->clock);
}

static void assist(const void *world, void *state, uint8_t assists)
{
    (void)world;
    ((ToyState *)state)->trail += assists;
}

static Status status(const void *world, const void *state)
{
    const bool over = ((const ToyState *)state)->steps == ((const ToyWorld *)world)->length;
    return (Status){over ? OUTCOME_WON : OUTCOME_PLAYING, .in_play = !over, .finished = over};
}

static void show_page(const void *world, const void *state, Scene *scene)
{
    (void)world, (void)state;
    scene_begin(scene, SETTING_PAGE, 0, "", BLACK);
}

static Tstates title(const void *world, uint32_t hero, const Output *output)
{
    (void)world;
    Step step = step_begin(&(Clock){0}, output);
    colour_first_cell(&step, hero + 1);
    beep(&step, TOY_TITLE_NOTE / 2, TOY_TITLE_NOTE / 2, TSTATES_PER_SECOND / TOY_TITLE_NOTE);
    return elapsed(&step);
}

static Tstates pause_sound(const Output *output)
{
    Step step = step_begin(&(Clock){0}, output);
    beep(&step, 500, 500, TOY_PAUSE_TSTATES / 1000);
    return elapsed(&step);
}

static const Rules TOY_RULES = {
    .name = "toy",
    .version = 3,
    .world_size = sizeof(ToyWorld),
    .state_size = sizeof(ToyState),
    .world_fields = WORLD_FIELDS,
    .state_fields = STATE_FIELDS,
    .turns = true,
    .check_world = check_world,
    .check_state = check_state,
    .hero_name = hero_name,
    .start = start,
    .step = take_step,
    .assist = assist,
    .status = status,
    .scene = show_page,
    .title = title,
    .pause = pause_sound,
};

World *toy_world(ToyWorld toy)
{
    World *world = world_new(&TOY_RULES);
    assert_non_null(world);
    memcpy(world->data, &toy, sizeof toy);
    Error error;
    assert_true(world_seal(world, &error));
    return world;
}
