/* What a player calls a room, wherever one is named to them: in play, on the map and in saves. */
#pragma once

#include "game/world.h"

typedef struct {
    char text[2 * NAME_SIZE];
} RoomTitle;

/*
 * The maker's title, or else the room's name with capitals and spaces: "Great Court". Where rooms
 * have only numbers, it is the sort of room, its square on the map and its floor: "Cave C4, cellar
 * 1". That takes a millisecond or so. No title is part of a world's id.
 */
RoomTitle room_title(const World *world, uint32_t room);

/* A name as it stands in a sentence: "red_key" is "red key". */
void name_in_words(char words[NAME_SIZE], const char *name);
