/* A model in a pose, with every part that it uses or repeats laid out as solids. */
#pragma once

#include "sculpt/part.h"
#include "sculpt/render.h"

enum { MAX_MODEL_DEPTH = 8 };

typedef struct {
    Assembly figure;
    PatternStore patterns;
} PosedModel;

/* `name` is one of the file's `models`, and `pose` may be NULL. Reports what is wrong. */
bool pose_model(Reader *reader, const Node *name, const Node *pose, Affine placed,
                PosedModel *posed);
