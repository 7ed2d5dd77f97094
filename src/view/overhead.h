/* A scene from above: walls and floor within its outline, then its figures. */
#pragma once

#include "view/figures.h"

/* `positions` has one for each figure. */
void paint_overhead(const Surface *surface, const Scene *scene, const Locus *positions,
                    bool less_flashing);

/* The figures alone. */
void paint_overhead_figures(const Surface *surface, const Scene *scene, const Locus *positions,
                            bool less_flashing);

/* Rings of light run outward over the outline, twice a second. */
void paint_shaft(const Surface *surface, const Scene *scene, uint64_t now);
