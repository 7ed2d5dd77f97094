#include "view/cutout.h"

#include <string.h>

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

/*
 * What hangs on a wall wipes the room's outline under it, so its picture ends with a piece of that
 * line. Here nothing is wiped.
 */
static void drop_wall_line(const Figure *figure, Cutout *cutout)
{
    const int32_t last = cutout->height - 1;
    const int32_t inward = figure->flips & FLIP_UPSIDE_DOWN ? 1 : -1;
    const int32_t foot = inward > 0 ? 0 : last;
    const uint64_t line = cutout->ink[foot];
    if (last > 0 && line == spanned(line) && __builtin_popcountll(line) == cutout->width &&
        2 * __builtin_popcountll(cutout->ink[foot + inward]) < cutout->width)
        cutout->ink[foot] = cutout->body[foot] = cutout->ink[foot + inward];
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
    if (figure->mounting == HUNG_ON_WALL && figure->role == ROLE_SCENERY)
        drop_wall_line(figure, cutout);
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
