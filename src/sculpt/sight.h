/* What a camera sees of a figure: the nearest surface on each line of sight, and what coats it. */
#pragma once

#include "sculpt/solid.h"

enum { MAX_SOLIDS = 4096 };

typedef struct {
    uint32_t count;
    Solid solids[MAX_SOLIDS];
} Assembly;

typedef struct {
    double left, right, bottom, top;
} ScreenBounds;

/* Aim it once, choose a row, and then look at each place along that row. */
typedef struct {
    const Assembly *figure;
    Affine camera; /* to the model's space, from one with X right, Z up and Y straight in */
    ScreenBounds bounds[MAX_SOLIDS];
    double row;
    uint32_t row_count, row_solids[MAX_SOLIDS];
    Ray ray;
    uint32_t count, solids[MAX_SOLIDS]; /* that the ray meets */
    Span spans[MAX_SOLIDS];
} Sight;

typedef struct {
    const Solid *body;  /* NULL if nothing is seen */
    const Solid *owner; /* whose shape it has: the body, or a cut in it */
    const Solid *coat;  /* the last paint on it, or else the owner */
    Crossing crossing;
    Triple point;
} SeenSurface;

void sight_aim(Sight *sight, const Assembly *figure, Affine camera);
void sight_choose_row(Sight *sight, double up);
void sight_look(Sight *sight, double across);

/* Of the solids that light passes through, or of the others. */
SeenSurface sight_nearest(const Sight *sight, bool translucent);
