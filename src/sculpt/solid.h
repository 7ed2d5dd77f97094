/* The convex solids that models are made of, and where a line of sight passes through one. */
#pragma once

#include "sculpt/affine.h"

typedef enum { SHAPE_BOX, SHAPE_BALL, SHAPE_CYLINDER } Shape;

typedef enum { EFFECT_ADD, EFFECT_CUT, EFFECT_PAINT } Effect;

typedef enum {
    TEXTURE_NONE, /* of a pattern: a hole; of a picture: see-through */
    TEXTURE_INK,
    TEXTURE_BLACK,
    TEXTURE_DARK, /* black, with its edges in ink */
    TEXTURE_CHECKS,
    TEXTURE_BARS,
    TEXTURES
} Texture;

/* Tones laid over a solid's south face, in rows from the top, and carried straight through it. */
typedef struct {
    uint16_t width, height;
    const uint8_t *tones; /* NULL for a plain solid */
    bool rounded;         /* its steps are smoothed into slopes */
} Pattern;

/* In its own space, a solid fills the cube from -1 to 1, and a cylinder stands upright. */
typedef struct {
    Affine from_model;
    Shape shape;
    double top;         /* its width at the top, as a share of that at the bottom */
    double bevel[AXES]; /* how much of each half-side a box loses at its edges */
    Effect effect;
    Texture tone, shade; /* towards the light, and away from it */
    Pattern pattern;
    const struct Material *material; /* NULL in one bit, and for a cut that shows what it cuts */
    bool translucent;
    uint32_t first_affected; /* a cut or a paint works on the solids from this one up to itself */
    uint32_t piece;          /* no line parts two solids of one piece */
    bool smooth;             /* nor its own faces */
} Solid;

typedef struct {
    Triple from, direction;
} Ray;

/* Where a ray crosses a surface. */
typedef struct {
    double distance;
    Triple normal; /* outwards, in the model's space, of any length */
    uint8_t face;
} Crossing;

typedef struct {
    Crossing in, out;
} Span;

/* Returns whether the ray meets the solid. */
bool solid_span(const Solid *solid, Ray ray, Span *span);

/* The unit normal at a point of its surface, as if its edges were rounded off to a radius. */
Triple solid_rounded_normal(const Solid *solid, Triple point, Triple normal, double radius);

/* The pattern's tone at a point of the model. */
Texture solid_pattern_at(const Solid *solid, Triple point);
