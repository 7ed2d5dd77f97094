/*
 * A room's things as values. An edit changes a copy of the room, which can be shown at once, and
 * change_room() turns the difference into changes to the text:
 *
 *     *next = *room;
 *     shift_selection(next, (int32_t[]){CELL, 0, 0});
 *     change_room(world, room, next);
 */
#pragma once

#include "filmation/editor/written_world.h"

enum { PLACEABLE_NAME_SIZE = sizeof MEMBER_(Placeable, name) };

typedef struct {
    char name[PLACEABLE_NAME_SIZE];
    int32_t at[AXES]; /* of its feet, in units from the middle of the first cell */
    CircuitNames wiring;
    size_t stop_count;
    int32_t stops[MAX_STOPS - 1][AXES];
    char to[NAME_SIZE];
    SpokenLines says;

    /* These follow from its name. */
    IsoKindId kind;
    bool mirrored, solid;
    int32_t size[AXES]; /* as in a Thing */

    /* How it is written. */
    bool is_fixed; /* it is of the doors or the walls */
    ThingOrigin from;
    char sign;
    bool in_order;
    int32_t was;  /* its number in the room as that was read, or -1 */
    int32_t item; /* its place in `things`, or -1 */

    bool selected;
} EditedThing;

typedef struct {
    uint8_t index;
    uint8_t cells[2];
    bool keeps_order; /* of everything, and not only of what moves or acts */
    size_t count;
    EditedThing things[MAX_LISTED_THINGS]; /* in the order of their turns */
    WrittenRoom written;
} EditedRoom;

void read_edited_room(WrittenWorld *world, uint32_t index, EditedRoom *room);

/* Gives the document the changes to `layers`, `things`, `order`, `size` and the legend. */
void change_room(WrittenWorld *world, const EditedRoom *before, EditedRoom *after);

/* Changes another room than the one in hand, if `change` says that it has. */
typedef bool RoomChanger(EditedRoom *room, const void *with);
void change_other_room(WrittenWorld *world, uint32_t index, RoomChanger *change, const void *with);

/* False, and leaves the thing, if no kind has that name. Drops keys that the kind cannot have. */
bool set_thing_kind(const WrittenWorld *world, EditedThing *thing, const char *name);

uint8_t thing_behaviour(const WrittenWorld *world, const EditedThing *thing);
bool is_loose_thing(const WrittenWorld *world, const EditedThing *thing);

/* Whether it can be on a circuit. */
bool takes_wiring(const WrittenWorld *world, const EditedThing *thing);

/* The way that a kind's name says that it faces, or -1. */
int32_t facing_in_name(const char *name);

/* How many of the room's slots are taken, and how many there are. */
size_t slots_taken(const WrittenWorld *world, const EditedRoom *room);
size_t slots_of_room(const WrittenWorld *world);

/* Adds a copy as a new thing, which is selected. False if there is no room in the list. */
bool add_edited_thing(EditedRoom *room, const EditedThing *thing);
void remove_edited_thing(EditedRoom *room, size_t index);

/* NULL unless just one is selected. */
EditedThing *only_selected(EditedRoom *room);
size_t count_selected(const EditedRoom *room);
void select_every_thing(EditedRoom *room, bool selected);
void remove_selection(EditedRoom *room);

/* The least and the greatest places of the selected things. */
typedef struct {
    int32_t low[AXES], high[AXES];
} ThingBounds;
ThingBounds selection_bounds(const EditedRoom *room);

/* On X or Y. */
static inline int32_t middle_cell(const ThingBounds *bounds, Axis axis)
{
    return (bounds->low[axis] + bounds->high[axis] + CELL - 2) / (2 * CELL) * CELL;
}

/* Of the room's last cell, or the highest layer. */
int32_t last_place(const EditedRoom *room, Axis axis);

/* With their paths, and no further than the room allows. */
void shift_selection(EditedRoom *room, const int32_t by[AXES]);

/* Whether a selected thing is inside one that is not. */
bool selection_collides(const EditedRoom *room);

/* Whether a selected thing stands on one that is not. */
bool selection_is_stacked(const EditedRoom *room);

/* Raises them by layers until they are clear. */
void climb_selection(EditedRoom *room);

/* Each thing and their arrangement: a quarter clockwise, or else from left to right. */
void turn_selection(const WrittenWorld *world, EditedRoom *room, bool mirrors);

/* What no longer fits is removed. */
void resize_room(EditedRoom *room, Axis axis, int32_t cells);

/* "3.5 0 1" */
YamlText cell_words(const int32_t at[AXES]);
