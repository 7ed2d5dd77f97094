#include "games/aticatac/atlas/floor.h"

#include <string.h>

/* A stride is one pixel or two, so it clears a bar of one. */
static const int32_t STRIDES[] = {-1, 1, -FLOOR_SIDE,     FLOOR_SIDE,
                                  -2, 2, -2 * FLOOR_SIDE, 2 * FLOOR_SIDE};

void plot_fill(Plot plot, uint8_t value, uint8_t cells[FLOOR_CELLS])
{
    for (int32_t y = plot.top; y < plot.top + plot.height; y++)
        for (int32_t x = plot.left; x < plot.left + plot.width; x++)
            cells[cell_at(x, y)] = value;
}

bool plot_has(Plot plot, uint8_t label, const uint8_t labels[FLOOR_CELLS])
{
    for (int32_t i = 0; i < plot_size(plot); i++)
        if (labels[plot_cell(plot, i)] == label)
            return true;
    return false;
}

FloorCell first_foothold(const uint8_t cells[FLOOR_CELLS], AticPlace at)
{
    const FloorCell own = cell_at(at.x, at.y);
    for (size_t i = 0; i < COUNT(STRIDES) && !cells[own]; i++)
        if (cells[(FloorCell)(own + STRIDES[i])])
            return (FloorCell)(own + STRIDES[i]);
    return own;
}

void flood_floor(Flood *flood, FloorCell seed, uint8_t label, uint8_t labels[FLOOR_CELLS])
{
    size_t count = flood->unlabelled[seed];
    flood->waiting[0] = seed;
    flood->unlabelled[seed] = false;
    while (count) {
        const FloorCell cell = flood->waiting[--count];
        labels[cell] = label;
        for (size_t i = 0; i < COUNT(STRIDES); i++) {
            const FloorCell next = (FloorCell)(cell + STRIDES[i]);
            if (flood->unlabelled[next]) {
                flood->waiting[count++] = next;
                flood->unlabelled[next] = false;
            }
        }
    }
}

Plot plot_of_room(const AticWorld *world, AticRoomId room)
{
    const AticShape *shape = &world->shapes[world->rooms[room].shape];
    return (Plot){ATIC_CENTRE_X - shape->half_width + 1, ATIC_CENTRE_Y - shape->half_height + 1,
                  2 * shape->half_width - 1, 2 * shape->half_height - 1};
}

Plot plot_of_reach(const AticFixture *door, const AticKind *kind)
{
    if (atic_is_side_wall(door->wall))
        return (Plot){door->at.x, door->at.y - kind->reach_up + 1, kind->reach_right / 2,
                      kind->reach_up};
    return (Plot){door->at.x, door->at.y - kind->reach_up / 2 + 1, kind->reach_right,
                  kind->reach_up / 2};
}

void lay_floor(const AticWorld *world, AticRoomId room, uint32_t without,
               uint8_t cells[FLOOR_CELLS])
{
    memset(cells, 0, FLOOR_CELLS);
    plot_fill(plot_of_room(world, room), 1, cells);
    for (size_t i = 0; i < world->rooms[room].fixture_count; i++) {
        const AticFixture *fixture = &world->rooms[room].fixtures[i];
        const AticBox box = fixture->box;
        if (!(without >> i & 1))
            plot_fill((Plot){fixture->at.x + box.right, fixture->at.y + box.down - box.height,
                             box.width + 1, box.height + 1},
                      !fixture->solid, cells);
    }
}
