/* A ghost of the hero who goes once along a goal's way, in the room as that changes it. */
#pragma once

#include "solve/verdict.h"
#include "view/surface.h"

typedef struct WayGhost WayGhost;

/* Copies the way. NULL without memory. */
WayGhost *way_ghost_new(const GoalWay *way);

/* It does not look at the World. */
void way_ghost_free(WayGhost *ghost);

/* False once he has arrived, and rested there. */
bool way_ghost_run(WayGhost *ghost, uint64_t tstates);

void paint_way_ghost(WayGhost *ghost, const Surface *surface);
