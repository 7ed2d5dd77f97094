/* The window, in which a Frame is shown with every pixel the same size. */
#pragma once

#include <SDL.h>

#include "app/frame.h"

/* A Window of zeros may be closed. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Frame shown;
    bool stale; /* the system has lost or resized what was shown */
} Window;

bool window_open(Window *window, const char *title, Error *error);
void window_close(Window *window);

void window_notice(Window *window, const SDL_Event *event);
void window_toggle_full_screen(Window *window);

/* Does nothing if the frame is in view already. */
void window_show(Window *window, const Frame *frame);
