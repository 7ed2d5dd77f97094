#include "view/draft.h"

#include "core/bytes.h"
#include "core/picture.h"

/* The part of an operation's area that is on the screen. */
typedef struct {
    int32_t top, bottom; /* the first row, and the one after the last */
    size_t column, columns;
} ClippedArea;

static ClippedArea visible_span(const DrawOp *op)
{
    const int32_t column = (uint8_t)op->x / 8;
    return (ClippedArea){larger(op->y, 0), smaller(op->y + op->height, SCREEN_HEIGHT),
                         (size_t)column, (size_t)smaller(op->columns, SCREEN_COLUMNS)};
}

static uint8_t *draft_at(Canvas *canvas, size_t column, int32_t y)
{
    return canvas->draft + (size_t)(SCREEN_HEIGHT - 1 - y) * SCREEN_COLUMNS + column;
}

void draft_wipe(Canvas *canvas, const DrawOp *op)
{
    const ClippedArea span = visible_span(op);
    for (size_t done = 0; done < span.columns; done += 8) {
        const uint64_t wiped = first_bytes(span.columns - done);
#pragma GCC unroll 2
        for (int32_t y = span.top; y < span.bottom; y++)
            store_masked(draft_at(canvas, span.column + done, y), 0, wiped);
    }
}

void draft_show(Canvas *canvas, const DrawOp *op)
{
    const ClippedArea span = visible_span(op);
    for (size_t done = 0; done < span.columns; done += 8) {
        const uint64_t shown = first_bytes(span.columns - done);
        /* As on the Spectrum, what runs off the right edge lands in whatever comes next. */
#pragma GCC unroll 2
        for (int32_t y = span.top; y < span.bottom; y++)
            store_masked((uint8_t *)canvas + canvas_row(y) + span.column + done,
                         load_word(draft_at(canvas, span.column + done, y)), shown);
    }
}

/* A row of a sprite, as load_word() gives it. What follows its columns has no meaning. */
typedef struct {
    uint64_t ink, mask;
} SpriteRow;

static inline SpriteRow mirrored_row(SpriteRow row, size_t columns)
{
    if (columns > 4)
        return (SpriteRow){mirror_bytes(__builtin_bswap64(row.ink)) >> (64 - 8 * columns),
                           mirror_bytes(__builtin_bswap64(row.mask)) >> (64 - 8 * columns)};
    /* Both fit in one word, which halves the work. */
    const uint64_t both =
        mirror_bytes(__builtin_bswap64((uint32_t)row.ink | row.mask << 32)) >> (32 - 8 * columns);
    return (SpriteRow){both >> 32, both};
}

/* The leftmost pixel is the highest bit of the lowest byte. */
static inline uint64_t moved_right(uint64_t row, int32_t pixels)
{
    return __builtin_bswap64(__builtin_bswap64(row) >> pixels);
}

/* Ink outside the mask inverts what is behind it, unless the sprite is on a column. */
__attribute__((always_inline)) static inline void lay_rows(Canvas *canvas, const DrawOp *op,
                                                           bool mirrored, int32_t shift)
{
    const ClippedArea span = visible_span(op);
    const size_t columns = op->columns;
    const size_t plane = columns * op->height;
    const uint64_t width = moved_right(first_bytes(columns), shift);
    const bool upside_down = op->value & FLIP_UPSIDE_DOWN;
    const ptrdiff_t pitch = upside_down ? -(ptrdiff_t)columns : (ptrdiff_t)columns;
    const uint8_t *first = op->bits + (upside_down ? plane - columns : 0);
    const int32_t top = op->y;
    for (int32_t y = span.top; y < span.bottom; y++) {
        const uint8_t *bits = first + (y - top) * pitch;
        SpriteRow row = {load_word(bits), load_word(bits + plane)};
        if (mirrored)
            row = mirrored_row(row, columns);
        const uint64_t ink = moved_right(row.ink, shift);
        const uint64_t hidden = shift ? moved_right(row.mask, shift) : row.mask | ink;
        uint8_t *at = draft_at(canvas, span.column, y);
        store_word(at, load_word(at) ^ (((load_word(at) & hidden) ^ ink) & width));
    }
}

/* Four calls, so that the compiler makes a loop for each. */
void draft_sprite(Canvas *canvas, const DrawOp *op)
{
    const int32_t shift = op->x & 7;
    const bool mirrored = op->value & FLIP_MIRRORED;
    if (!op->height || !op->columns)
        return;
    if (mirrored && shift)
        lay_rows(canvas, op, true, shift);
    else if (mirrored)
        lay_rows(canvas, op, true, 0);
    else if (shift)
        lay_rows(canvas, op, false, shift);
    else
        lay_rows(canvas, op, false, 0);
}

void draft_glyph(Canvas *canvas, const DrawOp *op)
{
    const ClippedArea span = visible_span(op);
    const uint8_t *rows = op->rows;
    const int32_t top = op->y;
    for (int32_t y = span.top; y < span.bottom; y++)
        *draft_at(canvas, span.column, y) = rows[y - top];
}
