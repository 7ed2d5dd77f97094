/*
 * A built-in world's editions: its present form, and each form that a release has had. New games
 * start in the present one, and a recording or a save goes on in the one that it was made in.
 *
 * A page of one world carries only its own, so hosts/web/editions.c stands in for editions.c there.
 */
#pragma once

#include "game/world.h"

/* The id of the present edition of the world that had this one; for any other world, `id`. */
uint64_t present_id(uint64_t id);

/* The edition with this id, in the present one's skin, for free(). NULL if absent, or no memory. */
World *edition_open(uint64_t id);

/* Whether `id` is that of another edition of this world. */
static inline bool is_other_edition(const World *world, uint64_t id)
{
    return id != world->id && present_id(id) == present_id(world->id);
}
