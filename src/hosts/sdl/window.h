/* The window, in which the page is shown with every pixel the same size. */
#pragma once

#include <SDL.h>

#include "shell/app.h"

/* A Window of zeros may be closed. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Point texture_size;
    SDL_Rect place; /* of the texture */
    uint32_t border;
    WindowRequest granted;
} Window;

/* False if there is no display that anyone can see. */
bool display_open(Error *error);

bool window_open(Window *window, WindowRequest request, Error *error);
void window_close(Window *window);
void window_grant(Window *window, WindowRequest request);

Display window_display(const Window *window);

/* Takes a new frame, which window_present() then shows, as often as it is needed. */
bool window_take(Window *window, const Frame *frame, Error *error);
void window_present(Window *window);

/* Frames a second. */
int32_t window_rate(const Window *window);
