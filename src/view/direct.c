#include "view/direct.h"

#include <stdlib.h>

#include "core/picture.h"

static bool is_within(int32_t value, int32_t limit)
{
    return (uint32_t)value < (uint32_t)limit;
}

void direct_sprite(Canvas *canvas, const DrawOp *op)
{
    const int32_t column = (uint8_t)op->x / 8;
    const int32_t shift = 8 - (op->x & 7);
    const int32_t bottom = smaller(op->y + op->height, SCREEN_HEIGHT);
    if (column > SCREEN_COLUMNS - 3)
        return;
    int32_t y = larger(op->y, 0);
    for (const uint8_t *bits = op->bits + 2 * (y - op->y); y < bottom; y++, bits += 2) {
        const uint32_t row = (uint32_t)(bits[0] << 8 | bits[1]) << shift;
        uint8_t *at = canvas->pixels + canvas_row(y) + column;
        at[0] ^= (uint8_t)(row >> 16);
        at[1] ^= (uint8_t)(row >> 8);
        at[2] ^= (uint8_t)row;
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

static void blend(Canvas *canvas, const DrawOp *op, int32_t column, int32_t y, uint8_t byte)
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

void direct_stamp(Canvas *canvas, const DrawOp *op)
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
    for (int32_t row = larger(-top, 0); row < rows; row++) {
        uint8_t *cells = canvas->colours + (top + row) * SCREEN_COLUMNS + left;
        int32_t index = first + row * row_stride;
        for (int32_t column = 0; column < columns; column++, index += column_stride) {
            const uint8_t colour = bits[index];
            if (colour != CELL_KEPT)
                cells[column] = colour == CELL_BACKGROUND ? background : colour;
        }
    }
}

/* As on the Spectrum, a cell above the top of the screen is a byte of the last rows of pixels. */
static void fill_cells(Canvas *canvas, int32_t first, int32_t count, uint8_t colour)
{
    uint8_t *screen = (uint8_t *)canvas;
    const int32_t end = smaller(first + count, CELLS);
    for (int32_t cell = larger(first, -PIXEL_BYTES); cell < end; cell++)
        screen[PIXEL_BYTES + cell] = colour;
}

void direct_trail(Canvas *canvas, const DrawOp *op)
{
    const DrawOp trail = *op;
    const int32_t top_left = trail.y / 8 * SCREEN_COLUMNS + (uint8_t)trail.x / 8;
    const int32_t below = top_left + trail.height * SCREEN_COLUMNS;
    const int32_t behind = trail.to.x > 0 ? -1 : trail.columns;
    for (int32_t first = top_left; first < below; first += SCREEN_COLUMNS) {
        fill_cells(canvas, first, trail.columns, trail.value);
        if (trail.to.x)
            fill_cells(canvas, first + behind, 1, trail.colour);
    }
    if (!trail.to.y)
        return;
    /* Above the screen the original leaves out the row behind, but for its left corner. */
    const int32_t first = trail.to.y > 0 ? top_left - SCREEN_COLUMNS : below;
    if (first >= 0)
        fill_cells(canvas, first, trail.columns, trail.colour);
    if (trail.to.x > 0 || (trail.to.x && first >= 0))
        fill_cells(canvas, first + behind, 1, trail.colour);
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
