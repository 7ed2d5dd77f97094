/*
 * An outline is only lines, which may meet anywhere. Rays from the middle through every corner cut
 * it into wedges, and its lines cut each wedge into pieces. Pieces that touch make one face.
 */
#include "view/faces.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "view/hues.h"

/* A more tangled outline is filled as far as these go. */
enum { MAX_PIECES = 1024, MAX_CROSSINGS = 24 };
enum { HERO_WIDTH = 16 };

static const float NEARLY = 0.25F;

/* How far out a line crosses a wedge's first ray and its last. */
typedef struct {
    float first, last;
} WedgeCrossing;

typedef struct {
    WedgeCrossing near, far;
    uint16_t wedge;
    uint16_t joined; /* another piece of its face, or itself */
} Piece;

typedef struct {
    float area;
    Dot moment;
    float walkable; /* of the area */
    bool open;      /* to the outside */
    bool outermost; /* somewhere, nothing lies beyond it */
} Face;

typedef struct {
    const Outline *outline;
    Dot middle;
    Dot rays[2 * MAX_LINES + 1];
    uint32_t wedges, count;
    Piece pieces[MAX_PIECES];
} Fan;

static float cross(Dot a, Dot b)
{
    return a.x * b.y - a.y * b.x;
}

static Dot from_middle(const Fan *fan, uint8_t x, uint8_t y)
{
    return (Dot){(float)x - fan->middle.x, (float)y - fan->middle.y};
}

static int by_first_float(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void cast_rays(Fan *fan)
{
    float angles[2 * MAX_LINES];
    size_t count = 0;
    for (size_t i = 0; i < fan->outline->count; i++) {
        const Stroke stroke = fan->outline->strokes[i];
        const Dot from = from_middle(fan, stroke.from_x, stroke.from_y);
        const Dot to = from_middle(fan, stroke.to_x, stroke.to_y);
        angles[count++] = atan2f(from.y, from.x);
        angles[count++] = atan2f(to.y, to.x);
    }
    qsort(angles, count, sizeof *angles, by_first_float);
    for (size_t i = 0; i < count; i++)
        if (!i || angles[i] - angles[i - 1] > FULL_TURN / 1e6F)
            fan->rays[fan->wedges++] = (Dot){cosf(angles[i]), sinf(angles[i])};
    fan->rays[fan->wedges] = fan->rays[0];
}

/* The nearest first. */
static size_t cross_wedge(const Fan *fan, uint32_t wedge, WedgeCrossing crossings[MAX_CROSSINGS])
{
    const Dot first = fan->rays[wedge];
    const Dot last = fan->rays[wedge + 1];
    const Dot between = {first.x + last.x, first.y + last.y};
    size_t count = 0;
    if (cross(first, last) <= 0)
        return 0;
    for (size_t i = 0; i < fan->outline->count && count < MAX_CROSSINGS; i++) {
        const Stroke stroke = fan->outline->strokes[i];
        const Dot from = from_middle(fan, stroke.from_x, stroke.from_y);
        const Dot to = from_middle(fan, stroke.to_x, stroke.to_y);
        if (cross(between, from) * cross(between, to) >= 0)
            continue;
        const Dot way = {to.x - from.x, to.y - from.y};
        const WedgeCrossing found = {cross(from, way) / cross(first, way),
                                     cross(from, way) / cross(last, way)};
        if (!(found.first > 0 && found.last > 0 && found.first + found.last < 4 * SCREEN_WIDTH))
            continue;
        size_t at = count++;
        for (; at && crossings[at - 1].first + crossings[at - 1].last > found.first + found.last;
             at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = found;
    }
    return count;
}

static bool is_outside(const Piece *piece)
{
    return isinf(piece->far.first);
}

static void cut_pieces(Fan *fan)
{
    for (uint32_t wedge = 0; wedge < fan->wedges; wedge++) {
        WedgeCrossing crossings[MAX_CROSSINGS + 2] = {{0, 0}};
        const size_t count = cross_wedge(fan, wedge, crossings + 1);
        crossings[count + 1] = (WedgeCrossing){INFINITY, INFINITY};
        for (size_t i = 0; i <= count && fan->count < MAX_PIECES; i++, fan->count++)
            fan->pieces[fan->count] =
                (Piece){crossings[i], crossings[i + 1], (uint16_t)wedge, (uint16_t)fan->count};
    }
}

static uint16_t face_of(Fan *fan, uint32_t piece)
{
    Piece *pieces = fan->pieces;
    while (pieces[piece].joined != piece)
        piece = pieces[piece].joined = pieces[pieces[piece].joined].joined;
    return (uint16_t)piece;
}

static void join_pieces(Fan *fan)
{
    for (uint32_t i = 0; i < fan->count; i++) {
        const Piece *piece = &fan->pieces[i];
        const uint32_t next_wedge = (piece->wedge + 1U) % fan->wedges;
        for (uint32_t j = next_wedge ? i : 0; j < fan->count && fan->pieces[j].wedge <= next_wedge;
             j++) {
            const Piece *other = &fan->pieces[j];
            if (other->wedge == next_wedge && piece->near.last + NEARLY < other->far.first &&
                other->near.first + NEARLY < piece->far.last &&
                piece->near.last + NEARLY < piece->far.last &&
                other->near.first + NEARLY < other->far.first)
                fan->pieces[face_of(fan, i)].joined = face_of(fan, j);
        }
    }
}

static void corners_of(const Fan *fan, const Piece *piece, Dot corners[4])
{
    const Dot first = fan->rays[piece->wedge];
    const Dot last = fan->rays[piece->wedge + 1];
    corners[0] = (Dot){first.x * piece->near.first, first.y * piece->near.first};
    corners[1] = (Dot){first.x * piece->far.first, first.y * piece->far.first};
    corners[2] = (Dot){last.x * piece->far.last, last.y * piece->far.last};
    corners[3] = (Dot){last.x * piece->near.last, last.y * piece->near.last};
}

static bool is_among_corners(const Scene *scene, Dot at)
{
    bool within = !scene->corner_count;
    for (uint32_t i = 0; i < scene->corner_count; i++) {
        const Vector a = scene->corners[i];
        const Vector b = scene->corners[(i + 1) % scene->corner_count];
        if (((float)a.y <= at.y) != ((float)b.y <= at.y))
            within ^=
                at.x < (float)a.x + (at.y - (float)a.y) * (float)(b.x - a.x) / (float)(b.y - a.y);
    }
    return within;
}

static void weigh(Face *face, const Dot corners[4], const Scene *scene, Dot middle)
{
    const Extent *floor = &scene->floors[0];
    Dot centre = {0};
    float area = 0;
    for (size_t i = 0; i < 4; i++) {
        area += cross(corners[i], corners[(i + 1) % 4]) / 2;
        centre = (Dot){centre.x + corners[i].x / 4, centre.y + corners[i].y / 4};
    }
    face->area += area;
    face->moment = (Dot){face->moment.x + centre.x * area, face->moment.y + centre.y * area};
    for (size_t i = 0; i < 4; i++) {
        const Dot at = {(centre.x + corners[i].x) / 2, (centre.y + corners[i].y) / 2};
        if (2 * fabsf(at.x) < (float)(floor->high.x - floor->low.x + HERO_WIDTH) &&
            2 * fabsf(at.y) < (float)(floor->high.y - floor->low.y + HERO_WIDTH) &&
            is_among_corners(scene, (Dot){middle.x + at.x, middle.y + at.y}))
            face->walkable += area / 4;
    }
}

static bool is_floor(const Face *face)
{
    /* The square that the hero walks in may reach well into a round room's wall. */
    return !face->open && face->walkable >= (face->outermost ? 0.85F : 0.5F) * face->area;
}

/* The light is at the bottom left. A wall that goes all the way round faces no way. */
static int32_t shade_of_face(const Face *face)
{
    if (is_floor(face))
        return GROUND_SHADE;
    const float length = fmaxf(hypotf(face->moment.x, face->moment.y), face->area * HERO_WIDTH);
    const float facing = (face->moment.x - 2 * face->moment.y) / fmaxf(length, NEARLY);
    return pixel_from(WALL_SHADE + 0.4F + facing * 0.7F);
}

/* The wedge's pieces run outward from `first`. Returns the first of the next wedge. */
static uint32_t visit_wedge(Fan *fan, const Face *faces, uint32_t first, FaceVisitor *visit,
                            const void *with)
{
    FacePiece piece = {.middle = fan->middle};
    uint32_t end = first;
    for (; end < fan->count && fan->pieces[end].wedge == fan->pieces[first].wedge; end++) {
        const Face *face = &faces[face_of(fan, end)];
        if (face->open)
            continue;
        corners_of(fan, &fan->pieces[end], piece.corners);
        memcpy(piece.top, piece.corners + 1, sizeof piece.top);
        if (end == first || is_floor(face))
            memcpy(piece.foot, piece.top, sizeof piece.foot);
    }
    for (uint32_t i = first; i < end; i++) {
        const Face *face = &faces[face_of(fan, i)];
        if (face->open)
            continue;
        corners_of(fan, &fan->pieces[i], piece.corners);
        piece.is_floor = is_floor(face);
        piece.shade = shade_of_face(face);
        visit(with, &piece);
    }
    return end;
}

void visit_faces(const Scene *scene, const Outline *outline, FaceVisitor *visit, const void *with)
{
    const Extent *floor = &scene->floors[0];
    /* A little off the middle, so that no line of the outline lies along a ray. */
    Fan fan = {.outline = outline,
               .middle = {(float)(floor->low.x + floor->high.x) / 2 - 0.37F,
                          (float)(floor->low.y + floor->high.y) / 2 + 0.21F}};
    cast_rays(&fan);
    cut_pieces(&fan);
    join_pieces(&fan);
    Face faces[MAX_PIECES] = {0};
    Dot corners[4];
    for (uint32_t i = 0; i < fan.count; i++) {
        Face *face = &faces[face_of(&fan, i)];
        corners_of(&fan, &fan.pieces[i], corners);
        face->outermost |=
            fan.pieces[i].near.first > 0 && i + 1 < fan.count && is_outside(&fan.pieces[i + 1]);
        if (is_outside(&fan.pieces[i]))
            face->open = true;
        else
            weigh(face, corners, scene, fan.middle);
    }
    for (uint32_t first = 0; first < fan.count;)
        first = visit_wedge(&fan, faces, first, visit, with);
}

void place_piece(const FacePiece *piece, Dot corner, float zoom, Dot corners[4])
{
    for (size_t i = 0; i < 4; i++)
        corners[i] = (Dot){corner.x + (piece->middle.x + 0.5F + piece->corners[i].x) * zoom,
                           corner.y + (piece->middle.y + 0.5F + piece->corners[i].y) * zoom};
}

typedef struct {
    const Surface *surface;
    uint8_t hue;
    Dot corner;
    float zoom;
} FlatFill;

static void fill_piece(const void *with, const FacePiece *piece)
{
    const FlatFill *fill = with;
    Dot corners[4];
    place_piece(piece, fill->corner, fill->zoom, corners);
    paint_polygon(fill->surface, corners, 4,
                  shade_in(&fill->surface->palette, fill->hue, piece->shade));
}

void paint_faces(const Surface *surface, const Scene *scene, const Outline *outline, Dot corner,
                 float zoom)
{
    visit_faces(scene, outline, fill_piece, &(FlatFill){surface, scene->hue, corner, zoom});
}
