/* A game under Atic Atac's rules as a Scene. */
#pragma once

#include "core/scene.h"
#include "games/aticatac/rules/state.h"

/* The identities of figures. Monsters follow the crowd among the creatures. */
enum {
    ATIC_FIRST_FIXTURE = 0x100,
    ATIC_FIRST_ITEM = 0x200,
    ATIC_FIRST_CREATURE = 0x300,
    ATIC_THE_WEAPON = 0x400,
    ATIC_THE_HERO = 0x500,
    ATIC_FIRST_PATROL = 0x600,
};

void atic_scene(const void *world, const void *state, Scene *scene);

/* Any room with what is in it, but for the hero, his weapon and the panel. */
void atic_room_scene(const AticWorld *world, const AticState *state, uint32_t index, Scene *scene);

Role atic_role(const AticWorld *world, AticKindId kind);
