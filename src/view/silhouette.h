/*
 * The hero's outline, where something nearer hides him. Begin with a Silhouette of zeros, and tell
 * it of each figure as that is painted.
 */
#pragma once

#include "view/shadows.h"

enum { SILHOUETTE_ROWS = 128 };

/* Rows of the Spectrum's pixels round the hero. The highest bit is the leftmost. */
typedef struct {
    bool begun;
    int32_t x, y; /* of its top left, on the surface */
    uint64_t body[SILHOUETTE_ROWS], hidden[SILHOUETTE_ROWS];
} Silhouette;

void silhouette_follow(Silhouette *hero, const Surface *surface, const Figure *figure,
                       const Painted *painted);
void paint_hidden_outline(const Surface *surface, const Silhouette *hero);
