/* The graph, checks, map and manual of a world on Atic Atac's rules. See atlas/hooks.h. */
#pragma once

#include "atlas/hooks.h"
#include "games/aticatac/rules/world.h"

uint8_t castle_start_room(const void *world, uint32_t index);
void link_castle_room(const void *world, uint8_t room, Graph *graph);
void check_castle(const void *world, const Inspection *inspection);
void lay_out_castle(const void *any_world, const Graph *graph, Layout *layout);
uint8_t castle_lock(const void *world, const void *state, const Passage *passage);
const char *sort_of_castle_room(const void *world, uint32_t index);
bool describe_castle_kind(const void *world, uint8_t kind, const KindSet met, ManualEntry *entry);
