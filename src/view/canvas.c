#include "view/canvas.h"

#include <assert.h>
#include <string.h>

#include "view/direct.h"
#include "view/draft.h"

/* Each third of the screen has the top rows of all its cells, then their second rows, and so on. */
#define CELL(at)                                                                                   \
    (at), (at) + 256, (at) + 512, (at) + 768, (at) + 1024, (at) + 1280, (at) + 1536, (at) + 1792
#define THIRD(at)                                                                                  \
    CELL(at), CELL((at) + 32), CELL((at) + 64), CELL((at) + 96), CELL((at) + 128),                 \
        CELL((at) + 160), CELL((at) + 192), CELL((at) + 224)

const uint16_t CANVAS_ROWS[SCREEN_HEIGHT] = {THIRD(0), THIRD(2048), THIRD(4096)};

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
    const uint8_t colour = op->value;
    const uint8_t spared = op->spared;
    for (int32_t row = larger(op->y, 0) / 8; row < bottom; row++) {
        uint8_t *cells = canvas->colours + (size_t)row * SCREEN_COLUMNS;
        for (int32_t column = first; column < end; column++)
            cells[column] = sparing && cells[column] == spared ? spared : colour;
    }
}

static void next_ink(Canvas *canvas, const DrawOp *op)
{
    (void)op;
    for (size_t i = 0; i < CELLS; i++)
        canvas->colours[i] =
            (uint8_t)((canvas->colours[i] & ~INK) | ((canvas->colours[i] + 1) & INK));
}

/* Waiting is the business of view/holds.h. */
static void hold(Canvas *canvas, const DrawOp *op)
{
    (void)canvas, (void)op;
}

void canvas_draw_op(Canvas *canvas, const DrawOp *op)
{
    static void (*const OPERATIONS[DRAW_TYPES])(Canvas *, const DrawOp *) = {
        [DRAFT_WIPE] = draft_wipe,     [DRAFT_SPRITE] = draft_sprite, [DRAFT_GLYPH] = draft_glyph,
        [DRAFT_SHOW] = draft_show,     [DRAW_CLEAR] = clear_pixels,   [DRAW_COLOUR] = colour_cells,
        [DRAW_TINT] = colour_cells,    [DRAW_NEXT_INK] = next_ink,    [DRAW_HOLD] = hold,
        [DRAW_SPRITE] = direct_sprite, [DRAW_STAMP] = direct_stamp,   [DRAW_LINE] = direct_line,
        [DRAW_CELLS] = direct_cells,   [DRAW_TRAIL] = direct_trail,   [DRAW_FLASH] = direct_flash,
        [DRAW_RIPPLE] = direct_ripple,
    };
    assert(op->type < DRAW_TYPES && OPERATIONS[op->type]);
    OPERATIONS[op->type](canvas, op);
}

void canvas_draw(Canvas *canvas, const DrawList *list)
{
    for (uint32_t i = 0; i < list->count; i++)
        canvas_draw_op(canvas, &list->ops[i]);
}
