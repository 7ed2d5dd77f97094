/* A model in a pose, with every part that it uses or repeats laid out as solids. */
#pragma once

#include "sculpt/material.h"
#include "sculpt/part.h"
#include "sculpt/sight.h"

enum { MAX_MODEL_DEPTH = 8, MAX_ONE_BIT_SOLIDS = 512 };

typedef struct {
    const Node *model;           /* the name of one of the file's `models` */
    const Node *pose, *material; /* each may be NULL */
    const Node *materials;       /* the sprite's changes to the file's, or NULL */
    Affine facing, camera;
    bool in_colour;
} PoseRequest;

typedef struct {
    Assembly figure;
    PatternStore patterns;
    MaterialStore materials;
    const Material *black; /* only in colour */
} PosedModel;

/* Reports what is wrong. */
bool pose_model(Reader *reader, const PoseRequest *request, PosedModel *posed);
