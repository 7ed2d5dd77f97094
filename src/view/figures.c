#include "view/figures.h"

#include <stdlib.h>
#include <string.h>

#include "view/hues.h"

enum { ROW_BITS = 8 * MAX_FIGURE_COLUMNS, LIGHTEST_CREASE = 5, GHOST_SHADE = SHADE_PLAIN + 1 };

/* What a pixel is, by its neighbours, and what that adds to its shade. */
typedef enum { RIM, CREASE, HALF_TONE, FLAT, LIT_EDGE, DARK_EDGE, GRAINS } PixelKind;
static const int8_t GRAIN_SHADES[GRAINS] = {
    [CREASE] = -8, [HALF_TONE] = -3, [LIT_EDGE] = 2, [DARK_EDGE] = -2};

static const uint64_t LEFTMOST = (uint64_t)1 << (ROW_BITS - 1);

static uint64_t read_row(const Figure *figure, size_t plane, int32_t y)
{
    const Picture *picture = figure->picture;
    const size_t row = (size_t)(figure->flips & FLIP_UPSIDE_DOWN ? picture->height - 1 - y : y);
    const uint8_t *bytes = figure->bits + (plane * picture->height + row) * picture->columns;
    const int32_t columns = smaller(picture->columns, MAX_FIGURE_COLUMNS);
    const bool mirrored = figure->flips & FLIP_MIRRORED;
    uint64_t bits = 0;
    for (int32_t i = 0; i < columns; i++)
        bits |= (uint64_t)bytes[mirrored ? columns - 1 - i : i] << (ROW_BITS - 8 - 8 * i);
    return mirrored ? mirror_bytes(bits) : bits;
}

/* From the first pixel that is set to the last. */
static uint64_t spanned(uint64_t row)
{
    return row ? UINT64_MAX >> __builtin_clzll(row) & UINT64_MAX << __builtin_ctzll(row) : 0;
}

/* A door's body fills its arch. Anything else has one only where ink lies on all four sides. */
static void infer_body(const Figure *figure, Cutout *cutout)
{
    uint64_t above = 0;
    uint64_t below = figure->role == ROLE_DOOR ? UINT64_MAX : 0;
    for (int32_t y = 0; y < cutout->height; y++) {
        above |= figure->role == ROLE_DOOR ? UINT64_MAX : cutout->ink[y];
        cutout->body[y] = spanned(cutout->ink[y]) & above;
    }
    for (int32_t y = cutout->height; y--;) {
        below |= cutout->ink[y];
        cutout->body[y] &= below;
    }
}

static void transpose(uint64_t *rows, int32_t width, int32_t height)
{
    uint64_t turned[ROW_BITS] = {0};
    for (int32_t y = 0; y < height; y++)
        for (uint64_t rest = rows[y]; rest; rest &= rest - 1)
            turned[ROW_BITS - 1 - __builtin_ctzll(rest)] |= LEFTMOST >> y;
    memcpy(rows, turned, (size_t)width * sizeof *rows);
}

static uint64_t row_or_none(const uint64_t *rows, int32_t y, int32_t height)
{
    return y >= 0 && y < height ? rows[y] : 0;
}

static void add_outline(Cutout *cutout)
{
    const int32_t height = cutout->height;
    for (int32_t y = height + 1; y >= 0; y--) {
        const uint64_t body = row_or_none(cutout->body, y - 1, height) >> 1;
        const uint64_t beside =
            row_or_none(cutout->body, y - 2, height) | row_or_none(cutout->body, y, height);
        cutout->ink[y] = row_or_none(cutout->ink, y - 1, height) >> 1;
        cutout->body[y] = body | body << 1 | body >> 1 | beside >> 1;
    }
    cutout->margin = 1;
    cutout->width += 2;
    cutout->height += 2;
}

void cut_out(const Figure *figure, Cutout *cutout)
{
    const Picture *picture = figure->picture;
    cutout->width = smaller(8 * picture->columns, ROW_BITS);
    cutout->height = picture->height;
    cutout->margin = 0;
    for (int32_t y = 0; y < cutout->height; y++) {
        cutout->ink[y] = read_row(figure, 0, y);
        cutout->body[y] = cutout->ink[y];
        if (picture->masked && figure->role != ROLE_SPARKLE)
            cutout->body[y] |= read_row(figure, 1, y);
    }
    if (!picture->masked && figure->role != ROLE_SPARKLE)
        infer_body(figure, cutout);
    if (figure->flips & FLIP_TRANSPOSED) {
        const int32_t height = smaller(cutout->height, ROW_BITS);
        transpose(cutout->ink, cutout->width, height);
        transpose(cutout->body, cutout->width, height);
        cutout->height = cutout->width;
        cutout->width = height;
    }
    if (!picture->masked && !is_among(figure->role, FIXED_ROLES | ONLY(ROLE_SPARKLE)) &&
        cutout->width <= ROW_BITS - 2)
        add_outline(cutout);
}

/* The pixels in the middle of a chequered square of nine: the heart of a half tone. */
static uint64_t chequered(const Cutout *cutout, int32_t y)
{
    if (y < 1 || y >= cutout->height - 1)
        return 0;
    const uint64_t ink = cutout->ink[y];
    const uint64_t above = cutout->ink[y - 1];
    const uint64_t below = cutout->ink[y + 1];
    const uint64_t corners =
        (above ^ above << 1) & (above ^ above >> 1) & (below ^ below << 1) & (below ^ below >> 1);
    return (ink ^ above) & (ink ^ below) & (ink ^ ink << 1) & (ink ^ ink >> 1) & corners;
}

static void sort_grains(const Figure *figure, const Cutout *cutout, int32_t y,
                        uint64_t grains[GRAINS])
{
    const uint64_t ink = cutout->ink[y];
    const uint64_t body = cutout->body[y];
    const uint64_t above = row_or_none(cutout->ink, y - 1, cutout->height);
    const uint64_t below = row_or_none(cutout->ink, y + 1, cutout->height);
    const uint64_t inner = body << 1 & body >> 1 &
                           row_or_none(cutout->body, y - 1, cutout->height) &
                           row_or_none(cutout->body, y + 1, cutout->height);
    const uint64_t heart = chequered(cutout, y);
    const uint64_t near =
        heart << 1 | heart >> 1 | chequered(cutout, y - 1) | chequered(cutout, y + 1);
    const uint64_t half = figure->role == ROLE_SPARKLE ? 0 : (heart | near) & body & inner;
    grains[HALF_TONE] = half;
    const bool opening = !figure->picture->masked && figure->role == ROLE_DOOR;
    grains[RIM] = body & ~ink & (opening ? ~half : ~inner);
    grains[CREASE] = body & ~ink & ~half & ~grains[RIM];
    grains[LIT_EDGE] = ink & ~half & ~above & below;
    grains[DARK_EDGE] = ink & ~half & above & ~below;
    grains[FLAT] = ink & ~half & ~grains[LIT_EDGE] & ~grains[DARK_EDGE];
}

static int32_t light_at(const Lighting *lighting, const Cutout *cutout, int32_t x, int32_t y)
{
    if (!lighting->boxy) {
        /* In eighths of the longer side, from a highlight above the middle and to its left. */
        const int32_t size = larger(cutout->width, cutout->height);
        const int32_t right = 8 * x - 3 * cutout->width;
        const int32_t down = 8 * y - 3 * cutout->height;
        const int32_t squared = right * right + down * down;
        return (squared < 3 * size * size) - (squared > 8 * size * size) -
               (squared > 14 * size * size);
    }
    const int32_t across = 2 * (x - lighting->corner_x) + 1;
    if (4 * (lighting->corner_y - y) > abs(across))
        return lighting->top;
    return across < 0 ? lighting->left : lighting->right;
}

/* Cells are counted from the bottom left of the turned picture, which is where it is placed. */
static uint8_t hue_of_cell(const Figure *figure, const Cutout *cutout, int32_t x, int32_t y,
                           uint8_t otherwise)
{
    const int32_t columns = figure->picture->columns;
    const int32_t rows = (figure->picture->height + 7) / 8;
    const bool transposed = figure->flips & FLIP_TRANSPOSED;
    const int32_t down = (y + (-cutout->height & 7)) / 8;
    int32_t column = transposed ? down : x / 8;
    int32_t row = transposed ? x / 8 : down;
    column = figure->flips & FLIP_MIRRORED ? columns - 1 - column : column;
    row = figure->flips & FLIP_UPSIDE_DOWN ? rows - 1 - row : row;
    const uint8_t cell = figure->cells[row * columns + column];
    return cell == CELL_KEPT || cell == CELL_BACKGROUND ? otherwise : cell & INK;
}

/* Adds the colours of some pixels of a row, all in one hue. */
static void colour_pixels(const uint64_t grains[GRAINS], uint64_t which, const uint32_t *shades,
                          const int8_t *lights, uint32_t *colours)
{
    for (PixelKind grain = CREASE; grain < GRAINS; grain++) {
        const int32_t lightest = grain == CREASE ? LIGHTEST_CREASE : SHADES - 1;
        for (uint64_t rest = grains[grain] & which; rest; rest &= rest - 1) {
            const int32_t x = ROW_BITS - 1 - __builtin_ctzll(rest);
            colours[x] = shades[smaller(larger(lights[x] + GRAIN_SHADES[grain], 1), lightest)];
        }
    }
}

static uint32_t rim_colour(const Palette *palette, const Lighting *lighting)
{
    return lighting->gleaming ? shade_in(palette, YELLOW, SHADES - 3) : shade_in(palette, BLACK, 1);
}

void paint_cutout(const Surface *surface, const Figure *figure, const Cutout *cutout, int32_t x,
                  int32_t y, const Lighting *lighting)
{
    uint32_t shades[SHADES] = {0};
    uint8_t hue = HUES;
    const int32_t base_shade = figure->ghostly ? GHOST_SHADE : lighting->shade;
    void (*put_row)(const Surface *, int32_t, int32_t, const uint32_t *, int32_t) =
        figure->ghostly ? blend_row : paint_row;
    const uint32_t rim = rim_colour(&surface->palette, lighting);
    for (int32_t row = figure->sunk ? figure->sunk + cutout->margin : 0; row < cutout->height;
         row++) {
        uint64_t grains[GRAINS];
        uint32_t colours[ROW_BITS];
        int8_t lights[ROW_BITS];
        sort_grains(figure, cutout, row, grains);
        for (int32_t i = 0; i < cutout->width; i++) {
            colours[i] = grains[RIM] & LEFTMOST >> i ? rim : SEE_THROUGH;
            lights[i] = (int8_t)(base_shade + light_at(lighting, cutout, i, row));
        }
        for (int32_t i = 0; i < cutout->width; i += figure->cells ? 8 : ROW_BITS) {
            const uint8_t wanted =
                figure->cells ? hue_of_cell(figure, cutout, i, row, lighting->hue) : lighting->hue;
            for (int32_t shade = 0; wanted != hue && shade < SHADES; shade++)
                shades[shade] = shade_in(&surface->palette, wanted, shade);
            hue = wanted;
            colour_pixels(grains, figure->cells ? ~(UINT64_MAX >> 8) >> i : UINT64_MAX, shades,
                          lights, colours);
        }
        put_row(surface, x - cutout->margin * surface->scale,
                y + (row - cutout->margin) * surface->scale, colours, cutout->width);
    }
}
