#include "shell/page_layout.h"

#include <math.h>

/* Beyond these, finer motion is not seen, and the graphics card can do the rest of the scaling. */
enum { FINEST_SCALE = 7, MOST_TOUCH_PIXELS = 2400000 };

enum { KEYS_ROW = 13, GAME_TOP = 7, STRIP_HEIGHT = 14, SIDE_WIDTH = 150, SIDE_HEIGHT = 102 };
enum { UPRIGHT_WIDTH = SCREEN_WIDTH + 8, SIDE_GAP = 14 };

/* The room beside the game, with the gap on either side of a bar. */
enum { NARROWEST_SIDE = 52, WIDEST_SIDE = 76, BAR_GAP = 3 };

/* The least room for the thumbs, in pixels of CSS: on each side, or else below. */
enum { WING_WIDTH = 3 * FINGER_SIZE + 8, WINGS_HEIGHT = 5 * FINGER_SIZE };

/* It need not divide the dot: stretched, any run of that many pixels is still just one dot wide. */
int32_t painting_scale(int32_t dot)
{
    const int32_t grain = (dot + FINEST_SCALE - 1) / FINEST_SCALE;
    return (dot + grain - 1) / grain;
}

/* The largest dot, in the display's pixels, that leaves this much of it free. */
static float fitting_dot(Display display, int32_t width, int32_t height, int32_t free_across,
                         int32_t free_down)
{
    const float across = (float)display.width - (float)free_across * display.density;
    const float down = (float)display.height - (float)free_down * display.density;
    const float dot = fminf(across / (float)width, down / (float)height);
    return display.smooths ? fmaxf(dot, 0.25F) : fmaxf(floorf(dot), 1);
}

static float size_for_touch(PageLayout *layout, Display display)
{
    const float sideways = fitting_dot(display, SCREEN_WIDTH, PAGE_HEIGHT, 2 * WING_WIDTH, 0);
    const float upright = fitting_dot(display, UPRIGHT_WIDTH, PAGE_HEIGHT, 0, WINGS_HEIGHT);
    const float dot = fmaxf(sideways, upright);
    layout->upright = upright > sideways;
    layout->width = (int32_t)((float)display.width / dot + 0.01F);
    layout->height = (int32_t)((float)display.height / dot + 0.01F);
    layout->row = larger((int32_t)ceilf((FINGER_SIZE + 0.1F) * display.density / dot), KEYS_ROW);
    return dot;
}

static void place_menus(PageLayout *layout)
{
    const int32_t strip = layout->touch ? layout->row : STRIP_HEIGHT;
    const int32_t gap = layout->touch ? 2 : 6;
    const int32_t width = layout->width - 2 * MARGIN;
    layout->strip = (Box){MARGIN, layout->height - strip - (layout->touch ? gap : 0), width, strip};
    const Box body = {MARGIN, BODY_TOP, width, layout->strip.y - gap - BODY_TOP};
    layout->body = layout->list = layout->side = body;
    if (layout->upright) {
        layout->side.height = smaller(SIDE_HEIGHT, body.height / 3);
        layout->list = below(body, bottom_of(layout->side) + gap);
    } else {
        layout->list.width -= SIDE_WIDTH + SIDE_GAP;
        layout->side.x += width - SIDE_WIDTH;
        layout->side.width = SIDE_WIDTH;
    }
}

static void place_game(PageLayout *layout)
{
    const int32_t left = (layout->width - SCREEN_WIDTH) / 2;
    const int32_t spare = layout->height - PAGE_HEIGHT;
    const int32_t above = layout->upright ? larger(spare - 7 * layout->row, 0) / 2 : spare / 2;
    layout->game = (Box){left, GAME_TOP + above, SCREEN_WIDTH, SCREEN_HEIGHT};
    layout->game_strip = (Box){0, above + PAGE_HEIGHT - STRIP_HEIGHT, layout->width, STRIP_HEIGHT};
    const Box whole = {0, 0, layout->upright ? layout->width / 2 : left, layout->height};
    layout->wings[0] = layout->upright ? below(whole, above + PAGE_HEIGHT) : whole;
    layout->wings[1] = layout->wings[0];
    layout->wings[1].x = layout->width - whole.width;
}

static void widen_for_bars(PageLayout *layout, Display display, float dot)
{
    const int32_t room = (int32_t)((float)display.width / dot + 0.01F);
    const int32_t side = smaller((room - SCREEN_WIDTH) / 2, WIDEST_SIDE);
    if (side < NARROWEST_SIDE)
        return;
    layout->width = SCREEN_WIDTH + 2 * side;
    layout->bars[0] = layout->bars[1] = (Box){BAR_GAP, GAME_TOP, side - 2 * BAR_GAP, SCREEN_HEIGHT};
    layout->bars[1].x += side + SCREEN_WIDTH;
}

PageLayout page_layout(Display display, bool side_bars)
{
    PageLayout layout = {PAGE_WIDTH, PAGE_HEIGHT, .touch = display.touch, .row = KEYS_ROW};
    const float dot = display.touch ? size_for_touch(&layout, display)
                                    : fitting_dot(display, PAGE_WIDTH, PAGE_HEIGHT, 0, 0);
    if (side_bars && !display.touch)
        widen_for_bars(&layout, display, dot);
    layout.width = larger(layout.width, UPRIGHT_WIDTH);
    layout.height = larger(layout.height, PAGE_HEIGHT);
    layout.scale = painting_scale((int32_t)ceilf(dot));
    while (display.touch && layout.scale > 1 &&
           layout.width * layout.height > MOST_TOUCH_PIXELS / (layout.scale * layout.scale))
        layout.scale--;
    layout.place.width = pixel_from((float)layout.width * dot);
    layout.place.height = pixel_from((float)layout.height * dot);
    layout.place.x = (display.width - layout.place.width) / 2;
    layout.place.y = (display.height - layout.place.height) / 2;
    place_menus(&layout);
    place_game(&layout);
    return layout;
}
