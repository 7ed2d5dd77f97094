#include "view/outline.h"

#include <stdlib.h>
#include <string.h>

enum { SNAP = 2 };

static bool passes_by(Stroke line, int32_t x, int32_t y, int64_t reach)
{
    const int32_t east = line.to_x - line.from_x;
    const int32_t south = line.to_y - line.from_y;
    const int64_t squared = east * east + south * south;
    const int64_t along = (x - line.from_x) * east + (y - line.from_y) * south;
    const int64_t aside = (x - line.from_x) * south - (y - line.from_y) * east;
    return along > 0 && along < squared && aside * aside <= reach * reach * squared;
}

static void bend_lines_through(Outline *outline, uint8_t x, uint8_t y)
{
    const uint32_t count = outline->count;
    for (Stroke *line = outline->strokes; line < outline->strokes + count; line++) {
        if (!passes_by(*line, x, y, 1) || outline->count == MAX_LINES)
            continue;
        outline->strokes[outline->count++] = (Stroke){x, y, line->to_x, line->to_y};
        *line = (Stroke){line->from_x, line->from_y, x, y};
    }
}

static void move_onto(Stroke line, uint8_t *x, uint8_t *y)
{
    const int32_t east = line.to_x - line.from_x;
    const int32_t south = line.to_y - line.from_y;
    const int32_t squared = east * east + south * south;
    const int32_t along = (*x - line.from_x) * east + (*y - line.from_y) * south;
    *x = (uint8_t)((line.from_x * squared + east * along + squared / 2) / squared);
    *y = (uint8_t)((line.from_y * squared + south * along + squared / 2) / squared);
}

/* Moves a corner to the first of the scene's that is next to it, and onto a line that passes by. */
static void weld(const Scene *scene, uint8_t *x, uint8_t *y)
{
    for (size_t i = 0; i < 2 * (size_t)scene->stroke_count; i++) {
        const Stroke *line = &scene->strokes[i / 2];
        const uint8_t other_x = i % 2 ? line->to_x : line->from_x;
        const uint8_t other_y = i % 2 ? line->to_y : line->from_y;
        if (abs(other_x - *x) <= SNAP && abs(other_y - *y) <= SNAP) {
            *x = other_x;
            *y = other_y;
            break;
        }
    }
    for (const Stroke *line = scene->strokes; line < scene->strokes + scene->stroke_count; line++) {
        if (passes_by(*line, *x, *y, SNAP)) {
            move_onto(*line, x, y);
            break;
        }
    }
}

void mend_outline(Outline *outline, const Scene *scene)
{
    outline->count = scene->stroke_count;
    memcpy(outline->strokes, scene->strokes, scene->stroke_count * sizeof(Stroke));
    for (Stroke *line = outline->strokes; line < outline->strokes + scene->stroke_count; line++) {
        weld(scene, &line->from_x, &line->from_y);
        weld(scene, &line->to_x, &line->to_y);
    }
    for (uint32_t i = 0; i < outline->count; i++) {
        const Stroke line = outline->strokes[i];
        bend_lines_through(outline, line.from_x, line.from_y);
        bend_lines_through(outline, line.to_x, line.to_y);
    }
}
