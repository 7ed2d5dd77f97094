#include "hosts/sdl/window.h"

#include <stdio.h>
#include <string.h>

#include "shell/page_layout.h"

enum { USUAL_RATE = 60 };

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
    /* In the editor, letters that came in one frame with the click on a field would be lost. */
    const bool takes_letters = request.typing || request.editing;
    if (takes_letters != (window->granted.typing || window->granted.editing))
        (takes_letters ? SDL_StartTextInput : SDL_StopTextInput)();
    if (request.scale != window->granted.scale) {
        const int32_t scale = window_scale(request.scale);
        SDL_SetWindowSize(window->window, scale * PAGE_WIDTH, scale * PAGE_HEIGHT);
    }
    window->granted = request;
}

Display window_display(const Window *window)
{
    Display display = {0};
    int32_t units = 1;
    SDL_GetRendererOutputSize(window->renderer, &display.width, &display.height);
    SDL_GetWindowSize(window->window, &units, NULL);
    display.density = (float)display.width / (float)units;
#ifdef _WIN32
    /* There a window's units are pixels, and 96 to the inch stands for 100%. */
    float per_inch = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window->window), &per_inch, NULL, NULL);
    display.density = per_inch / 96;
#endif
    return display;
}

bool window_take(Window *window, const Frame *frame, Error *error)
{
    const Surface *page = &frame->surface;
    if (!page->pixels)
        return refuse(error, "cannot draw in the window: out of memory");
    if (page->width != window->texture_size.x || page->height != window->texture_size.y) {
        if (window->texture)
            SDL_DestroyTexture(window->texture);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, page->width, page->height);
        window->texture_size = (SDL_Point){page->width, page->height};
    }
    if (!window->texture)
        return refuse(error, "cannot draw in the window: %s", SDL_GetError());
    SDL_UpdateTexture(window->texture, NULL, page->pixels, (int)(page->stride * sizeof(uint32_t)));
    window->place =
        (SDL_Rect){frame->place.x, frame->place.y, frame->place.width, frame->place.height};
    window->border = page->pixels[0];
    return true;
}

void window_present(Window *window)
{
    const uint32_t border = window->border;
    SDL_SetRenderDrawColor(window->renderer, (uint8_t)(border >> 16), (uint8_t)(border >> 8),
                           (uint8_t)border, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, &window->place);
    SDL_RenderPresent(window->renderer);
}

int32_t window_rate(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_RATE;
}
