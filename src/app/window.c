#include "app/window.h"

#include <string.h>

/* Without a display, SDL falls back on one that nobody can see. */
static bool start_video(Error *error)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return refuse(error,
                      "there is no display to open a window on (%s); `flipscreen run` "
                      "plays without one",
                      SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    return !unseen || SDL_GetHint(SDL_HINT_VIDEODRIVER) ||
           refuse(error, "there is no display to open a window on; start from a desktop, or play "
                         "without a window with `flipscreen run`");
}

/* The largest that leaves room for a title bar and a panel or two. */
static int first_scale(void)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return 1;
    return larger(1, smaller(desktop.w / FRAME_WIDTH, desktop.h * 9 / 10 / FRAME_HEIGHT));
}

bool window_open(Window *window, const char *title, Error *error)
{
    if (!start_video(error))
        return false;
    const int scale = first_scale();
    window->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * FRAME_WIDTH,
                         scale * FRAME_HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (window->renderer)
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, FRAME_WIDTH, FRAME_HEIGHT);
    if (!window->texture)
        return refuse(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->window, FRAME_WIDTH, FRAME_HEIGHT);
    SDL_RenderSetLogicalSize(window->renderer, FRAME_WIDTH, FRAME_HEIGHT);
    SDL_RenderSetIntegerScale(window->renderer, SDL_TRUE);
    /* Otherwise an input method may take the keys for itself. */
    SDL_StopTextInput();
    window->stale = true;
    return true;
}

void window_close(Window *window)
{
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
}

void window_notice(Window *window, const SDL_Event *event)
{
    window->stale |= event->type == SDL_WINDOWEVENT;
}

void window_toggle_full_screen(Window *window)
{
    const bool was_full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->window, was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(was_full);
}

void window_show(Window *window, const Frame *frame)
{
    if (!window->stale && memcmp(frame, &window->shown, sizeof *frame) == 0)
        return;
    window->shown = *frame;
    window->stale = false;
    SDL_UpdateTexture(window->texture, NULL, frame->pixels, sizeof frame->pixels[0]);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}
