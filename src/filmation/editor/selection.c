/* What can be done to the selected things of an EditedRoom. */
#include <stdio.h>
#include <string.h>

#include "filmation/editor/edited_room.h"

bool add_edited_thing(EditedRoom *room, const EditedThing *thing)
{
    if (room->count == MAX_LISTED_THINGS)
        return false;
    EditedThing *added = &room->things[room->count++];
    *added = *thing;
    added->was = added->item = -1;
    added->from = FROM_LAYERS;
    added->in_order = false;
    added->selected = true;
    return true;
}

void remove_edited_thing(EditedRoom *room, size_t index)
{
    memmove(&room->things[index], &room->things[index + 1],
            (--room->count - index) * sizeof *room->things);
}

size_t count_selected(const EditedRoom *room)
{
    size_t count = 0;
    for (size_t i = 0; i < room->count; i++)
        count += room->things[i].selected;
    return count;
}

EditedThing *only_selected(EditedRoom *room)
{
    for (size_t i = 0; i < room->count; i++)
        if (room->things[i].selected)
            return count_selected(room) == 1 ? &room->things[i] : NULL;
    return NULL;
}

void select_every_thing(EditedRoom *room, bool selected)
{
    for (size_t i = 0; i < room->count; i++)
        room->things[i].selected = selected && !room->things[i].is_fixed;
}

void remove_selection(EditedRoom *room)
{
    for (size_t i = room->count; i--;)
        if (room->things[i].selected)
            remove_edited_thing(room, i);
}

ThingBounds selection_bounds(const EditedRoom *room)
{
    ThingBounds bounds = {{INT16_MAX, INT16_MAX, INT16_MAX}, {INT16_MIN, INT16_MIN, INT16_MIN}};
    for (const EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
        for (Axis axis = X; thing->selected && axis < AXES; axis++) {
            bounds.low[axis] = smaller(bounds.low[axis], thing->at[axis]);
            bounds.high[axis] = larger(bounds.high[axis], thing->at[axis]);
        }
    }
    return bounds;
}

int32_t last_place(const EditedRoom *room, Axis axis)
{
    return axis == Z ? (MAX_LAYERS - 1) * LAYER : (room->cells[axis] - 1) * CELL;
}

static void shift_stops(const EditedRoom *room, EditedThing *thing, Axis axis, int32_t by)
{
    const int32_t last = axis == Z ? (MAX_SIDE + 1) * LAYER : last_place(room, axis);
    for (size_t i = 0; i < thing->stop_count; i++)
        thing->stops[i][axis] = larger(smaller(thing->stops[i][axis] + by, last), 0);
}

/* What hangs on a wall is nearly half a cell beyond the last one. */
static int32_t shift_within(const EditedRoom *room, const ThingBounds *bounds, Axis axis,
                            int32_t shift)
{
    const int32_t slack = axis == Z ? 0 : CELL / 2 - 1;
    const int32_t step = axis == Z ? LAYER : CELL;
    while (bounds->high[axis] + shift > last_place(room, axis) + slack)
        shift -= step;
    while (bounds->low[axis] + shift < -slack)
        shift += step;
    return shift;
}

void shift_selection(EditedRoom *room, const int32_t by[AXES])
{
    const ThingBounds bounds = selection_bounds(room);
    for (Axis axis = X; axis < AXES; axis++) {
        const int32_t shift = shift_within(room, &bounds, axis, by[axis]);
        for (EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
            if (!thing->selected)
                continue;
            thing->at[axis] += shift;
            shift_stops(room, thing, axis, shift);
        }
    }
}

static bool is_over(const EditedThing *a, const EditedThing *b)
{
    return abs(a->at[X] - b->at[X]) < a->size[X] + b->size[X] &&
           abs(a->at[Y] - b->at[Y]) < a->size[Y] + b->size[Y];
}

static bool is_inside_other(const EditedThing *a, const EditedThing *b)
{
    if (a->kind == b->kind && memcmp(a->at, b->at, sizeof a->at) == 0)
        return true;
    return a->solid && b->solid && is_over(a, b) && a->at[Z] < b->at[Z] + b->size[Z] &&
           b->at[Z] < a->at[Z] + a->size[Z];
}

static bool stands_on(const EditedThing *a, const EditedThing *b)
{
    const int32_t gap = a->at[Z] - b->at[Z] - b->size[Z];
    return b->solid && is_over(a, b) && gap >= 0 && gap < LAYER;
}

static bool any_pair(const EditedRoom *room,
                     bool (*holds)(const EditedThing *, const EditedThing *))
{
    const EditedThing *end = room->things + room->count;
    for (const EditedThing *a = room->things; a < end; a++)
        for (const EditedThing *b = room->things; a->selected && b < end; b++)
            if (!b->selected && !b->is_fixed && holds(a, b))
                return true;
    return false;
}

bool selection_collides(const EditedRoom *room)
{
    return any_pair(room, is_inside_other);
}

bool selection_is_stacked(const EditedRoom *room)
{
    return any_pair(room, stands_on);
}

void climb_selection(EditedRoom *room)
{
    for (size_t i = 0; i < MAX_LAYERS && selection_collides(room); i++)
        shift_selection(room, (const int32_t[]){0, 0, LAYER});
}

static bool take_kind(const WrittenWorld *world, EditedThing *thing, size_t stem,
                      const char *ending)
{
    char name[2 * PLACEABLE_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%.*s%s%s", (int)stem, thing->name, *ending ? "-" : "",
                   ending);
    return set_thing_kind(world, thing, name);
}

/* On the screen west is the mirror image of north, and east of south. */
static void turn_thing(const WrittenWorld *world, EditedThing *thing, bool mirrors)
{
    const char *last = strrchr(thing->name, '-');
    const size_t whole = strlen(thing->name);
    const size_t stem = last ? (size_t)(last - thing->name) : whole;
    const int32_t facing = facing_in_name(thing->name);
    for (int32_t i = 1; facing >= 0 && i < FACINGS; i++)
        if (take_kind(world, thing, stem,
                      FACING_NAMES[mirrors ? (Facing)(facing ^ i) : turned((Facing)facing, i)]))
            return;
    if (last && same_word(last + 1, "mirrored") && take_kind(world, thing, stem, ""))
        return;
    if (!take_kind(world, thing, whole, "mirrored"))
        take_kind(world, thing, whole, FACING_NAMES[NORTH]);
}

static void turn_place(int32_t at[AXES], const ThingBounds *bounds, bool mirrors)
{
    const int32_t x = at[X];
    at[X] = bounds->low[X] + (mirrors ? bounds->high[Y] - at[Y] : at[Y] - bounds->low[Y]);
    at[Y] = bounds->low[Y] + bounds->high[X] - x;
}

void turn_selection(const WrittenWorld *world, EditedRoom *room, bool mirrors)
{
    const ThingBounds bounds = selection_bounds(room);
    for (EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
        if (!thing->selected)
            continue;
        turn_thing(world, thing, mirrors);
        turn_place(thing->at, &bounds, mirrors);
        for (size_t i = 0; i < thing->stop_count; i++)
            turn_place(thing->stops[i], &bounds, mirrors);
    }
    shift_selection(room, (const int32_t[AXES]){0});
}

void resize_room(EditedRoom *room, Axis axis, int32_t cells)
{
    room->cells[axis] = (uint8_t)cells;
    for (size_t i = room->count; i--;) {
        EditedThing *thing = &room->things[i];
        shift_stops(room, thing, axis, 0);
        if (!thing->is_fixed && thing->at[axis] >= last_place(room, axis) + CELL / 2)
            remove_edited_thing(room, i);
    }
}
