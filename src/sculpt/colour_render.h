/* A figure's solids to a full-colour sprite with alpha. */
#pragma once

#include "sculpt/render.h"
#include "sculpt/shading.h"

/* `black` is the material of the black pixels in patterns. */
Rendering render_in_colour(Sight *sight, SheetCell cell, const Studio *studio,
                           const Material *black);
