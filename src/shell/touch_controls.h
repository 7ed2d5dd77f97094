/* The stick and the two buttons that thumbs play with. */
#pragma once

#include "play/session.h"
#include "shell/page.h"

/* At the foot of the layout's wings. Those in `held` are lit. */
void paint_touch_controls(ShellPage *page, const Session *session, Actions held);
