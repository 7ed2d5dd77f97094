/*
 * The parts of a value, which a mod changes by their numbers from 1: a list has items, a text under
 * a `|` has lines, a line or another text has words, and a word has letters.
 *
 *     furniture: {2: remove, before-1: [rug 80 80], add: [table 48 80]}
 *     layers: {4: {2: {7: "#"}}}
 */
#pragma once

#include "folder/reader.h"

typedef enum { BY_ITEMS, BY_LINES, BY_WORDS, BY_LETTERS } Grain;

extern const char ADD[], BEFORE[];

/* How a map's entry or a list's item comes apart. */
Grain grain_of(const Node *node);

/* And how one of the parts that come of that does. */
Grain finer_grain(Grain grain, const Node *part);

/* The first of its parts, or NULL. Those of a text are new nodes. */
const Node *parts_of(Tree *tree, const Node *node, Grain grain);

/* Whether a map is meant for the parts of a value, which is NULL if the game lacks it. */
bool changes_parts(const Node *game, const Node *change);

/* overlay() for such a map. */
Node *overlay_parts(Reader *reader, const Node *game, const Node *change);
