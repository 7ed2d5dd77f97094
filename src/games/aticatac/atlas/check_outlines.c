/* Outlines that the hero can walk right through, since their floor is only a rectangle. */
#include "games/aticatac/atlas/checks.h"

enum { SPRITE_SIDE = 16, SAMPLE_GAP = 4 };

/* Vertices in a row, each joined to the next and the last to the first. */
typedef struct {
    uint32_t first, count;
} Ring;

static bool are_joined(const AticShape *shape, uint32_t a, uint32_t b)
{
    for (const AticEdge *edge = shape->edges; edge < shape->edges + shape->edge_count; edge++)
        if ((edge->from == a && edge->to == b) || (edge->from == b && edge->to == a))
            return true;
    return false;
}

/* On which side of a point a line crosses its row: -1, 1, or 0 if it does not. */
static int32_t side_crossed(AticPlace a, AticPlace b, int32_t x, int32_t y)
{
    if ((a.y > y) == (b.y > y))
        return 0;
    return a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) > x ? 1 : -1;
}

static bool is_in_ring(const AticShape *shape, Ring ring, int32_t x, int32_t y)
{
    const AticPlace *corners = shape->vertices + ring.first;
    bool inside = false;
    for (uint32_t i = 0; i < ring.count; i++)
        inside ^= side_crossed(corners[i], corners[(i + 1) % ring.count], x, y) > 0;
    return inside;
}

static bool is_between_edges(const AticShape *shape, int32_t x, int32_t y)
{
    bool sides[3] = {0};
    for (const AticEdge *edge = shape->edges; edge < shape->edges + shape->edge_count; edge++)
        sides[1 + side_crossed(shape->vertices[edge->from], shape->vertices[edge->to], x, y)] =
            true;
    return sides[0] && sides[2];
}

/* Whether no corner of his picture is inside the ring; or with a ring of none, inside any edges. */
static bool is_clear_of(const AticShape *shape, Ring ring, int32_t x, int32_t y)
{
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t across = x + corner % 2 * SPRITE_SIDE;
        const int32_t down = y - corner / 2 * SPRITE_SIDE;
        if (ring.count ? is_in_ring(shape, ring, across, down)
                       : is_between_edges(shape, across, down))
            return false;
    }
    return true;
}

/* The share of the hero's places that are clear of it, in percent and rounded up. */
static int32_t share_outside(const AticShape *shape, Plot floor, Ring ring)
{
    int32_t all = 0;
    int32_t outside = 0;
    for (int32_t y = floor.top; y < floor.top + floor.height; y += SAMPLE_GAP)
        for (int32_t x = floor.left; x < floor.left + floor.width; x += SAMPLE_GAP, all++)
            outside += is_clear_of(shape, ring, x, y);
    return all ? (100 * outside + all - 1) / all : 0;
}

/* The longest from a vertex. Its count is 0 if there is none. */
static Ring ring_from(const AticShape *shape, uint32_t first)
{
    Ring ring = {first, 0};
    for (uint32_t last = first + 1; last < shape->vertex_count && are_joined(shape, last - 1, last);
         last++)
        if (last > first + 1 && are_joined(shape, last, first))
            ring.count = last - first + 1;
    return ring;
}

/* A ring that leaves out most of the floor is a step or a pattern, and not its edge. */
static bool cuts_floor(const AticShape *shape, Plot floor)
{
    for (uint32_t first = 0; first < shape->vertex_count;) {
        const Ring ring = ring_from(shape, first);
        const int32_t outside = ring.count ? share_outside(shape, floor, ring) : 0;
        if (outside && outside < 50)
            return true;
        first += ring.count ? ring.count : 1;
    }
    return shape->edge_count && share_outside(shape, floor, (Ring){0});
}

void check_outlines(const AticWorld *castle, const Inspection *inspection)
{
    bool seen[ATIC_MAX_SHAPES] = {0};
    for (AticRoomId room = 0; room < castle->room_count; room++) {
        const uint8_t index = castle->rooms[room].shape;
        const AticShape *shape = &castle->shapes[index];
        if (seen[index] || shape->corner_count || castle->rooms[room].is_exit)
            continue;
        seen[index] = true;
        if (cuts_floor(shape, plot_of_room(castle, room)))
            report(inspection->findings, A_WARNING, inspection->origins->rooms[room],
                   "the outline of the shape '%s' is not its floor, which is a rectangle, so in "
                   "room '%s' the hero walks through it; give the shape `floor-corners: N`, where "
                   "its first N vertices go round the floor",
                   shape->name, castle->rooms[room].name);
    }
}
