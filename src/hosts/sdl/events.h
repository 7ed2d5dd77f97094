/* SDL's events as the shell's. */
#pragma once

#include <SDL.h>

#include "shell/event.h"

/*
 * False for one that the shell has no use for. It opens and closes the pads that it is told of.
 * Places are in the pixels of `window`, which may be NULL if there is none.
 */
bool translate_event(const SDL_Event *from, SDL_Window *window, Event *event);

/* For a Host. */
const char *label_in_layout(KeyPlace key);
