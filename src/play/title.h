/* What a Session adds to the title screen that the rules draw. */
#pragma once

#include "game/world.h"
#include "view/canvas.h"
#include "view/surface.h"

/* A copy's loading screen, and over it the heroes from the rules' own title. */
void compose_title(Canvas *title, const Canvas *loading_screen, const Canvas *own,
                   const World *world);

/* Over the title, while a game's opening tune plays. */
void paint_starting(const Surface *surface);
