/* The cauldron: its bubbles, the charms that go into it, and the finale once it has them all. */
#pragma once

#include "games/knightlore/rules/turn.h"

enum { BUBBLES_SLOT = LOOSE_SLOT + 1 };

/* After the things' turns: brings the bubbles back, or ends a finale that is getting nowhere. */
Sequel kl_tend_cauldron(Turn *turn);
