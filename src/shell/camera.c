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
static Bitmap take_picture(Camera *camera, Session *session, int32_t scale)
{
    if (session->preferences.look == LOOK_CLASSIC)
        return bitmap_of_canvas(&session->show.canvas, session->show.now,
                                world_palette(session->world), &camera->classic);
    const Surface surface = screen_surface(camera->pixels, SCREEN_WIDTH * (size_t)scale, scale);
    session_paint(session, &surface);
    return bitmap_of_surface(&surface, &camera->palette);
}

bool camera_shoot(Camera *camera, const Host *host, Session *session, char path[PATH_SIZE],
                  Error *error)
{
    hue_palette_init(&camera->palette, world_palette(session->world));
    const Bitmap picture = take_picture(camera, session, STILL_SCALE);
    return fresh_path(host, path, "png", error) && write_png(path, &picture, error);
}

bool camera_begin_film(Camera *camera, const Host *host, Session *session, Error *error)
{
    hue_palette_init(&camera->palette, world_palette(session->world));
    const Bitmap first = take_picture(camera, session, FILM_SCALE);
    camera->film = fresh_path(host, camera->film_path, "gif", error)
                       ? gif_open(camera->film_path, &first, error)
                       : NULL;
    camera->look = session->preferences.look;
    camera->filmed = 0;
    return camera->film != NULL;
}

bool camera_film(Camera *camera, Session *session, uint64_t tstates)
{
    if (session->preferences.look != camera->look)
        return false;
    const uint64_t before = camera->filmed / PICTURE_TSTATES;
    camera->filmed += tstates < MAX_BEEPER_RUN ? tstates : MAX_BEEPER_RUN;
    const uint64_t due = camera->filmed / PICTURE_TSTATES - before;
    Error later; /* camera_end_film() gives it again */
    if (due && !gif_add(camera->film, take_picture(camera, session, FILM_SCALE).pixels,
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
