/*
 * Changes to the rooms' names, places and doors. Each gives the document all that it takes to keep
 * the world's references true, and names the edit.
 */
#pragma once

#include "filmation/editor/written_world.h"

/* How far the room beyond a wall is, along one axis of the grid. */
static inline int32_t step_along(Facing side, Axis axis)
{
    return axis_of(side) == axis ? direction_of(side) : 0;
}

/* The room on a square of the grid, or beyond a wall; or -1. */
int32_t room_on_square(const EditedMap *map, int32_t column, int32_t row);
int32_t room_beyond(const EditedMap *map, uint32_t room, Facing side);

/* NULL if that wall has none. */
const EditedDoor *door_in_wall(const MappedRoom *room, Facing side);

/* Puts a door in both rooms, or takes it from both. Where there is no room, it adds one. */
void join_rooms(WrittenWorld *world, uint32_t room, Facing side, bool joined);

/* Gives the door in the same wall this height and this wiring. It does not name the edit. */
void change_door(WrittenWorld *world, uint32_t room, const EditedDoor *door);

/* In the style of a neighbour, and joined to it: to `near`, if that is one. Gives the new name. */
void add_mapped_room(WrittenWorld *world, uint32_t near, int32_t column, int32_t row,
                     char name[NAME_SIZE]);

/* A room that is there takes the other's place. */
void move_mapped_room(WrittenWorld *world, uint32_t room, int32_t column, int32_t row);

/* The present room. */
void rename_mapped_room(WrittenWorld *world, const char *by);
void delete_mapped_room(WrittenWorld *world, uint32_t room);

/* Writes `next_map` where it differs. `first` lists its doors before any other room has to. */
void change_map(WrittenWorld *world, uint32_t first);
