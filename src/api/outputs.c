/* A game's picture and sound. */
#include <stdlib.h>
#include <string.h>

#include "api/handles.h"
#include "play/show.h"
#include "view/crt.h"

bool flip_draw(FlipGame *game, FlipView view, uint32_t scale, uint32_t *pixels, size_t capacity)
{
    if (!GIVEN(game) || !GIVEN(pixels))
        return false;
    GameScreen *screen = game->screen;
    const size_t needed = (size_t)SCREEN_PIXELS * scale * scale;
    if (!screen)
        return refuse(last_error(), "the game has no screen; start it with `keep_screen`");
    if (view != FLIP_CLASSIC && view != FLIP_ENHANCED && view != FLIP_CRT)
        return refuse(last_error(), "a view is FLIP_CLASSIC, FLIP_ENHANCED or FLIP_CRT");
    if (scale < 1 || scale > FLIP_MAX_SCALE)
        return refuse(last_error(), "a scale is from 1 to %d, not %u", FLIP_MAX_SCALE, scale);
    if (capacity < needed)
        return refuse(last_error(), "scale %u needs room for %zu pixels, not %zu", scale, needed,
                      capacity);

    const World *world = game->game.world;
    const Surface surface = in_palette(
        screen_surface(pixels, (size_t)SCREEN_WIDTH * scale, (int32_t)scale), world_palette(world));
    if (view != FLIP_ENHANCED) {
        (view == FLIP_CRT ? paint_crt : paint_classic)(&surface, &screen->canvas, game->ticks);
        return true;
    }
    if (!game->skins && !(game->skins = calloc(1, sizeof *game->skins)))
        return out_of_memory();
    const Surface skinned = in_skin(surface, game->skins, world, 0, own_skin, NULL);
    const Moment moment = {.page = &screen->canvas, .now = game->ticks, .progress = 1};
    enhanced_cut(&screen->enhanced, world->rules, world->data, &game->game.state);
    enhanced_paint(&screen->enhanced, &moment, &skinned);
    return true;
}

GameSound *sound_new(uint32_t rate)
{
    GameSound *sound = calloc(1, sizeof *sound);
    if (sound)
        beeper_init(&sound->beeper, rate);
    return sound;
}

void sound_free(GameSound *sound)
{
    if (sound)
        free(sound->samples);
    free(sound);
}

bool sound_play(GameSound *sound, Tstates duration)
{
    const size_t most = (size_t)((uint64_t)duration * sound->beeper.rate / TSTATES_PER_SECOND) + 1;
    sound->count = 0;
    if (most > sound->capacity) {
        int16_t *samples = realloc(sound->samples, most * sizeof *samples);
        if (!samples)
            return out_of_memory();
        sound->samples = samples;
        sound->capacity = most;
    }
    beeper_play(&sound->beeper, &sound->tones);
    Samples *piece = &sound->piece;
    while (duration) {
        const Tstates time = shorter(duration, MAX_BEEPER_RUN);
        piece->count = 0;
        beeper_run(&sound->beeper, time, piece);
        memcpy(sound->samples + sound->count, piece->left, piece->count * sizeof(int16_t));
        sound->count += piece->count;
        duration -= time;
    }
    return true;
}

void sound_follow(GameSound *sound, const GameSound *other)
{
    sound->count = 0;
    if (other)
        sound->beeper = other->beeper;
    else
        beeper_hush(&sound->beeper);
}

const int16_t *flip_sound(const FlipGame *game, size_t *count)
{
    if (!GIVEN(count))
        return NULL;
    *count = 0;
    if (!GIVEN(game))
        return NULL;
    if (!game->sound) {
        refuse(last_error(), "the game has no sound; start it with a `sample_rate`");
        return NULL;
    }
    *count = game->sound->count;
    return *count ? game->sound->samples : game->sound->piece.left;
}
