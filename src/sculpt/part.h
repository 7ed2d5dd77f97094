/* One part of a model, as a models file writes it. */
#pragma once

#include "folder/reader.h"
#include "sculpt/solid.h"

enum { PATTERN_STORE = 64 * 1024 };

/* Holds the patterns of one figure. */
typedef struct {
    size_t used;
    uint8_t tones[PATTERN_STORE];
} PatternStore;

/* What a part is given in its model, and may be given again by a pose. */
typedef struct {
    Triple at;
    Affine turn;
    bool hidden;
} Stance;

typedef struct {
    Stance stance;
    Triple scale;
    const char *name;
    const Node *use;      /* the name of the model that it is; if NULL, it is `solid` */
    const Node *material; /* or NULL */
    Solid solid;
    Affine form; /* from the solid's own space to the part's, or if it faces the screen, the
                    camera's */
    bool faces_screen;
    bool joined;

    int32_t repeat, ring;
    Triple step;
    int32_t pair; /* the Axis that it is mirrored along, or -1 */
} ModelPart;

/* Whether the `only` of a part or a sprite lets it be drawn this way. */
bool is_drawn(Reader *reader, const Node *map, bool in_colour);

/* Each reports what is wrong, and returns false if anything is. */
bool read_model_part(Reader *reader, const Node *node, PatternStore *store, ModelPart *part);
bool read_posed_stance(Reader *reader, const Node *node, Stance *stance);
