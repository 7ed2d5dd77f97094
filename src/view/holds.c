#include "view/holds.h"

uint32_t canvas_draw_due(Canvas *canvas, const DrawList *list, uint32_t first, Tstates elapsed)
{
    for (uint32_t i = first; i < list->count; i++) {
        const DrawOp *op = &list->ops[i];
        if (op->type == DRAW_HOLD && op->until > elapsed)
            return i;
        canvas_draw_op(canvas, op);
    }
    return list->count;
}
