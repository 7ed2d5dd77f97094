#include "view/crt.h"

#include <stdlib.h>

#include "view/lanes.h"

/* In 256ths of a pixel's colour. What the glow spreads, the beam lacks, so nothing overflows. */
enum { GLOW = 52, BEAM = 256 - GLOW, BETWEEN_LINES = 76, UNDER_MASK = 216 };

enum { STRIPES = 3, FINEST_SCALE = 16, MARGIN_PIXELS = FINEST_SCALE };
enum { LINE_PIXELS = SCREEN_WIDTH * FINEST_SCALE + 2 * MARGIN_PIXELS };

/* A row of the screen, with black either side for a blur to reach into. */
typedef struct {
    uint32_t pixels[LINE_PIXELS];
} ScanLine;

static PixelQuad mean_of_quads(PixelQuad a, PixelQuad b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F);
}

/* The middle one counts twice. */
static void blur(uint32_t *to, const uint32_t *before, const uint32_t *middle,
                 const uint32_t *after, int32_t count)
{
    for (int32_t x = 0; x < count; x += QUAD) {
        const PixelQuad sides =
            mean_of_quads(load_quad(before + x, QUAD), load_quad(after + x, QUAD));
        store_quad(to + x, QUAD, mean_of_quads(sides, load_quad(middle + x, QUAD)));
    }
}

static void blur_along(uint32_t *to, const uint32_t *from, int32_t reach, int32_t count)
{
    blur(to, from - reach, from, from + reach, count);
}

/* `spare` is black beyond the row. */
static void widen_row(ScanLine *line, ScanLine *spare, const uint32_t *row, int32_t scale,
                      int32_t softness)
{
    uint32_t *squares = spare->pixels + MARGIN_PIXELS;
    for (int32_t done = 0; done < scale; done += QUAD)
        for (int32_t x = 0; x < SCREEN_WIDTH; x++)
            store_quad(squares + x * scale + smaller(done, larger(scale - QUAD, 0)),
                       smaller(scale, QUAD), (PixelQuad){0} + row[x]);
    blur_along(line->pixels, squares, softness, SCREEN_WIDTH * scale);
}

/* The beam is brightest in the middle of its line. The gap is below, where any scale has a row. */
static uint32_t beam_at(int32_t row, int32_t scale)
{
    const int32_t away = abs(2 * row - scale + 2);
    const int32_t dimmed = (BEAM - BETWEEN_LINES) * away * away / (scale * scale);
    return (uint32_t)(scale == 1 ? BEAM : BEAM - dimmed);
}

/* For the four pixels from `x`. Each column favours red, green or blue. */
static WideQuad mask_factors(int32_t x, uint32_t beam, int32_t scale)
{
    const uint16_t dim = (uint16_t)(scale < STRIPES ? beam : beam * UNDER_MASK / 256);
    PixelQuad low = {0};
    PixelQuad high = {0};
    for (int32_t i = 0; i < QUAD; i++) {
        const int32_t stripe = (x + i) % STRIPES;
        low[i] = (stripe == 0 ? beam : dim) << 16 | (stripe == 2 ? beam : dim);
        high[i] = stripe == 1 ? beam : dim;
    }
    return (WideQuad){(ChannelLanes)low, (ChannelLanes)high};
}

typedef struct {
    WideQuad factors[FINEST_SCALE][STRIPES]; /* for each row of a line, and each quad of twelve */
    ScanLine beam, glow, spare;
    uint32_t rows[3][SCREEN_WIDTH]; /* a ring: the one above, the row itself, and the one below */
} Tube;

/* The screen begins `hidden` pixels left of the surface. */
static void paint_scan_line(const Surface *screen, const Tube *tube, int32_t top, int32_t hidden)
{
    const int32_t first = larger(-top, 0);
    const int32_t end = smaller(screen->scale, screen->height - top);
    for (int32_t x = 0, stripe = 0; x < screen->width; x += QUAD, stripe = (stripe + 1) % STRIPES) {
        const PixelQuad around = load_quad(tube->glow.pixels + hidden + x, QUAD);
        if (is_clear_quad(around))
            continue;
        const WideQuad glow = widen_quad(around);
        const PixelQuad halo = narrow_quad((WideQuad){glow.low * GLOW >> 8, glow.high * GLOW >> 8});
        const WideQuad beam = widen_quad(load_quad(tube->beam.pixels + hidden + x, QUAD));
        for (int32_t row = first; row < end; row++)
            store_quad(surface_row(screen, top + row) + x, screen->width - x,
                       narrow_quad(scale_quad(beam, tube->factors[row][stripe])) + halo);
    }
}

static void scan(const Surface *screen, Tube *tube, int32_t y)
{
    enum { REACH = 2 };
    const int32_t scale = screen->scale;
    const uint32_t *row = tube->rows[(y + 1) % 3];
    uint32_t glow[2][SCREEN_WIDTH + 2 * REACH] = {0};
    blur(glow[0] + REACH, tube->rows[y % 3], row, tube->rows[(y + 2) % 3], SCREEN_WIDTH);
    blur_along(glow[1] + REACH, glow[0] + REACH, REACH, SCREEN_WIDTH);
    blur_along(glow[0] + REACH, glow[1] + REACH, 1, SCREEN_WIDTH);
    widen_row(&tube->glow, &tube->spare, glow[0] + REACH, scale, scale / 2);
    widen_row(&tube->beam, &tube->spare, row, scale, (scale + 1) / 4);
    paint_scan_line(screen, tube, screen->top + y * scale, -screen->left);
}

void paint_crt(const Surface *surface, const Canvas *canvas, uint64_t now)
{
    const int32_t scale = surface->scale;
    Tube *tube = scale <= FINEST_SCALE ? calloc(1, sizeof *tube) : NULL;
    if (!tube) {
        paint_classic(surface, canvas, now);
        return;
    }
    for (int32_t row = 0; row < scale; row++)
        for (int32_t quad = 0; quad < STRIPES; quad++)
            tube->factors[row][quad] = mask_factors(quad * QUAD, beam_at(row, scale), scale);
    uint32_t palette[PALETTE_SIZE];
    classic_colours(&surface->palette, palette);
    paint_all(surface, 0);
    const Surface screen = surface_within(surface, surface->left, surface->top,
                                          SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale);
    classic_row(canvas, now, 0, palette, tube->rows[1]);
    for (int32_t y = 0; y < SCREEN_HEIGHT && screen.width; y++) {
        classic_row(canvas, now, smaller(y + 1, SCREEN_HEIGHT - 1), palette,
                    tube->rows[(y + 2) % 3]);
        scan(&screen, tube, y);
    }
    free(tube);
}
