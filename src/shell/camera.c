#include "shell/camera.h"

#include <stdio.h>
#include <string.h>

#include "files/places.h"
#include "files/png_file.h"

enum { FILM_SCALE = 2, TICKS_PER_PICTURE = 2 };
enum { PICTURE_TSTATES = TSTATES_PER_SECOND / GIF_TICKS_PER_SECOND * TICKS_PER_PICTURE };

static bool fresh_path(const Host *host, char path[PATH_SIZE], const char *ending, Error *error)
{
    char folder[PATH_SIZE];
    char first[PATH_SIZE];
    char name[NAME_SIZE];
    struct tm now = {0};
    host->local_time((time_t)(disk_now() / 1000), &now);
    const size_t length = strftime(name, sizeof name, "%Y-%m-%d-%H%M%S.", &now);
    (void)snprintf(name + length, sizeof name - length, "%s", ending);
    if (!pictures_path(folder, error) || !make_folder(folder, error) ||
        !join_path(first, folder, name, error))
        return false;
    return path_exists(first) ? numbered_path(path, first, error)
                              : format_path(path, error, "%s", first);
}

/* The classic look has its own sixteen colours, and nothing to gain from a scale. */
static Bitmap take_classic_picture(Camera *camera, const Session *session)
{
    return bitmap_of_canvas(&session->show.canvas, session->show.now, world_palette(session->world),
                            &camera->classic);
}

static uint32_t *take_enhanced_picture(Camera *camera, Session *session, Surface looks,
                                       int32_t scale)
{
    Surface surface = screen_surface(camera->pixels, SCREEN_WIDTH * (size_t)scale, scale);
    surface.skin = looks.skin;
    surface.cache = looks.cache;
    surface.square_pixels = looks.square_pixels;
    session_paint(session, &surface);
    return camera->pixels;
}

bool camera_shoot(Camera *camera, const Host *host, Session *session, Surface looks,
                  char path[PATH_SIZE], Error *error)
{
    if (!fresh_path(host, path, "png", error))
        return false;
    if (session->preferences.look != LOOK_CLASSIC)
        return write_true_colour_png(
            path, take_enhanced_picture(camera, session, looks, STILL_SCALE),
            SCREEN_WIDTH * STILL_SCALE, SCREEN_HEIGHT * STILL_SCALE, error);
    const Bitmap picture = take_classic_picture(camera, session);
    return write_png(path, &picture, error);
}

bool camera_begin_film(Camera *camera, const Host *host, Session *session, Error *error)
{
    if (!fresh_path(host, camera->film_path, "gif", error))
        return false;
    const Bitmap first = take_classic_picture(camera, session);
    camera->film = session->preferences.look == LOOK_CLASSIC
                       ? gif_open(camera->film_path, &first, error)
                       : gif_open_true_colour(camera->film_path, SCREEN_WIDTH * FILM_SCALE,
                                              SCREEN_HEIGHT * FILM_SCALE, error);
    camera->look = session->preferences.look;
    camera->filmed = 0;
    return camera->film != NULL;
}

bool camera_film(Camera *camera, Session *session, Surface looks, uint64_t tstates)
{
    if (session->preferences.look != camera->look)
        return false;
    const uint64_t before = camera->filmed / PICTURE_TSTATES;
    camera->filmed += tstates < MAX_BEEPER_RUN ? tstates : MAX_BEEPER_RUN;
    const uint64_t due = camera->filmed / PICTURE_TSTATES - before;
    Error later; /* camera_end_film() gives it again */
    if (due && !gif_add(camera->film,
                        camera->look == LOOK_CLASSIC
                            ? (const void *)take_classic_picture(camera, session).pixels
                            : take_enhanced_picture(camera, session, looks, FILM_SCALE),
                        (uint16_t)(due * TICKS_PER_PICTURE), &later))
        return false;
    return camera->filmed < (uint64_t)LONGEST_FILM_SECONDS * TSTATES_PER_SECOND;
}

bool camera_end_film(Camera *camera, char path[PATH_SIZE], Error *error)
{
    memcpy(path, camera->film_path, PATH_SIZE);
    const bool done = gif_finish(camera->film, error);
    gif_close(camera->film);
    camera->film = NULL;
    return done;
}
