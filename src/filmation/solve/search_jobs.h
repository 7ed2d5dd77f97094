/* Searches in rooms on several cores, for `solve`. They come out as they would on one. */
#pragma once

#include "filmation/solve/room_search.h"
#include "solve/solver.h"

/* Takes each to its end, unless the solver is stopped first. */
void search_rooms(Solver *solver, RoomSearch *searches, size_t count);

/* The same with new seeds, for those that have a budget, going on from any deeds that were done. */
void search_again(Solver *solver, RoomSearch *searches, size_t count);
