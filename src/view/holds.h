/* Draws a step a part at a time, as its DRAW_HOLD operations ask. */
#pragma once

#include "core/step.h"
#include "view/canvas.h"

/*
 * Carries out the operations from `first` that are due `elapsed` into the step. Returns the index
 * of the hold that is still running, or the list's count.
 */
uint32_t canvas_draw_due(Canvas *canvas, const DrawList *list, uint32_t first, Tstates elapsed);
