/* What a player is told of rooms and things on Alien 8's rules. See atlas/hooks.h. */
#pragma once

#include "filmation/atlas/atlas.h"

const char *a8_sort_of_room(const void *world, uint32_t room);
bool a8_describe(const void *world, uint8_t kind, const KindSet met, ManualEntry *entry);
uint8_t a8_lock(const void *world, const void *state, const Passage *passage);
