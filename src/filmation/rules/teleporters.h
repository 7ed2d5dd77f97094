/* Teleporters: the hero who steps on one appears on another. */
#pragma once

#include "filmation/rules/turn.h"

/* A teleporter's turn, which it abandons if it sends him. */
Sequel iso_tend_teleporter(Turn *turn, const IsoDevice *teleporter);

/* If he is appearing on it, he does so on top of whatever has been left there. */
void iso_step_clear(Turn *turn, const IsoDevice *teleporter);
