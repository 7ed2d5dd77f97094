#include "games/aticatac/rules/outline.h"

#include <string.h>

enum { HALF_SPRITE = 8, SIDE = 256 };

/* What must lie within the corners is the square that touches, about a sprite's middle. */
enum { FOOT_LEFT = 2, FOOT_BOTTOM = 2, FOOT_SIZE = ATIC_TOUCH };

/* His feet are on a plate before his middle is. */
enum { PLATE_MARGIN = 6 };

enum {
    WEST_EDGE = ATIC_CENTRE_X - ATIC_MAX_HALF_FLOOR,
    NORTH_EDGE = ATIC_CENTRE_Y - ATIC_MAX_HALF_FLOOR
};

static bool is_in_rectangle(const AticShape *shape, int32_t x, int32_t y)
{
    return abs(x - ATIC_CENTRE_X) < shape->half_width &&
           abs(y - ATIC_CENTRE_Y) < shape->half_height;
}

/* Marks each pixel of a row at which the outline is crossed, inward or outward. */
static void cross_row(const AticShape *shape, int32_t y, bool crossings[SIDE])
{
    memset(crossings, 0, SIDE);
    for (size_t i = 0; i < shape->corner_count; i++) {
        const AticPlace a = shape->vertices[i];
        const AticPlace b = shape->vertices[(i + 1) % shape->corner_count];
        if ((a.y <= y) != (b.y <= y))
            crossings[a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y)] ^= true;
    }
}

static void lay_within_corners(const AticShape *shape, AticShapeIndex *index)
{
    int32_t clear_rows[SIDE] = {0}; /* of a foot's width, that end at each pixel of the row */
    for (int32_t y = 0; y < SIDE; y++) {
        bool crossings[SIDE];
        bool inside = false;
        cross_row(shape, y, crossings);
        for (int32_t x = 0, run = 0; x < SIDE; x++) {
            inside ^= crossings[x];
            run = inside ? run + 1 : 0;
            clear_rows[x] = run >= FOOT_SIZE ? clear_rows[x] + 1 : 0;
            const int32_t left = x + 1 - FOOT_SIZE - FOOT_LEFT;
            if (clear_rows[x] >= FOOT_SIZE && is_in_rectangle(shape, left, y + FOOT_BOTTOM))
                put_bit(index->floor[y + FOOT_BOTTOM - NORTH_EDGE], (size_t)(left - WEST_EDGE),
                        true);
        }
    }
}

void atic_index_shape(AticWorld *world, uint8_t shape)
{
    static const AticPlace MIDDLE = {96, 104};
    if (world->shapes[shape].corner_count)
        lay_within_corners(&world->shapes[shape], &world->index.shapes[shape]);
    world->index.shapes[shape].rising_place = atic_nearest_floor(world, shape, MIDDLE);
}

bool atic_is_floor(const AticWorld *world, uint8_t shape, AticPlace at)
{
    return is_in_rectangle(&world->shapes[shape], at.x, at.y) &&
           (!world->shapes[shape].corner_count ||
            has_bit(world->index.shapes[shape].floor[at.y - NORTH_EDGE],
                    (size_t)(at.x - WEST_EDGE)));
}

AticPlace atic_nearest_floor(const AticWorld *world, uint8_t shape, AticPlace at)
{
    if (!world->shapes[shape].corner_count || atic_is_floor(world, shape, at))
        return at;
    AticPlace nearest = at;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const AticPlace place = {(uint8_t)(i % SIDE), (uint8_t)(i / SIDE)};
        const int32_t away = abs(place.x - at.x) + abs(place.y - at.y);
        if (away < least && atic_is_floor(world, shape, place)) {
            nearest = place;
            least = away;
        }
    }
    return nearest;
}

Plot atic_touch_plot(const AticWorld *world, AticRoomId room, const AticFixture *fixture,
                     AticKindId kind)
{
    const Picture *picture = atic_picture(world, kind, 0);
    const bool turned = atic_is_side_wall(fixture->wall);
    const int32_t width = turned ? picture->height : 8 * picture->columns;
    const int32_t height = turned ? 8 * picture->columns : picture->height;
    const Plot on = {fixture->at.x / 8 * 8 - HALF_SPRITE, fixture->at.y + 1 - height + HALF_SPRITE,
                     width, height};
    const AticPlace middle = {(uint8_t)(on.left + width / 2), (uint8_t)(on.top + height / 2)};
    const uint8_t behaviour = world->kinds[kind].behaviour;
    if (fixture->solid || behaviour == ATIC_SWITCH ||
        !atic_is_floor(world, world->rooms[room].shape, middle))
        return plot_grown(on, ATIC_TOUCH);
    return plot_grown(on, behaviour == ATIC_PLATE ? PLATE_MARGIN : 0);
}
