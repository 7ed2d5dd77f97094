#include "view/draft.h"

#include <string.h>

#include "core/picture.h"

/* The part of an operation's area that is on the screen. */
typedef struct {
    int32_t top, bottom; /* the first row, and the one after the last */
    size_t column, columns;
} Span;

static Span visible_span(const DrawOp *op)
{
    const int32_t column = (uint8_t)op->x / 8;
    return (Span){larger(op->y, 0), smaller(op->y + op->height, SCREEN_HEIGHT), (size_t)column,
                  (size_t)smaller(op->columns, SCREEN_COLUMNS)};
}

static uint8_t *draft_at(Canvas *canvas, size_t column, int32_t y)
{
    return canvas->draft + (size_t)(SCREEN_HEIGHT - 1 - y) * SCREEN_COLUMNS + column;
}

/* Eight bytes as a word whose highest bit is the leftmost pixel. */
static uint64_t load_row(const uint8_t *at)
{
    return (uint64_t)at[0] << 56 | (uint64_t)at[1] << 48 | (uint64_t)at[2] << 40 |
           (uint64_t)at[3] << 32 | (uint64_t)at[4] << 24 | (uint64_t)at[5] << 16 |
           (uint64_t)at[6] << 8 | at[7];
}

static uint64_t swap_bytes(uint64_t word)
{
    return __builtin_bswap64(word);
}

static void store_row(uint8_t *at, uint64_t row)
{
    uint8_t bytes[8];
    for (size_t i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(row >> (56 - 8 * i));
    memcpy(at, bytes, sizeof bytes);
}

/* The leftmost `columns` bytes of a row, up to all eight. */
static uint64_t leftmost(size_t columns)
{
    return columns < 8 ? ~(UINT64_MAX >> (8 * columns)) : UINT64_MAX;
}

void draft_wipe(Canvas *canvas, const DrawOp *op)
{
    const Span span = visible_span(op);
    for (size_t done = 0; done < span.columns; done += 8) {
        const uint64_t kept = ~leftmost(span.columns - done);
        for (int32_t y = span.top; y < span.bottom; y++) {
            uint8_t *at = draft_at(canvas, span.column + done, y);
            store_row(at, load_row(at) & kept);
        }
    }
}

void draft_show(Canvas *canvas, const DrawOp *op)
{
    const Span span = visible_span(op);
    for (size_t done = 0; done < span.columns; done += 8) {
        const uint64_t shown = leftmost(span.columns - done);
        for (int32_t y = span.top; y < span.bottom; y++) {
            /* As on the Spectrum, what runs off the right edge lands in whatever comes next. */
            uint8_t *at = (uint8_t *)canvas + canvas_row(y) + span.column + done;
            const uint64_t row = load_row(draft_at(canvas, span.column + done, y));
            store_row(at, (load_row(at) & ~shown) | (row & shown));
        }
    }
}

static uint64_t sprite_row(const uint8_t *bits, size_t columns, bool mirrored)
{
    const uint64_t row = load_row(bits) & leftmost(columns);
    return mirrored ? mirror_bytes(swap_bytes(row)) << (64 - 8 * columns) : row;
}

void draft_sprite(Canvas *canvas, const DrawOp *op)
{
    const Span span = visible_span(op);
    const size_t columns = op->columns;
    const size_t plane = columns * op->height;
    const int32_t shift = op->x & 7;
    const bool mirrored = op->value & FLIP_MIRRORED;
    const bool upside_down = op->value & FLIP_UPSIDE_DOWN;
    for (int32_t y = span.top; y < span.bottom; y++) {
        const int32_t row = upside_down ? op->y + op->height - 1 - y : y - op->y;
        const uint8_t *bits = op->bits + (size_t)row * columns;
        const uint64_t ink = sprite_row(bits, columns, mirrored) >> shift;
        const uint64_t mask = sprite_row(bits + plane, columns, mirrored) >> shift;
        uint8_t *at = draft_at(canvas, span.column, y);
        /* Ink outside the mask inverts what is behind it, unless the sprite is on a column. */
        store_row(at, (load_row(at) & ~(shift ? mask : mask | ink)) ^ ink);
    }
}

void draft_glyph(Canvas *canvas, const DrawOp *op)
{
    const Span span = visible_span(op);
    for (int32_t y = span.top; y < span.bottom; y++)
        *draft_at(canvas, span.column, y) = op->rows[y - op->y];
}
