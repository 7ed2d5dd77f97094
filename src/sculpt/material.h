/* What a surface is made of, when it is drawn in colour. */
#pragma once

#include "folder/reader.h"
#include "sculpt/marking.h"

enum { MAX_MATERIALS = 128 };

typedef struct Material {
    uint32_t colour, second;                   /* 0xRRGGBB; the second is the marking's */
    uint8_t gloss, metal, glow, opacity, bump; /* in percent */
    double round;                              /* how far from an edge the surface seems to curve */
    Marking marking;
} Material;

/* The materials that one sprite has asked for. */
typedef struct {
    const Node *changes; /* the sprite's own `materials`, or NULL */
    size_t count;
    const Node *sources[MAX_MATERIALS];
    Material materials[MAX_MATERIALS];
} MaterialStore;

/* `node` names one, or describes it; NULL gives a plain grey. Reports what is wrong: NULL. */
const Material *find_material(Reader *reader, MaterialStore *store, const Node *node);

/* For whatever is black in one bit: the one called `black`, if there is one. */
const Material *find_black_material(Reader *reader, MaterialStore *store);
