/* Things that keep to a path, and carry their loads along it. */
#pragma once

#include "filmation/rules/turn.h"

/* One turn towards the next of a device's stops, or of waiting at one. */
void iso_follow_path(Turn *turn, Thing *thing, const IsoDevice *device);
