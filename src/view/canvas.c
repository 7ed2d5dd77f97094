#include "view/canvas.h"

#include <string.h>

#include "view/direct.h"
#include "view/draft.h"

static void clear_pixels(Canvas *canvas, const DrawOp *op)
{
    const int32_t first = larger(op->x / 8, 0);
    const int32_t end = smaller(op->x / 8 + op->columns, SCREEN_COLUMNS);
    const int32_t bottom = smaller(op->y + op->height, SCREEN_HEIGHT);
    for (int32_t y = larger(op->y, 0); y < bottom && first < end; y++)
        memset(canvas->pixels + canvas_row(y) + first, 0, (size_t)(end - first));
}

static void colour_cells(Canvas *canvas, const DrawOp *op)
{
    const int32_t first = larger(op->x / 8, 0);
    const int32_t end = smaller((op->x + 7) / 8 + op->columns, SCREEN_COLUMNS);
    const int32_t bottom = smaller((op->y + op->height + 7) / 8, SCREEN_ROWS);
    const bool sparing = op->type == DRAW_TINT;
    for (int32_t row = larger(op->y, 0) / 8; row < bottom; row++) {
        uint8_t *cells = canvas->colours + (size_t)row * SCREEN_COLUMNS;
        for (int32_t column = first; column < end; column++)
            if (!sparing || cells[column] != op->spared)
                cells[column] = op->value;
    }
}

static void next_ink(Canvas *canvas)
{
    for (size_t i = 0; i < CELLS; i++)
        canvas->colours[i] =
            (uint8_t)((canvas->colours[i] & ~INK) | ((canvas->colours[i] + 1) & INK));
}

void canvas_draw_op(Canvas *canvas, const DrawOp *op)
{
    switch ((DrawType)op->type) {
    case DRAFT_WIPE:
        draft_wipe(canvas, op);
        break;
    case DRAFT_SPRITE:
        draft_sprite(canvas, op);
        break;
    case DRAFT_GLYPH:
        draft_glyph(canvas, op);
        break;
    case DRAFT_SHOW:
        draft_show(canvas, op);
        break;
    case DRAW_CLEAR:
        clear_pixels(canvas, op);
        break;
    case DRAW_COLOUR:
    case DRAW_TINT:
        colour_cells(canvas, op);
        break;
    case DRAW_NEXT_INK:
        next_ink(canvas);
        break;
    case DRAW_SPRITE:
        direct_sprite(canvas, op);
        break;
    case DRAW_STAMP:
        direct_stamp(canvas, op);
        break;
    case DRAW_LINE:
        direct_line(canvas, op);
        break;
    case DRAW_CELLS:
        direct_cells(canvas, op);
        break;
    case DRAW_TRAIL:
        direct_trail(canvas, op);
        break;
    case DRAW_FLASH:
        direct_flash(canvas, op);
        break;
    case DRAW_RIPPLE:
        direct_ripple(canvas, op);
        break;
    case DRAW_HOLD:
        break;
    }
}

void canvas_draw(Canvas *canvas, const DrawList *list)
{
    for (uint32_t i = 0; i < list->count; i++)
        canvas_draw_op(canvas, &list->ops[i]);
}
