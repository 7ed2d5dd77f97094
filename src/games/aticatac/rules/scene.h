/* A game under Atic Atac's rules as a Scene. */
#pragma once

#include "core/scene.h"
#include "games/aticatac/rules/state.h"

void atic_scene(const void *world, const void *state, Scene *scene);

/* Any room with what is in it, but for the hero, his weapon and the panel. */
void atic_room_scene(const AticWorld *world, const AticState *state, uint32_t index, Scene *scene);

Role atic_role(const AticWorld *world, AticKindId kind);
