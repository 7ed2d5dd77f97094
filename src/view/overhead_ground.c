/* A room from above: its floor, its walls in perspective, and the lines of its outline. */
#include <math.h>
#include <stdlib.h>

#include "view/faces.h"
#include "view/hues.h"
#include "view/materials.h"
#include "view/room_parts.h"

enum { LINE_SHADE = 10, WALL_SHADOW = 12, PLAY_MIDDLE = SCREEN_HEIGHT / 2, PATTERN_HEIGHT = 32 };
enum { STEP_SHADOW_WIDTH = 3 };

/* A skin's walls have lines of their own. What crosses the floor is the edge of a step. */
static const uint32_t STEP_EDGE = 0xA0000000 | SHADOW, STEP_SHADOW = 0xC8000000 | SHADOW;

/* A line that does not pass through the middle: its points are where `normal` gives 1. */
typedef struct {
    Dot normal;
    float distance;
} WallLine;

typedef struct {
    const Surface *surface;
    const Covering *covering;
    bool floors; /* are being painted, or else walls */
    Dot middle;
    WallLine foot, top;
    float brightness;
} CoveredFace;

static WallLine line_through(const Dot ends[2])
{
    const Dot way = {ends[1].x - ends[0].x, ends[1].y - ends[0].y};
    const float area = fmaxf(ends[0].x * way.y - ends[0].y * way.x, 1e-6F);
    return (WallLine){{way.y / area, -way.x / area}, area / fmaxf(hypotf(way.x, way.y), 1e-6F)};
}

/* 0 in the middle, and 1 on the line. */
static float share_of_way(const WallLine *line, Dot at)
{
    return at.x * line->normal.x + at.y * line->normal.y;
}

static Dot from_middle(const CoveredFace *face, Dot place)
{
    const Dot middle = dot_at(face->surface, face->middle.x + 0.5F, face->middle.y + 0.5F);
    const float scale = (float)face->surface->scale;
    return (Dot){(place.x - middle.x) / scale, (place.y - middle.y) / scale};
}

static Texel map_floor(const void *with, Dot place)
{
    const CoveredFace *face = with;
    const Dot at = from_middle(face, place);
    const float to_wall = (1 - share_of_way(&face->foot, at)) * face->foot.distance;
    const float near = within_unit(1 - to_wall / WALL_SHADOW);
    return (Texel){at.x, at.y, 1 - 0.45F * near * near, 1};
}

/* A wall's uprights lie along rays from the middle. */
static Texel map_wall(const void *with, Dot place)
{
    const CoveredFace *face = with;
    const Covering *covering = face->covering;
    const Dot at = from_middle(face, place);
    const float foot = 1 / fmaxf(share_of_way(&face->foot, at), 0.01F);
    const float top = 1 / fmaxf(share_of_way(&face->top, at), 0.01F);
    const float up = within_unit((1 - foot) / fmaxf(top - foot, 0.01F));
    const Dot normal = face->foot.normal;
    const float height =
        covering->skinned ? (float)covering->raster.height / covering->density : PATTERN_HEIGHT;
    const float centre = (float)covering->raster.width / covering->density / 2;
    return (Texel){centre + (at.y * normal.x - at.x * normal.y) * face->foot.distance * foot,
                   0.5F + (height - 1) * (1 - up), face->brightness * (1 - 0.3F * up * up), 1};
}

static void cover_piece(const void *with, const FacePiece *piece)
{
    CoveredFace face = *(const CoveredFace *)with;
    if (piece->is_floor != face.floors)
        return;
    face.middle = piece->middle;
    face.foot = line_through(piece->foot);
    face.top = line_through(piece->top);
    /* As for plain faces, the light is at the bottom left. */
    const float facing = (face.foot.normal.x - 2 * face.foot.normal.y) * face.foot.distance;
    face.brightness =
        0.84F + 0.075F * (face.covering->skinned ? facing : (float)(piece->shade - WALL_SHADE));
    Dot corners[4];
    place_piece(piece, dot_at(face.surface, 0, 0), (float)face.surface->scale, corners);
    paint_covered(face.surface, corners, face.covering, face.floors ? map_floor : map_wall, &face);
}

/* An odd width lies on the middles of pixels, and an even one between them: neither blurs. */
static void paint_stroke(const Surface *surface, Stroke stroke, uint32_t colour)
{
    const int32_t width = (surface->scale * 3 + 3) / 5;
    const int32_t margin = (surface->scale - width) / 2;
    const float inset = (float)margin + (float)width / 2;
    const Dot from = dot_at(surface, stroke.from_x, stroke.from_y);
    const Dot to = dot_at(surface, stroke.to_x, stroke.to_y);
    paint_line(surface, (Dot){from.x + inset, from.y + inset}, (Dot){to.x + inset, to.y + inset},
               (float)width, colour);
}

static void paint_step(const Surface *surface, const Extent *floor, Stroke stroke)
{
    const int32_t x = (stroke.from_x + stroke.to_x) / 2;
    const int32_t y = (stroke.from_y + stroke.to_y) / 2;
    if (x <= floor->low.x || x >= floor->high.x || y <= floor->low.y || y >= floor->high.y)
        return;
    for (int32_t width = 1; width <= STEP_SHADOW_WIDTH; width++) {
        const float shift = (float)width / 2;
        paint_line(surface,
                   dot_at(surface, (float)stroke.from_x + shift, (float)stroke.from_y + shift),
                   dot_at(surface, (float)stroke.to_x + shift, (float)stroke.to_y + shift),
                   (float)(width * surface->scale), STEP_SHADOW);
    }
    paint_stroke(surface, stroke, STEP_EDGE);
}

void paint_overhead_ground(const Surface *surface, const Scene *scene)
{
    Outline outline;
    mend_outline(&outline, scene);
    Covering covering = floor_covering(surface, scene);
    visit_faces(scene, &outline, cover_piece, &(CoveredFace){surface, &covering, .floors = true});
    covering = wall_covering(surface, scene);
    visit_faces(scene, &outline, cover_piece, &(CoveredFace){surface, &covering, .floors = false});
    for (size_t i = 0; i < outline.count; i++) {
        if (covering.skinned)
            paint_step(surface, &scene->floors[0], outline.strokes[i]);
        else
            paint_stroke(surface, outline.strokes[i],
                         shade_in(&surface->palette, scene->hue, LINE_SHADE));
    }
}

void paint_shaft(const Surface *surface, const Scene *scene, uint64_t now)
{
    enum { PERIOD = TSTATES_PER_SECOND / 2, RING_GAP = 48 };
    const float phase = (float)(now % PERIOD) / PERIOD;
    for (size_t i = 0; i < scene->stroke_count; i++) {
        const Stroke stroke = scene->strokes[i];
        const int32_t out = larger(abs((stroke.from_x + stroke.to_x) / 2 - PLAY_MIDDLE),
                                   abs((stroke.from_y + stroke.to_y) / 2 - PLAY_MIDDLE));
        const float light = 1 + cosf(((float)out / RING_GAP - phase) * FULL_TURN);
        paint_stroke(surface, scene->strokes[i],
                     shade_in(&surface->palette, STEEL, (int32_t)(2 + light * light * 3.5F)));
    }
}
