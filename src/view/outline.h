/* A scene's strokes, made to meet. */
#pragma once

#include "core/scene.h"

enum { MAX_LINES = 2 * MAX_STROKES };

typedef struct {
    uint32_t count;
    Stroke strokes[MAX_LINES];
} Outline;

/* On whole pixels a line can often only end near another, which shows at a higher resolution. */
void mend_outline(Outline *outline, const Scene *scene);
