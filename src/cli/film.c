#include "cli/film.h"

#include <stdlib.h>

#include "files/gif_file.h"
#include "files/png_file.h"
#include "files/surface_bitmap.h"
#include "files/wav_file.h"
#include "play/show.h"
#include "view/enhanced.h"
#include "view/pixels.h"

enum { TSTATES_PER_TICK = TSTATES_PER_SECOND / GIF_TICKS_PER_SECOND };

/* The enhanced view's sizes, and the ticks between its frames: a GIF has to stay small. */
enum { GIF_SCALE = 2, PNG_SCALE = 4, ENHANCED_TICKS = 2 };

typedef struct {
    Enhanced view;
    HuePalette palette;
    uint32_t pixels[SCREEN_PIXELS * PNG_SCALE * PNG_SCALE];
} Camera;

struct Film {
    const Arguments *arguments;
    Show show;
    uint64_t authentic; /* the steps' own durations, whatever the pace */
    Camera *camera;     /* NULL for the classic view */
    Gif *gif;
    Wav wav;
    const Palette *palette;
    ClassicBitmap classic;
};

static Bitmap take_enhanced_picture(Film *film, int32_t scale)
{
    Camera *camera = film->camera;
    const Show *show = &film->show;
    const Surface surface = in_palette(
        screen_surface(camera->pixels, SCREEN_WIDTH * (size_t)scale, scale), film->palette);
    const float progress = show_fraction(show);
    enhanced_paint(&camera->view, &(Moment){&show->canvas, show->now, progress, false}, &surface);
    return bitmap_of_surface(&surface, &camera->palette);
}

static Bitmap take_picture(Film *film, int32_t enhanced_scale)
{
    if (film->camera)
        return take_enhanced_picture(film, enhanced_scale);
    return bitmap_of_canvas(&film->show.canvas, film->show.now, film->palette, &film->classic);
}

Film *film_new(const Arguments *arguments, const World *world, bool enhanced)
{
    Film *film = calloc(1, sizeof *film);
    if (!film)
        return NULL;
    film->arguments = arguments;
    film->palette = world_palette(world);
    show_init(&film->show, arguments->wav ? WAV_RATE : 0);
    film->camera = enhanced ? calloc(1, sizeof *film->camera) : NULL;
    if (film->camera)
        hue_palette_init(&film->camera->palette, film->palette);
    if (arguments->gif) {
        const Bitmap black = take_picture(film, GIF_SCALE);
        film->gif = gif_new(&black);
    }
    if ((film->camera || !enhanced) && (film->gif || !arguments->gif))
        return film;
    film_free(film);
    return NULL;
}

void film_free(Film *film)
{
    if (!film)
        return;
    gif_free(film->gif);
    free(film->wav.bytes);
    free(film->camera);
    free(film);
}

/* Lets time pass until the screen may next change. */
static bool film_still(Film *film, Error *error)
{
    Show *show = &film->show;
    const Tstates period = film->camera ? ENHANCED_TICKS * TSTATES_PER_TICK : FLASH_TSTATES;
    const Tstates into_period = (Tstates)(show->now % period);
    const Tstates time =
        shorter(shorter(show_time_still(show), period - into_period), MAX_BEEPER_RUN);
    uint64_t ticks = (show->now + time) / TSTATES_PER_TICK - show->now / TSTATES_PER_TICK;
    if (film->camera)
        ticks = into_period ? 0 : ENHANCED_TICKS;
    if (film->gif && ticks)
        gif_add(film->gif, take_picture(film, GIF_SCALE).pixels, (uint16_t)ticks);
    show->samples.count = 0;
    show_run(show, time);
    return !show->samples.count ||
           wav_add(&film->wav, show->samples.values, show->samples.count, error) ||
           refuse_at(error, film->arguments->wav);
}

bool film_step(Film *film, Game *game, Input input, Error *error)
{
    Show *show = &film->show;
    const Output output = show_output(show);
    Tstates duration = game_step(game, input, &output);
    film->authentic += duration;
    if (film->camera) {
        enhanced_follow(&film->camera->view, game->world->rules, game->world->data, &game->state);
        duration = enhanced_pace(&film->camera->view, duration, output.tones);
    }
    show_begin(show, duration);
    if (!film->gif && !film->arguments->wav)
        show_run(show, show_time_left(show));
    while (show_time_left(show))
        if (!film_still(film, error))
            return false;
    return true;
}

uint64_t film_tstates(const Film *film)
{
    return film->authentic;
}

bool film_write(Film *film, Error *error)
{
    const Arguments *arguments = film->arguments;
    const Bitmap last = take_picture(film, PNG_SCALE);
    return (!arguments->png || write_png(arguments->png, &last, error)) &&
           (!arguments->gif || gif_write(film->gif, arguments->gif, error)) &&
           (!arguments->wav || wav_write(&film->wav, arguments->wav, error));
}
