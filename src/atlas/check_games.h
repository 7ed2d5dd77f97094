/* The checks that are particular to one game. */
#pragma once

#include "alien8/world.h"
#include "aticatac/world.h"
#include "atlas/check.h"

typedef struct {
    const Origins *origins;
    Findings *findings;
    Graph graph;
    bool reached[MAX_GRAPH_ROOMS]; /* from every start, if no door were locked */
} Inspection;

void check_ship(const Alien8World *ship, const Inspection *inspection);
void check_castle(const AticWorld *castle, const Inspection *inspection);
