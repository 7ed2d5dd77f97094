/* A patrol goes round its path from when the hero enters or rises, the same each time. */
#pragma once

#include "games/aticatac/rules/state.h"

/* As it is after so many frames. */
AticSprite atic_patrol_sprite(const AticWorld *world, const AticPatrol *patrol, uint32_t frames);
