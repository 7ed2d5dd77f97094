#include "cli/film.h"

#include <stdlib.h>

#include "files/gif_file.h"
#include "files/png_file.h"
#include "files/wav_file.h"
#include "play/show.h"
#include "view/pixels.h"

enum { TSTATES_PER_TICK = TSTATES_PER_SECOND / GIF_TICKS_PER_SECOND };

struct Film {
    const Arguments *arguments;
    Show show;
    Gif *gif;
    Wav wav;
    uint8_t pixels[SCREEN_PIXELS];
};

static Bitmap take_picture(Film *film)
{
    canvas_to_indexed(&film->show.canvas, film->show.now, film->pixels);
    return (Bitmap){SCREEN_WIDTH, SCREEN_HEIGHT, film->pixels, PALETTE, PALETTE_SIZE};
}

Film *film_new(const Arguments *arguments)
{
    Film *film = calloc(1, sizeof *film);
    if (!film)
        return NULL;
    film->arguments = arguments;
    show_init(&film->show, arguments->wav ? WAV_RATE : 0);
    if (!arguments->gif)
        return film;
    const Bitmap black = take_picture(film);
    film->gif = gif_new(&black);
    if (film->gif)
        return film;
    free(film);
    return NULL;
}

void film_free(Film *film)
{
    if (!film)
        return;
    gif_free(film->gif);
    free(film->wav.bytes);
    free(film);
}

/* Lets time pass until the screen may next change. */
static bool film_still(Film *film, Error *error)
{
    Show *show = &film->show;
    const Tstates until_flash = FLASH_TSTATES - (Tstates)(show->now % FLASH_TSTATES);
    const Tstates time = shorter(shorter(show_time_still(show), until_flash), MAX_BEEPER_RUN);
    const uint64_t ticks = (show->now + time) / TSTATES_PER_TICK - show->now / TSTATES_PER_TICK;
    if (film->gif && ticks)
        gif_add(film->gif, take_picture(film).pixels, (uint16_t)ticks);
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
    show_begin(show, game_step(game, input, &output));
    if (!film->gif && !film->arguments->wav)
        show_run(show, show_time_left(show));
    while (show_time_left(show))
        if (!film_still(film, error))
            return false;
    return true;
}

uint64_t film_tstates(const Film *film)
{
    return film->show.now;
}

bool film_write(Film *film, Error *error)
{
    const Arguments *arguments = film->arguments;
    const Bitmap last = take_picture(film);
    return (!arguments->png || write_png(arguments->png, &last, error)) &&
           (!arguments->gif || gif_write(film->gif, arguments->gif, error)) &&
           (!arguments->wav || wav_write(&film->wav, arguments->wav, error));
}
