#include "filmation/atlas/clearance.h"

#include <string.h>

enum { SKY_HEIGHT = 512 };

enum { CELL_FREE, CELL_SOLID, CELL_REACHED };

Zone zone_around(Point at, int32_t across, int32_t up)
{
    return (Zone){{at.x - across + 1, at.y - across + 1, at.z - up + 1},
                  {at.x + across, at.y + across, at.z + up}};
}

Zone zone_barred_by(const Part *part, Point size)
{
    Zone zone = {.low[Z] = part->at.z - size.z + 1, .end[Z] = part->at.z + part->size.z};
    for (Axis axis = X; axis <= Y; axis++) {
        zone.low[axis] = part->at.on[axis] - part->size.on[axis] - size.on[axis] + 1;
        zone.end[axis] = part->at.on[axis] + part->size.on[axis] + size.on[axis];
    }
    return zone;
}

bool zones_meet(Zone a, Zone b)
{
    for (Axis axis = X; axis < AXES; axis++)
        if (larger(a.low[axis], b.low[axis]) >= smaller(a.end[axis], b.end[axis]))
            return false;
    return true;
}

/* Keeps the cuts in order, and within the first two. */
static void add_cut(Clearance *clearance, Axis axis, int32_t at)
{
    int32_t *cuts = clearance->cuts[axis];
    const int32_t count = clearance->cut_counts[axis];
    int32_t next = 0;
    while (next < count && cuts[next] < at)
        next++;
    if (!next || next == count || cuts[next] == at)
        return;
    memmove(cuts + next + 1, cuts + next, (size_t)(count - next) * sizeof *cuts);
    cuts[next] = at;
    clearance->cut_counts[axis]++;
}

/* The same zone, counted in the cells that it touches. */
static Zone in_cells(const Clearance *clearance, Zone zone)
{
    Zone cells = {0};
    for (Axis axis = X; axis < AXES; axis++) {
        const int32_t *cuts = clearance->cuts[axis];
        for (int32_t i = 0; i + 1 < clearance->cut_counts[axis]; i++) {
            cells.low[axis] += cuts[i + 1] <= zone.low[axis];
            cells.end[axis] += cuts[i] < zone.end[axis] && zone.low[axis] < zone.end[axis];
        }
    }
    return cells;
}

/* Each axis has a spare cell at its end, which is solid. */
static uint32_t cell_number(const Clearance *clearance, int32_t x, int32_t y, int32_t z)
{
    return (uint32_t)((z * clearance->cut_counts[Y] + y) * clearance->cut_counts[X] + x);
}

static void fill(Clearance *clearance, Zone zone, uint8_t value)
{
    const Zone cells = in_cells(clearance, zone);
    for (int32_t z = cells.low[Z]; z < cells.end[Z]; z++)
        for (int32_t y = cells.low[Y]; y < cells.end[Y]; y++)
            for (int32_t x = cells.low[X]; x < cells.end[X]; x++)
                clearance->cells[cell_number(clearance, x, y, z)] = value;
}

void clearance_begin(Clearance *clearance, const CheckedRoom *room, ThingSet solids, Point size)
{
    const IsoRoom *walls = &room->world->rooms[room->index];
    Zone whole = {.low[Z] = walls->floor, .end[Z] = SKY_HEIGHT};
    for (Axis axis = X; axis <= Y; axis++) {
        const int32_t leeway = larger(walls->half[axis] - size.on[axis], 0);
        whole.low[axis] = ROOM_CENTRE - leeway;
        whole.end[axis] = ROOM_CENTRE + leeway + 1;
    }
    for (Axis axis = X; axis < AXES; axis++) {
        clearance->cuts[axis][0] = whole.low[axis];
        clearance->cuts[axis][1] = whole.end[axis];
        clearance->cut_counts[axis] = 2;
        for (ThingSet rest = solids; rest; rest &= rest - 1) {
            const Zone barred = zone_barred_by(&room->parts[first_in(rest)], size);
            add_cut(clearance, axis, barred.low[axis]);
            add_cut(clearance, axis, barred.end[axis]);
        }
    }
    clearance->footing = walls->floor;
    memset(clearance->cells, CELL_SOLID, cell_number(clearance, 0, 0, clearance->cut_counts[Z]));
    fill(clearance, whole, CELL_FREE);
    for (ThingSet rest = solids; rest; rest &= rest - 1)
        fill(clearance, zone_barred_by(&room->parts[first_in(rest)], size), CELL_SOLID);
}

static void reach_cell(Clearance *clearance, uint32_t cell, size_t *count)
{
    if (clearance->cells[cell] == CELL_FREE) {
        clearance->cells[cell] = CELL_REACHED;
        clearance->waiting[(*count)++] = cell;
    }
}

/* Those that were reached before are looked at again, as the footing may have risen since. */
static void spread_once(Clearance *clearance, size_t *count, int32_t rise, bool climbs)
{
    const uint32_t row = cell_number(clearance, 0, 1, 0);
    const uint32_t layer = cell_number(clearance, 0, 0, 1);
    for (size_t next = 0; next < *count; next++) {
        const uint32_t cell = clearance->waiting[next];
        const int32_t *heights = &clearance->cuts[Z][cell / layer];
        if (climbs && cell >= layer && clearance->cells[cell - layer] == CELL_SOLID)
            clearance->footing = larger(clearance->footing, heights[0]);
        const uint32_t strides[] = {1, row, layer};
        for (Axis axis = X; axis < AXES; axis++) {
            if (cell >= strides[axis])
                reach_cell(clearance, cell - strides[axis], count);
            if (axis != Z || heights[1] <= clearance->footing + rise)
                reach_cell(clearance, cell + strides[axis], count);
        }
    }
}

void clearance_spread(Clearance *clearance, Zone from, int32_t footing, int32_t rise, bool climbs)
{
    const Zone cells = in_cells(clearance, from);
    size_t count = 0;
    for (int32_t z = cells.low[Z]; z < cells.end[Z]; z++)
        for (int32_t y = cells.low[Y]; y < cells.end[Y]; y++)
            for (int32_t x = cells.low[X]; x < cells.end[X]; x++)
                reach_cell(clearance, cell_number(clearance, x, y, z), &count);
    clearance->footing = footing;
    do {
        footing = clearance->footing;
        spread_once(clearance, &count, rise, climbs);
    } while (clearance->footing > footing);
}

bool clearance_meets(const Clearance *clearance, Zone zone, int32_t ceiling)
{
    zone.end[Z] = smaller(zone.end[Z], ceiling + 1);
    const Zone cells = in_cells(clearance, zone);
    for (int32_t z = cells.low[Z]; z < cells.end[Z]; z++)
        for (int32_t y = cells.low[Y]; y < cells.end[Y]; y++)
            for (int32_t x = cells.low[X]; x < cells.end[X]; x++)
                if (clearance->cells[cell_number(clearance, x, y, z)] == CELL_REACHED)
                    return true;
    return false;
}
