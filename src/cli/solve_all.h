/* What `solve` says of a whole world. */
#pragma once

#include "cli/report.h"
#include "solve/solve_all.h"

/* Adds `obstacles`: what `check` finds in the way of a win. */
void add_obstacles(cJSON *results, const char *game);

/* Adds that one case was tried, and how many there are. */
void add_one_of_all(cJSON *results, const World *world, const Arguments *arguments);

void print_all_solutions(const AllSolutions *all, const World *world, const Arguments *arguments);
