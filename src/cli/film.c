#include "cli/film.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "files/classic_bitmap.h"
#include "files/gif_file.h"
#include "files/png_file.h"
#include "files/wav_file.h"
#include "play/show.h"
#include "view/crt.h"
#include "view/enhanced.h"
#include "view/paint_cache.h"

enum { TSTATES_PER_TICK = TSTATES_PER_SECOND / GIF_TICKS_PER_SECOND };

/* The enhanced view's sizes, and the ticks between its frames: a GIF has to stay small. */
enum { GIF_SCALE = 2, PNG_SCALE = 4, ENHANCED_TICKS = 2 };

typedef struct {
    Enhanced view;
    Skin *skin;
    PaintCache cache;
    uint32_t pixels[SCREEN_PIXELS * PNG_SCALE * PNG_SCALE];
} FilmView;

struct Film {
    const Arguments *arguments;
    Look look;
    Show show;
    uint64_t authentic; /* the steps' own durations, whatever the pace */
    uint64_t length;    /* what `show.now` will come to */
    FilmView *camera;   /* NULL but for the enhanced view */
    Gif *gif;
    Draft *wav;
    const Palette *palette;
    ClassicBitmap classic;
};

static Surface paint_enhanced(Film *film, int32_t scale)
{
    FilmView *camera = film->camera;
    const Show *show = &film->show;
    Surface surface = in_palette(
        screen_surface(camera->pixels, SCREEN_WIDTH * (size_t)scale, scale), film->palette);
    surface.skin = camera->skin;
    surface.cache = &camera->cache;
    surface.square_pixels = film->arguments->square_pixels;
    const float progress = show_fraction(show);
    enhanced_paint(&camera->view, &(Moment){&show->canvas, show->now, .progress = progress},
                   &surface);
    return surface;
}

static Bitmap take_classic_picture(Film *film)
{
    return bitmap_of_canvas(&film->show.canvas, film->show.now, film->palette, &film->classic);
}

static const void *take_frame(Film *film)
{
    if (film->camera)
        return paint_enhanced(film, GIF_SCALE).pixels;
    return take_classic_picture(film).pixels;
}

static bool write_crt_picture(const Film *film, const char *path, Error *error)
{
    enum { WIDTH = SCREEN_WIDTH * PNG_SCALE, HEIGHT = SCREEN_HEIGHT * PNG_SCALE };
    uint32_t *pixels = malloc(sizeof *pixels * WIDTH * HEIGHT);
    if (!pixels)
        return refuse(error, "out of memory");
    const Surface surface = in_palette(screen_surface(pixels, WIDTH, PNG_SCALE), film->palette);
    paint_crt(&surface, &film->show.canvas, film->show.now);
    const bool written = write_true_colour_png(path, pixels, WIDTH, HEIGHT, error);
    free(pixels);
    return written;
}

static bool write_last_picture(Film *film, const char *path, Error *error)
{
    if (film->look == LOOK_CRT)
        return write_crt_picture(film, path, error);
    if (!film->camera) {
        const Bitmap last = take_classic_picture(film);
        return write_png(path, &last, error);
    }
    const Surface last = paint_enhanced(film, PNG_SCALE);
    return write_true_colour_png(path, last.pixels, (uint32_t)last.width, (uint32_t)last.height,
                                 error);
}

Film *film_new(const Arguments *arguments, const Inputs *inputs, Look look, Voice voice)
{
    const bool enhanced = look == LOOK_ENHANCED;
    Film *film = calloc(1, sizeof *film);
    if (!film)
        return NULL;
    film->arguments = arguments;
    film->palette = world_palette(inputs->source.world);
    show_init(&film->show, arguments->wav ? WAV_RATE : 0);
    film->show.beeper.soft = is_soft(voice, look);
    film->look = look;
    film->camera = enhanced ? calloc(1, sizeof *film->camera) : NULL;
    if (film->camera)
        film->camera->skin = load_skins(inputs);
    if (film->camera || !enhanced)
        return film;
    film_free(film);
    return NULL;
}

void film_free(Film *film)
{
    if (!film)
        return;
    gif_close(film->gif);
    draft_close(film->wav);
    if (film->camera) {
        skin_free(film->camera->skin);
        paint_cache_free(&film->camera->cache);
    }
    free(film->camera);
    free(film);
}

/* How long the step that `game` has just taken is shown for. */
static Tstates paced(Film *film, const Game *game, Tstates duration, ToneList *tones)
{
    if (!film->camera)
        return duration;
    enhanced_follow(&film->camera->view, game->world->rules, game->world->data, &game->state);
    return enhanced_pace(&film->camera->view, duration, tones);
}

Tstates film_measure_step(Film *film, Game *game, Input input)
{
    return paced(film, game, game_step(game, input, NULL), NULL);
}

static uint32_t channels_of(const Film *film)
{
    return film->show.beeper.soft ? 2 : 1;
}

static uint64_t samples_in(const Film *film, uint64_t length)
{
    return length * WAV_RATE / TSTATES_PER_SECOND * channels_of(film);
}

bool film_check_length(const Film *film, uint64_t length, Error *error)
{
    return samples_in(film, length) <= MAX_WAV_SAMPLES ||
           refuse(error, "%s: a WAV file holds at most 4 GiB, which is %s; take fewer steps",
                  film->arguments->wav,
                  channels_of(film) > 1 ? "6.7 hours in stereo" : "13.5 hours");
}

bool film_begin(Film *film, uint64_t length, Error *error)
{
    const Arguments *arguments = film->arguments;
    film->length = length;
    if (film->camera)
        memset(&film->camera->view, 0, sizeof film->camera->view);
    if (arguments->gif) {
        const Bitmap black = take_classic_picture(film);
        film->gif = film->camera ? gif_open_true_colour(arguments->gif, SCREEN_WIDTH * GIF_SCALE,
                                                        SCREEN_HEIGHT * GIF_SCALE, error)
                                 : gif_open(arguments->gif, &black, error);
        if (!film->gif)
            return false;
    }
    if (!arguments->wav)
        return true;
    film->wav = draft_open(arguments->wav, error);
    return film->wav &&
           wav_begin(film->wav, channels_of(film), (uint32_t)samples_in(film, length), error);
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
    if (film->gif && ticks && !gif_add(film->gif, take_frame(film), (uint16_t)ticks, error))
        return false;
    show->samples.count = 0;
    show_run(show, time);
    if (channels_of(film) == 1)
        return wav_add(film->wav, show->samples.left, show->samples.count, error);
    int16_t both[2 * MAX_SAMPLES];
    return wav_add(film->wav, both, interleave_samples(&show->samples, both), error);
}

/* Where only the last picture is wanted, nothing has to be shown at its time. */
static void skip_step(Film *film, Game *game, Input input)
{
    Show *show = &film->show;
    const Tstates duration = game_step(game, input, &(Output){.draws = &show->draws});
    canvas_draw(&show->canvas, &show->draws);
    film->authentic += duration;
    show->now += paced(film, game, duration, NULL);
}

bool film_step(Film *film, Game *game, Input input, Error *error)
{
    if (!film->gif && !film->arguments->wav) {
        skip_step(film, game, input);
        return true;
    }
    Show *show = &film->show;
    const Output output = show_output(show);
    const Tstates duration = game_step(game, input, &output);
    film->authentic += duration;
    show_begin(show, paced(film, game, duration, output.tones));
    while (show_time_left(show))
        if (!film_still(film, error))
            return false;
    return true;
}

uint64_t film_tstates(const Film *film)
{
    return film->authentic;
}

bool film_finish(Film *film, Error *error)
{
    const Arguments *arguments = film->arguments;
    assert(!arguments->wav || film->show.now == film->length);
    return (!arguments->png || write_last_picture(film, arguments->png, error)) &&
           (!arguments->gif || gif_finish(film->gif, error)) &&
           (!arguments->wav || draft_finish(film->wav, error));
}
