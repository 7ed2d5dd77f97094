/* What a key press is meant as, given how the keyboard is remapped and what is held with it. */
#pragma once

#include "shell/bindings.h"

/* Asks for full screen, whatever the bindings are. */
enum { ALT_ENTER = KEYS };

/* A key's Code, or ALT_ENTER, or 0 if the press is meant for the desktop. */
Code key_meant(const Bindings *bindings, const Event *key);
