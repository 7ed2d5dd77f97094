/* Writes a room's `layers` in the maker's own signs and spacing. */
#pragma once

#include "filmation/editor/edited_room.h"

/* The signs of one room: those of its legends, and any that an edit adds. Start with zeros. */
typedef struct {
    char added[128][PLACEABLE_NAME_SIZE];
} NewSigns;

/* The sign for a thing's kind, which is added to the legend if need be. 0 if none is free. */
char sign_for(WrittenWorld *world, const EditedRoom *room, const EditedThing *thing,
              NewSigns *signs);

/* From the things of `after` that are FROM_LAYERS. */
void change_layers(WrittenWorld *world, const EditedRoom *before, const EditedRoom *after);
