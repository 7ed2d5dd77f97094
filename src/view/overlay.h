/* What a maker wants to know about a room: its grid, and each thing's box and kind. */
#pragma once

#include "view/enhanced.h"

/* Call after enhanced_paint(), with the same progress. It is legible from a scale of 2. */
void paint_overlay(const Enhanced *view, float progress, const Surface *screen);
