/* Screenshots and GIFs of a session, without menus or prompts, in the data folder's "pictures". */
#pragma once

#include "files/classic_bitmap.h"
#include "files/files.h"
#include "files/gif_file.h"
#include "play/session.h"
#include "shell/host.h"
#include "view/pixels.h"

enum { LONGEST_FILM_SECONDS = 60, STILL_SCALE = 4 };

/* Start with zeros. */
typedef struct {
    Gif *film; /* NULL unless it is filming */
    char film_path[PATH_SIZE];
    Look look; /* of the film */
    uint64_t filmed;
    ClassicBitmap classic;
    uint32_t pixels[SCREEN_PIXELS * STILL_SCALE * STILL_SCALE];
} Camera;

/* `looks` has no pixels, only the skin and the like. `path` becomes where it was written. */
bool camera_shoot(Camera *camera, const Host *host, Session *session, Surface looks,
                  char path[PATH_SIZE], Error *error);

bool camera_begin_film(Camera *camera, const Host *host, Session *session, Error *error);

/* Call as time passes. False if filming must end: it or the disk is full, or the look changed. */
bool camera_film(Camera *camera, Session *session, Surface looks, uint64_t tstates);
bool camera_end_film(Camera *camera, char path[PATH_SIZE], Error *error);
