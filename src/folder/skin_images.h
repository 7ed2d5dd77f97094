/* The images of a skin that is being read: what their names stand for, and their pixels. */
#pragma once

#include "folder/cuts.h"
#include "folder/skin_load.h"

/* What a name such as `key@red-key@lit` says. */
typedef struct {
    char stem[CUT_NAME_SIZE];
    int16_t kind, area; /* or ANY */
    uint8_t more_kinds; /* as in a SkinPicture */
    bool lit;
} SkinName;

typedef struct {
    Reader reader;
    const World *world;
    Skin *skin;
    bool without_pixels;
    size_t pixels;                              /* of the images so far */
    const char *area_names[MAX_SKIN_AREAS + 2]; /* the first is empty, and NULL ends them */
    SkinName names[MAX_CUTS];                   /* each cut's; a stem is empty after a mistake */
} SkinReader;

static inline bool same_conditions(const SkinName *a, const SkinName *b)
{
    return a->kind == b->kind && a->more_kinds == b->more_kinds && a->area == b->area &&
           a->lit == b->lit;
}

/* The density at which an image of this size stands for a picture, or 0. */
uint8_t density_for(const Gallery *gallery, const Picture *picture, int32_t width, int32_t height);

/*
 * The kind of this name, or ANY. A maker's kind with frames or views is several in a row, such as
 * `bat-back-2`: this gives the first, and how many more there are.
 */
int16_t find_kinds(Names kinds, const char *name, uint8_t *more);

/* Reads the names of all the cuts. The areas must have theirs. */
void read_skin_names(SkinReader *in);

/* A name whose stem is as it was written. False if it has reported a mistake. */
bool read_skin_name(SkinReader *in, const char *text, Position at, SkinName *name);

/* The cut of this name, or NULL. Of several, the largest. */
Cut *find_skin_cut(SkinReader *in, const SkinName *name);

/* The floor, walls or backdrop that a node names, if there is such a node. */
void read_texture(SkinReader *in, const Node *node, uint8_t density, SkinImage *image);

/* Gives the skin its pictures and pages, and then remarks on the images that are left over. */
void read_skin_pictures(SkinReader *in);
