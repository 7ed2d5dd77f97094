/* The window, in which the page is shown with every pixel the same size. */
#pragma once

#include "shell/app.h"

/* A Window of zeros may be closed. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Surface page;
    int32_t dot; /* the window's pixels to one of the page's dots */
    WindowRequest granted;
} Window;

/* False if there is no display that anyone can see. */
bool display_open(Error *error);

bool window_open(Window *window, WindowRequest request, Error *error);
void window_close(Window *window);
void window_grant(Window *window, WindowRequest request);

/* The scale to paint at, for a dot of so many of the window's pixels. */
int32_t painting_scale(int32_t dot);

/* Makes `page` the largest that fits. */
bool window_fit(Window *window, Error *error);
void window_present(Window *window);

/* From where the mouse is in the window to where that is on the page. */
void window_to_dots(const Window *window, int32_t *x, int32_t *y);

/* Frames a second. */
int32_t window_rate(const Window *window);
