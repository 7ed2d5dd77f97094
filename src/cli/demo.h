/* What stands in for the launcher where there is no display. */
#pragma once

#include "core/error.h"

/* Plays a built-in world's winning recording, films its start, and prints where the GIF is. */
bool play_demo(Error *error);
