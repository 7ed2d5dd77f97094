/* Signs and speeches in the core, which has no shell to show them. */
#pragma once

#include "play/session.h"

void paint_speech_lines(const Surface *surface, const Session *session);
