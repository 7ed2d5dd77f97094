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

static Plot reach_of_kind(const AticFixture *door, const AticKind *kind)
{
    if (atic_is_side_wall(door->wall))
        return (Plot){door->at.x, door->at.y - kind->reach_up + 1, kind->reach_right / 2,
                      kind->reach_up};
    return (Plot){door->at.x, door->at.y - kind->reach_up / 2 + 1, kind->reach_right,
                  kind->reach_up / 2};
}

Plot plot_of_reach_as(const AticWorld *world, AticDoorEnd end, AticKindId id)
{
    const AticFixture *door = atic_door_end(world, end);
    const AticKind *kind = &world->kinds[id];
    if (is_among(kind->behaviour, ATIC_CONTROLS))
        return atic_touch_plot(world, end.room, door, id);
    return reach_of_kind(
        door, is_among(kind->behaviour, ATIC_SHUT_DOORS) ? &world->kinds[kind->next] : kind);
}

Plot plot_of_reach(const AticWorld *world, AticDoorEnd end)
{
    return plot_of_reach_as(world, end, atic_door_end(world, end)->kind);
}

int32_t gap_to_door(const AticWorld *world, AticDoorEnd end, Plot from)
{
    enum { DOORWAY_DEPTH = 20 };
    const bool in_wall = atic_is(world, atic_door_end(world, end)->kind, ATIC_WALL_DOORS);
    const Plot to = plot_grown(plot_of_reach(world, end), in_wall ? DOORWAY_DEPTH : 0);
    return larger(larger(from.left - to.left - to.width, to.left - from.left - from.width),
                  larger(from.top - to.top - to.height, to.top - from.top - from.height));
}

static bool is_always_deadly(const AticWorld *world, const AticFixture *fixture)
{
    const AticKind *kind = &world->kinds[fixture->kind];
    return kind->deadly && (!kind->next || world->kinds[kind->next].deadly);
}

bool is_obstacle(const AticWorld *world, const AticFixture *fixture)
{
    return fixture->solid || is_always_deadly(world, fixture);
}

static void lay_bare_floor(const AticWorld *world, AticRoomId room, uint8_t cells[FLOOR_CELLS])
{
    const Plot inside = plot_of_room(world, room);
    const uint8_t shape = world->rooms[room].shape;
    memset(cells, 0, FLOOR_CELLS);
    plot_fill(inside, 1, cells);
    for (int32_t y = inside.top;
         world->shapes[shape].corner_count && y < inside.top + inside.height; y++)
        for (int32_t x = inside.left; x < inside.left + inside.width; x++)
            cells[cell_at(x, y)] = atic_is_floor(world, shape, (AticPlace){(uint8_t)x, (uint8_t)y});
}

void lay_floor(const AticWorld *world, AticRoomId room, uint32_t without,
               uint8_t cells[FLOOR_CELLS])
{
    lay_bare_floor(world, room, cells);
    for (size_t i = 0; i < world->rooms[room].fixture_count; i++) {
        const AticFixture *fixture = &world->rooms[room].fixtures[i];
        const AticBox box = fixture->box;
        if (!(without >> i & 1))
            plot_fill((Plot){fixture->at.x + box.right, fixture->at.y + box.down - box.height,
                             box.width + 1, box.height + 1},
                      !fixture->solid, cells);
    }
    for (size_t i = 0; i < world->rooms[room].fixture_count; i++) {
        const AticFixture *fixture = &world->rooms[room].fixtures[i];
        if (!(without >> i & 1) && is_always_deadly(world, fixture))
            plot_fill(atic_touch_plot(world, room, fixture, fixture->kind), 0, cells);
    }
}
