/* How far a figure's solids are from the key light, which tells what lies in their shadow. */
#pragma once

#include "sculpt/sight.h"

/* Begin it, include each point that will be asked about, and then fill it. */
typedef struct {
    Affine camera, to_light;
    ScreenBounds bounds;
    double step; /* from one depth to the next, in units */
    int32_t width, height;
    float *depths; /* release with free() */
} ShadowMap;

ShadowMap shadow_map_begin(Triple to_light);
void shadow_map_include(ShadowMap *map, Triple point);

/* It aims the sight anew. False without memory. */
bool shadow_map_fill(ShadowMap *map, Sight *sight);

/* From 0 in full shadow to 1. */
double shadow_map_light(const ShadowMap *map, Triple point, Triple normal);
