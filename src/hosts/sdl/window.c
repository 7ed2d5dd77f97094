#include "hosts/sdl/window.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Beyond this, finer motion is not seen, and the graphics card can do the rest of the scaling. */
enum { FINEST_SCALE = 7, USUAL_RATE = 60 };

/* Without a display, SDL falls back on one that nobody can see. */
bool display_open(Error *error)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return refuse(error, "there is no display to open a window on (%s)", SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (!unseen || SDL_GetHint(SDL_HINT_VIDEODRIVER))
        return true;
    SDL_Quit();
    return refuse(error, "there is no display to open a window on");
}

/* No larger than leaves room for a title bar and a panel or two. */
static int32_t window_scale(int32_t wanted)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return larger(wanted, 1);
    const int32_t most =
        larger(1, smaller(desktop.w / PAGE_WIDTH, desktop.h * 9 / 10 / PAGE_HEIGHT));
    return wanted ? smaller(wanted, most) : most;
}

bool window_open(Window *window, WindowRequest request, Error *error)
{
    const int32_t scale = window_scale(request.scale);
    window->window = SDL_CreateWindow("Flipscreen", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      scale * PAGE_WIDTH, scale * PAGE_HEIGHT,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer)
        return refuse(error, "cannot open a window: %s", SDL_GetError());
    window->granted.scale = request.scale;
    SDL_SetWindowMinimumSize(window->window, PAGE_WIDTH, PAGE_HEIGHT);
    /* Otherwise an input method may take the keys for itself. */
    SDL_StopTextInput();
    return true;
}

void window_close(Window *window)
{
    free(window->page.pixels);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
}

void window_grant(Window *window, WindowRequest request)
{
    char title[sizeof MEMBER_(About, title) + NAME_SIZE];
    (void)snprintf(title, sizeof title, "%s%sFlipscreen", request.title ? request.title : "",
                   request.title ? " - " : "");
    if (strcmp(title, SDL_GetWindowTitle(window->window)) != 0)
        SDL_SetWindowTitle(window->window, title);
    if (request.full_screen != window->granted.full_screen)
        SDL_SetWindowFullscreen(window->window,
                                request.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (request.in_game != window->granted.in_game)
        SDL_ShowCursor(!request.in_game);
    if (request.typing != window->granted.typing)
        (request.typing ? SDL_StartTextInput : SDL_StopTextInput)();
    if (request.scale != window->granted.scale) {
        const int32_t scale = window_scale(request.scale);
        SDL_SetWindowSize(window->window, scale * PAGE_WIDTH, scale * PAGE_HEIGHT);
    }
    window->granted = request;
}

/* It need not divide the dot: stretched, any run of that many pixels is still just one dot wide. */
int32_t painting_scale(int32_t dot)
{
    const int32_t grain = (dot + FINEST_SCALE - 1) / FINEST_SCALE;
    return (dot + grain - 1) / grain;
}

bool window_fit(Window *window, Error *error)
{
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    window->dot = larger(1, smaller(size.x / PAGE_WIDTH, size.y / PAGE_HEIGHT));
    const int32_t scale = painting_scale(window->dot);
    if (scale == window->page.scale)
        return true;
    free(window->page.pixels);
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    Surface *page = &window->page;
    *page = page_surface(NULL, scale);
    page->pixels = malloc(page->stride * (size_t)page->height * sizeof(uint32_t));
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
                                        SDL_TEXTUREACCESS_STREAMING, page->width, page->height);
    return (page->pixels && window->texture) ||
           refuse(error, "cannot draw in the window: %s", SDL_GetError());
}

static SDL_Rect place_of_page(const Window *window)
{
    SDL_Rect place = {.w = PAGE_WIDTH * window->dot, .h = PAGE_HEIGHT * window->dot};
    SDL_GetRendererOutputSize(window->renderer, &place.x, &place.y);
    place.x = (place.x - place.w) / 2;
    place.y = (place.y - place.h) / 2;
    return place;
}

/* On a dense display, the mouse counts in larger units than the pixels. */
void window_to_dots(const Window *window, int32_t *x, int32_t *y)
{
    const SDL_Rect place = place_of_page(window);
    SDL_Point units;
    SDL_GetWindowSize(window->window, &units.x, &units.y);
    *x = (*x * (place.w + 2 * place.x) / units.x - place.x) * PAGE_WIDTH / place.w;
    *y = (*y * (place.h + 2 * place.y) / units.y - place.y) * PAGE_HEIGHT / place.h;
}

void window_present(Window *window)
{
    const Surface *page = &window->page;
    const SDL_Rect place = place_of_page(window);
    const uint32_t border = page->pixels[0];
    SDL_SetRenderDrawColor(window->renderer, (uint8_t)(border >> 16), (uint8_t)(border >> 8),
                           (uint8_t)border, SDL_ALPHA_OPAQUE);
    SDL_UpdateTexture(window->texture, NULL, page->pixels, (int)(page->stride * sizeof(uint32_t)));
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, &place);
    SDL_RenderPresent(window->renderer);
}

int32_t window_rate(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_RATE;
}
