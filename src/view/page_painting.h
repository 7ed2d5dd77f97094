/* All of the enhanced view that is not a room: the panel, and the title and end pages. */
#pragma once

#include "view/enhanced.h"

/* Over what is there already. */
void paint_page_or_panel(const Enhanced *view, const Moment *moment, const Surface *surface);
