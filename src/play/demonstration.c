#include "play/demonstration.h"

enum { REST = TSTATES_PER_SECOND * 3 / 4 };

static void rest(Demonstration *demonstration)
{
    demonstration->duration = REST;
    demonstration->stepping = false;
    demonstration->controls = 0;
}

static void begin_again(Demonstration *demonstration)
{
    const World *world = demonstration->first.world;
    demonstration->game = demonstration->first;
    demonstration->played = 0;
    enhanced_cut(&demonstration->view, world->rules, world->data, &demonstration->game.state);
    rest(demonstration);
}

void demonstration_begin(Demonstration *demonstration, const Game *from, const Input *inputs,
                         size_t count)
{
    demonstration->first = *from;
    demonstration->inputs = inputs;
    demonstration->count = count;
    demonstration->elapsed = 0;
    begin_again(demonstration);
}

/* The ghost stops short of whatever lies beyond this room. */
static void take_step(Demonstration *demonstration, const Preferences *preferences)
{
    Game *game = &demonstration->game;
    const World *world = game->world;
    const Status before = game_status(game);
    const Input input = demonstration->inputs[demonstration->played++];
    const Tstates duration = game_step(game, input, NULL);
    const Status after = game_status(game);
    if (before.in_play && (after.room != before.room || after.outcome != OUTCOME_PLAYING)) {
        demonstration->played = demonstration->count;
        rest(demonstration);
        return;
    }
    enhanced_follow(&demonstration->view, world->rules, world->data, &game->state);
    demonstration->duration =
        (Tstates)((uint64_t)enhanced_pace(&demonstration->view, duration, NULL) * 100 /
                  preferences->speed);
    demonstration->stepping = true;
    demonstration->controls =
        world->rules->turns ? held_for(input, preferences->steering, before.facing) : input;
}

void demonstration_run(Demonstration *demonstration, const Preferences *preferences, Tstates time)
{
    demonstration->elapsed += time;
    while (demonstration->elapsed >= demonstration->duration) {
        demonstration->elapsed -= demonstration->duration;
        if (demonstration->played < demonstration->count)
            take_step(demonstration, preferences);
        else if (demonstration->stepping)
            rest(demonstration);
        else
            begin_again(demonstration);
    }
}

void demonstration_paint(const Demonstration *demonstration, const Session *session,
                         const Surface *plain)
{
    const Surface surface = in_palette(*plain, world_palette(session->world));
    const Moment moment = {
        .page = &session->show.canvas,
        .now = session->clock,
        .progress = demonstration->stepping
                        ? (float)demonstration->elapsed / (float)demonstration->duration
                        : 1,
        .less_flashing = session->preferences.less_flashing,
    };
    paint_with_companion(&demonstration->view, &moment,
                         &(Companion){.view = &session->enhanced, .progress = 1}, &surface);
}
