/* What the isometric games share of a search's key. docs/library.md lists what is left out. */
#pragma once

#include "core/key.h"
#include "filmation/rules/profile.h"
#include "filmation/rules/state.h"

/* For the game to add its own fields to. */
SearchKey iso_key(const IsoProfile *profile, const IsoWorld *world, const IsoState *state);
