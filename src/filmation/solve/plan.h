/* Which item to fetch for which receiver, in what order and through which doors. */
#pragma once

#include "filmation/solve/route_table.h"

typedef struct {
    Task *tasks; /* one for each room on the way, and the first from here; for free() */
    size_t count, capacity;
    uint32_t deliveries; /* made by its end */
} TaskPlan;

typedef struct BeamSearch BeamSearch;

/* Begins to look for the cheapest win at the table's prices, or else the most deliveries. */
BeamSearch *beam_new(RouteTable *routes);
void beam_free(BeamSearch *beam);

/* Does a fraction of a slice, and returns whether there is more. */
bool beam_further(BeamSearch *beam);

TaskPlan beam_plan(const BeamSearch *beam);
