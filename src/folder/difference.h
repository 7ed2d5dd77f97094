/* The least that a mod must say to turn one tree into another: the reverse of folder/overlay.h. */
#pragma once

#include "folder/reader.h"

/*
 * A map, or NULL if the two top maps are the same or the tree is full. Unless `in_order`, the order
 * of a map's entries is not kept.
 */
Node *tree_difference(Tree *tree, const Node *game, const Node *edited, bool in_order);

/* About as many bytes as it takes to write. */
size_t weight_of(const Node *node);
