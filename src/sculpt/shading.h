/* The colour of one point of a surface, under a key light, a fill light and a rim light. */
#pragma once

#include "sculpt/material.h"

/* Colours are 0xRRGGBB. */
typedef struct {
    Triple from; /* where the key light is: to the right, up, and towards the viewer */
    uint32_t key, fill, rim;
} StudioLights;

/* The same, made ready for one camera. Its colours, like all here, add up as light does. */
typedef struct {
    Affine to_view;  /* from the model's space to one with X right, Y up and Z towards the viewer */
    Affine unturned; /* from the model's space to the one that markings are fixed in */
    Triple to_key;   /* in the view's space */
    Triple key, fill, rim;
} Studio;

typedef struct {
    const Material *material;
    Triple point, normal; /* in the model's space; the normal is one unit long */
    double sunlit, open;  /* how much of the key light, and of the fill, is not hidden from it */
} ShadedPoint;

typedef struct {
    Triple colour, glow;
    double opacity;
} Shade;

Studio studio_for(StudioLights lights, Affine camera, Affine facing);
Shade shade_point(const Studio *studio, ShadedPoint at);

/* From 0xRRGGBB, and back to one of its bytes. */
Triple light_of_rgb(uint32_t rgb);
uint8_t byte_of_light(double light);
