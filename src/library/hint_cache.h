/*
 * What hints have learnt of a world, kept from one run to the next in the user's data folder. It
 * only saves time, so a file that is damaged, out of date or cannot be written is passed over.
 */
#pragma once

#include "solve/hint.h"

/* For a hinter that has done no work. */
void read_hint_cache(Hinter *hinter, const World *world);

void write_hint_cache(const Hinter *hinter, const World *world);
