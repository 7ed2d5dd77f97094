/* Starting, stepping and copying. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/handles.h"

#define SAME(ours, public) _Static_assert((int)(ours) == (int)(public), #public " is " #ours)
SAME(INPUT_LEFT, FLIP_LEFT);
SAME(INPUT_RIGHT, FLIP_RIGHT);
SAME(INPUT_UP, FLIP_UP);
SAME(INPUT_DOWN, FLIP_DOWN);
SAME(INPUT_FIRE, FLIP_FIRE);
SAME(INPUT_TAKE, FLIP_TAKE);
SAME(INPUT_DIRECT, FLIP_DIRECT);
SAME(INPUT_ALL + 1, FLIP_RECORDED);
SAME(ASSIST_ENDLESS_LIVES, FLIP_ENDLESS_LIVES);
SAME(ASSIST_NO_CLOCK, FLIP_NO_CLOCK);
SAME(ASSIST_NO_HUNGER, FLIP_NO_HUNGER);
SAME(OUTCOME_WON, FLIP_WON);
SAME(OUTCOME_LOST, FLIP_LOST);
SAME(SCREEN_WIDTH, FLIP_WIDTH);
SAME(SCREEN_HEIGHT, FLIP_HEIGHT);
SAME(TSTATES_PER_SECOND, FLIP_TICKS_PER_SECOND);

enum { LOWEST_SAMPLE_RATE = 1000 };

static bool copy_name(char *to, size_t capacity, const char *name, const char *option)
{
    return !name || (size_t)snprintf(to, capacity, "%s", name) < capacity ||
           refuse(last_error(), "`%s` takes at most %zu letters", option, capacity - 1);
}

static bool read_options(const FlipOptions *options, StartOptions *start)
{
    const uint32_t rate = options->sample_rate;
    if (rate && (rate < LOWEST_SAMPLE_RATE || rate > MAX_SAMPLE_RATE))
        return refuse(last_error(), "`sample_rate` is from %d to %d, or 0 for no sound",
                      LOWEST_SAMPLE_RATE, MAX_SAMPLE_RATE);
    if (options->assists > ASSIST_ALL)
        return refuse(last_error(), "`assists` has a bit that is not an assist");
    *start = (StartOptions){.seed = options->seed, .assists = (uint8_t)options->assists};
    return copy_name(start->hero, sizeof start->hero, options->hero, "hero") &&
           copy_name(start->room, sizeof start->room, options->room, "room") &&
           copy_name(start->from, sizeof start->from, options->from, "from") &&
           copy_name(start->carry, sizeof start->carry, options->carry, "carry");
}

static bool add_what_is_kept(FlipGame *game, const FlipOptions *options)
{
    game->screen = options->keep_screen ? calloc(1, sizeof *game->screen) : NULL;
    game->sound = options->sample_rate ? sound_new(options->sample_rate) : NULL;
    game->recording = options->keep_recording ? calloc(1, sizeof *game->recording) : NULL;
    return ((game->screen || !options->keep_screen) && (game->sound || !options->sample_rate) &&
            (game->recording || !options->keep_recording)) ||
           out_of_memory();
}

FlipGame *flip_start(FlipWorld *world, const FlipOptions *options)
{
    static const FlipOptions USUAL = {0};
    options = options ? options : &USUAL;
    StartOptions start;
    if (!GIVEN(world) || !read_options(options, &start))
        return NULL;
    FlipGame *game = calloc(1, sizeof *game);
    if (!game) {
        out_of_memory();
        return NULL;
    }
    game->source = hold_world(world);
    if (!game_start(&game->game, world->world, &start, last_error()) ||
        !add_what_is_kept(game, options)) {
        flip_free(game);
        return NULL;
    }
    if (game->recording)
        recording_begin(game->recording, world->world, &start);
    return game;
}

void flip_free(FlipGame *game)
{
    if (!game)
        return;
    drop_replay(game);
    free_recording(game->recording);
    sound_free(game->sound);
    free(game->screen);
    if (game->skins)
        skin_cache_free(game->skins);
    free(game->skins);
    flip_close(game->source);
    free(game);
}

/* The recording may be full, so it comes first: a step that it refuses is not taken. */
static Tstates step_and_keep(FlipGame *game, Input input)
{
    Recording *recording = game->recording;
    if (recording && !(recording_switch_assists(recording, game->game.assists, last_error()) &&
                       recording_add_inputs(recording, input, 1, last_error())))
        return 0;
    const Output output = {.draws = game->screen ? &game->screen->draws : NULL,
                           .tones = game->sound ? &game->sound->tones : NULL};
    const Tstates duration = game_step(&game->game, input, &output);
    game->ticks += duration;
    if (game->screen)
        canvas_draw(&game->screen->canvas, output.draws);
    if (recording && recording->steps % STEPS_PER_CHECKSUM == 0 &&
        !recording_add_checksum(recording, game_hash(&game->game), last_error()))
        return 0;
    return !game->sound || sound_play(game->sound, duration) ? duration : 0;
}

static Tstates step_as_recorded(FlipGame *game)
{
    if (replay_is_over(&game->replay))
        return refuse(last_error(), "there is no step to replay; see flip_replay()");
    const Tstates duration = step_and_keep(game, replay_input(&game->replay, &game->game));
    const bool same = duration && replay_stepped(&game->replay, &game->game, last_error());
    if (!same || replay_is_over(&game->replay))
        drop_replay(game);
    return same ? duration : 0;
}

uint32_t flip_step(FlipGame *game, uint32_t input)
{
    if (!GIVEN(game))
        return 0;
    if (input > INPUT_ALL)
        return input == FLIP_RECORDED ? step_as_recorded(game)
                                      : refuse(last_error(), "%u is not a set of controls", input);
    if (game->replayed)
        drop_replay(game);
    if (game->screen || game->sound || game->recording)
        return step_and_keep(game, (Input)input);
    const Tstates duration = game_step(&game->game, (Input)input, NULL);
    game->ticks += duration;
    return duration;
}

FlipStatus flip_status(const FlipGame *game)
{
    if (!GIVEN(game))
        return (FlipStatus){0};
    const Status status = game_status(&game->game);
    const size_t left = game->replayed ? game->replayed->steps - game->replay.steps : 0;
    return (FlipStatus){.outcome = (FlipOutcome)status.outcome,
                        .room = status.room,
                        .ticks = game->ticks,
                        .steps_to_replay = (uint32_t)left,
                        .in_play = status.in_play,
                        .dying = status.dying,
                        .finished = status.finished};
}

FlipHero flip_hero(const FlipGame *game)
{
    if (!GIVEN(game))
        return (FlipHero){0};
    const HeroFacts facts = game_hero(&game->game);
    FlipHero hero = {.lives = facts.lives};
    hero_position(&facts, hero.position);
    memcpy(hero.carried, facts.carried, sizeof hero.carried);
    return hero;
}

uint64_t flip_hash(const FlipGame *game)
{
    return GIVEN(game) ? game_hash(&game->game) : 0;
}

uint64_t flip_key(const FlipGame *game)
{
    return GIVEN(game) ? game_key(&game->game) : 0;
}

static bool copy_what_is_kept(FlipGame *to, const FlipGame *from)
{
    if ((to->screen && !from->screen) || (to->recording && !from->recording) ||
        (to->sound && (!from->sound || from->sound->beeper.rate != to->sound->beeper.rate)))
        return refuse(last_error(), "the game to copy lacks the screen, sound or recording that "
                                    "the other keeps; start both with the same options");
    if (to->recording && !recording_copy(to->recording, from->recording, last_error()))
        return false;
    if (to->screen)
        to->screen->canvas = from->screen->canvas;
    if (to->sound)
        sound_follow(to->sound, from->sound);
    return true;
}

bool flip_copy(FlipGame *to, const FlipGame *from)
{
    if (!GIVEN(to) || !GIVEN(from))
        return false;
    if (to == from)
        return true;
    const World *world = to->game.world;
    const bool moves = world->id != from->game.world->id;
    if (moves && to->source->family != from->source->family)
        return refuse(last_error(), "the games are in different worlds, \"%s\" and \"%s\"",
                      world_about(world)->title, world_about(from->game.world)->title);
    if ((to->screen || to->sound || to->recording) && !copy_what_is_kept(to, from))
        return false;
    if (to->replayed)
        drop_replay(to);
    to->ticks = from->ticks;
    to->game.assists = from->game.assists;
    memcpy(&to->game.state, &from->game.state, world->rules->state_size);
    if (moves) {
        to->game.world = from->game.world;
        swap_world(&to->source, hold_world(from->source));
    }
    return true;
}
