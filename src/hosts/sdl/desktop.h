/* An App with a window, a clock, a sound device and pads. */
#pragma once

#include "hosts/sdl/window.h"

/* Call display_open() first. Returns when the player leaves, or a signal asks for that. */
bool desktop_play(const AppPlan *plan, void (*tell)(const char *text), Error *error);
