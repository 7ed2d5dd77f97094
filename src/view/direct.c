#include "view/direct.h"

#include <stdlib.h>

#include "core/bytes.h"
#include "core/picture.h"

static bool is_within(int32_t value, int32_t limit)
{
    return (uint32_t)value < (uint32_t)limit;
}

/* Four bytes as memory holds them, from or to a number whose highest bit is the leftmost pixel. */
static uint32_t high_first(uint32_t word)
{
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap32(word);
}

void direct_sprite(Canvas *canvas, const DrawOp *op)
{
    const int32_t column = (uint8_t)op->x / 8;
    const int32_t shift = op->x & 7;
    const int32_t top = larger(op->y, 0);
    const int32_t rows = smaller(op->y + op->height, SCREEN_HEIGHT) - top;
    if (column > SCREEN_COLUMNS - 3)
        return;
    const uint8_t *bits = op->bits + 2 * (top - op->y);
    uint8_t *left = (uint8_t *)canvas + column;
#pragma GCC unroll 4
    for (int32_t row = 0; row < rows; row++) {
        /* Four bytes are inverted at once, of which the last never changes. */
        uint32_t pixels = 0;
        uint32_t screen = 0;
        uint8_t *at = left + canvas_row(top + row);
        memcpy(&pixels, bits + 2 * row, 2);
        memcpy(&screen, at, sizeof screen);
        screen ^= high_first(high_first(pixels) >> shift);
        memcpy(at, &screen, sizeof screen);
    }
}

/* Eight pixels of a picture that is mirrored and turned upside down as the operation asks. */
static uint8_t flipped_byte(const DrawOp *op, int32_t column, int32_t y)
{
    const int32_t row = op->value & FLIP_UPSIDE_DOWN ? op->height - 1 - y : y;
    if (op->value & FLIP_MIRRORED)
        return (uint8_t)mirror_bytes(op->bits[(row + 1) * op->columns - 1 - column]);
    return op->bits[row * op->columns + column];
}

static inline void blend(Canvas *canvas, const DrawOp *op, int32_t column, int32_t y, uint8_t byte)
{
    column += op->x / 8;
    y += op->y;
    if (!is_within(column, SCREEN_COLUMNS) || !is_within(y, SCREEN_HEIGHT))
        return;
    uint8_t *at = canvas->pixels + canvas_row(y) + column;
    if (op->value & STAMP_INVERT)
        *at ^= byte;
    else
        *at = op->value & STAMP_OVERLAY ? *at | byte : byte;
}

/* Eight pixels square, with the top row in the highest byte, reflected in its diagonal. */
static uint64_t transpose(uint64_t block)
{
    uint64_t swap = (block ^ block >> 7) & 0x00AA00AA00AA00AAU;
    block ^= swap ^ swap << 7;
    swap = (block ^ block >> 14) & 0x0000CCCC0000CCCCU;
    block ^= swap ^ swap << 14;
    swap = (block ^ block >> 28) & 0x00000000F0F0F0F0U;
    return block ^ swap ^ swap << 28;
}

static void stamp_transposed(Canvas *canvas, const DrawOp *op)
{
    for (int32_t top = 0; top < op->height; top += 8) {
        for (int32_t column = 0; column < op->columns; column++) {
            uint64_t block = 0;
            for (int32_t y = top; y < top + 8; y++)
                block = block << 8 | (y < op->height ? flipped_byte(op, column, y) : 0U);
            block = transpose(block);
            for (int32_t y = 0; y < 8; y++)
                blend(canvas, op, top / 8, column * 8 + y, (uint8_t)(block >> (56 - 8 * y)));
        }
    }
}

void direct_stamp(Canvas *restrict canvas, const DrawOp *restrict op)
{
    if (op->value & FLIP_TRANSPOSED) {
        stamp_transposed(canvas, op);
        return;
    }
    for (int32_t y = 0; y < op->height; y++)
        for (int32_t column = 0; column < op->columns; column++)
            blend(canvas, op, column, y, flipped_byte(op, column, y));
}

static void plot(Canvas *canvas, uint8_t x, uint8_t y)
{
    if (y < SCREEN_HEIGHT)
        canvas->pixels[canvas_row(y) + x / 8] |= (uint8_t)(0x80 >> x % 8);
}

/*
 * Not Bresenham's line. It walks the longer axis while the other moves in 256ths, starting from
 * the slope's own fraction. It may miss its end, which is therefore plotted as well.
 */
void direct_line(Canvas *canvas, const DrawOp *op)
{
    const int32_t dx = op->to.x - op->x;
    const int32_t dy = op->to.y - op->y;
    const bool steep = abs(dx) < abs(dy);
    const int32_t major = steep ? dy : dx;
    const int32_t minor = steep ? dx : dy;
    const int32_t size = major ? smaller(256 * abs(minor) / abs(major), 255) : 255;
    const int32_t slope = minor > 0 ? size : -size;
    int32_t along = steep ? op->y : op->x;
    uint16_t across = (uint16_t)((steep ? op->x : op->y) * 256 + (uint8_t)slope);
    for (int32_t left = abs(major); left >= 0; left--) {
        const uint8_t whole = (uint8_t)(across >> 8);
        plot(canvas, steep ? whole : (uint8_t)along, steep ? (uint8_t)along : whole);
        across = (uint16_t)(across + slope);
        along += sign(major);
    }
    plot(canvas, (uint8_t)op->to.x, (uint8_t)op->to.y);
}

void direct_cells(Canvas *canvas, const DrawOp *op)
{
    const bool transposed = op->value & FLIP_TRANSPOSED;
    const int32_t along = op->value & FLIP_MIRRORED ? -1 : 1;
    const int32_t down = op->value & FLIP_UPSIDE_DOWN ? -op->columns : op->columns;
    const int32_t first =
        (along < 0 ? op->columns - 1 : 0) + (down < 0 ? (op->height - 1) * op->columns : 0);
    const int32_t column_stride = transposed ? down : along;
    const int32_t row_stride = transposed ? along : down;
    const int32_t left = (uint8_t)op->x / 8;
    const int32_t top = op->y / 8;
    const int32_t columns = smaller(transposed ? op->height : op->columns, SCREEN_COLUMNS - left);
    const int32_t rows = smaller(transposed ? op->columns : op->height, SCREEN_ROWS - top);
    const uint8_t *bits = op->bits;
    const uint8_t background = op->colour;
    const int32_t hidden = larger(-top, 0);
    if (columns <= 0 || rows <= hidden)
        return;
    uint8_t *row = canvas->colours + (top + hidden) * SCREEN_COLUMNS + left;
    ptrdiff_t start = first + hidden * row_stride;
    for (int32_t done = hidden; done < rows; done++, row += SCREEN_COLUMNS, start += row_stride) {
        ptrdiff_t index = start;
        for (ptrdiff_t column = 0; column < columns; column++, index += column_stride) {
            const uint8_t colour = bits[index];
            if (colour != CELL_KEPT)
                row[column] = colour == CELL_BACKGROUND ? background : colour;
        }
    }
}

/* As on the Spectrum, a cell above the top of the screen is a byte of the last rows of pixels. */
static inline void fill_cells(Canvas *canvas, int32_t first, uint64_t colours, uint64_t mask)
{
    if (!is_within(first + PIXEL_BYTES, PIXEL_BYTES + CELLS))
        return;
    if (first > CELLS - 8)
        mask &= first_bytes((size_t)(CELLS - first));
    store_masked((uint8_t *)canvas + PIXEL_BYTES + first, colours, mask);
}

/* Each row is a word, from a cell left of the picture. No branch asks the unforeseeable way. */
void direct_trail(Canvas *canvas, const DrawOp *op)
{
    const int32_t top_left = op->y / 8 * SCREEN_COLUMNS + (uint8_t)op->x / 8 - 1;
    const int32_t below = top_left + op->height * SCREEN_COLUMNS;
    const uint32_t width = 8 * (uint32_t)smaller(op->columns, 6);
    const uint64_t under = ~(UINT64_MAX << width) << 8;
    const uint64_t on_left = (uint64_t)(op->to.x > 0) * 0xFF;
    const uint64_t beside = on_left | (uint64_t)(op->to.x < 0) * 0xFF00 << width;
    const uint64_t background = in_each_byte(op->colour);
    const uint64_t colours = (in_each_byte(op->value) & under) | (background & ~under);
    const int32_t way_down = op->to.y;
    for (int32_t first = top_left; first < below; first += SCREEN_COLUMNS)
        fill_cells(canvas, first, colours, under | beside);
    /* Above the screen the original leaves out the row behind, but for its left corner. */
    const int32_t behind = below - (way_down > 0) * (op->height + 1) * SCREEN_COLUMNS;
    const uint64_t wiped = behind + 1 >= 0 ? under | beside : on_left;
    fill_cells(canvas, behind, background, wiped & -(uint64_t)(way_down != 0));
}

void direct_flash(Canvas *canvas, const DrawOp *op)
{
    const int32_t first = op->y / 8 * SCREEN_COLUMNS + op->x / 8;
    for (int32_t cell = larger(first, 0); cell < smaller(first + op->columns, CELLS); cell++)
        canvas->colours[cell] = (uint8_t)((canvas->colours[cell] & ~FLASH) | op->value);
}

void direct_ripple(Canvas *canvas, const DrawOp *op)
{
    const int32_t side = smaller(op->columns, SCREEN_ROWS);
    for (int32_t near = 0, far = side - 1; near <= far; near++, far--) {
        const bool inner = far - near < 4;
        const uint8_t colour =
            inner ? op->value : canvas->colours[(far - 1) * SCREEN_COLUMNS + near + 1];
        for (int32_t i = near; i <= far; i++) {
            canvas->colours[near * SCREEN_COLUMNS + i] = colour;
            canvas->colours[far * SCREEN_COLUMNS + i] = colour;
            canvas->colours[i * SCREEN_COLUMNS + near] = colour;
            canvas->colours[i * SCREEN_COLUMNS + far] = colour;
        }
    }
}
