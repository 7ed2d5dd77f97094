/*
 * Which of a world's speeches is being said. A room's begins as the hero enters, and a thing's as
 * he comes near it. It goes on to its end, even in the next room, unless another begins; and it
 * begins again if he is still near. A Speaking of zeros is ready.
 */
#pragma once

#include "game/world.h"

/* Rooms, speeches and lines are one more than their numbers, and 0 for none. */
typedef struct {
    uint64_t since;
    uint32_t room;
    uint8_t near, speech, line;
    uint8_t hero_is_low; /* on the screen, so that words at its foot would hide him */
} Speaking;

/* For one that has been stored. */
bool speaking_is_in_range(const Speaking *speaking, const World *world);

/* Call whenever the scene or the game's time, in T-states, may have changed. */
void speaking_follow(Speaking *speaking, const World *world, const Scene *scene, uint64_t now);

/* The line as the player reads it. Empty if there is none. */
FilledLine spoken_line(const Speaking *speaking, const World *world, const ControlNames *names);
