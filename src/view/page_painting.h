/* All of the enhanced view that is not a room: the panel, and the title and end pages. */
#pragma once

#include "view/enhanced.h"

/* Over the scene's room, if it has one. */
void paint_page_or_panel(const Scene *scene, const Moment *moment, const Surface *surface);

/* One picture by itself, on a surface that has a cache. */
void paint_page_picture(const Surface *surface, const PagePicture *picture);
