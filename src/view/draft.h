/* The operations on a Canvas's draft page. */
#pragma once

#include "view/canvas.h"

void draft_wipe(Canvas *canvas, const DrawOp *op);
void draft_sprite(Canvas *canvas, const DrawOp *op);
void draft_glyph(Canvas *canvas, const DrawOp *op);
void draft_show(Canvas *canvas, const DrawOp *op);
