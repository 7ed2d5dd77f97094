/*
 * Changes one value in a YAML file's text and leaves every other byte, so that comments, order and
 * spelling survive. What is added follows the file's indentation, brackets and line ends.
 *
 * `top` is the map that tree_parse() made of this text, which must be UTF-8; parse it again after a
 * splice. `path` is the keys from there down to the value, and ends with NULL. In a list, the key
 * is an item's number from 0. Keys that the file lacks are added. After a failure, drop the text.
 */
#pragma once

#include "folder/tree.h"

/* What one key of a path leads to, or NULL. */
const Node *inner_node(const Node *collection, const char *key);

/* It is put in quotes if it needs them, or under a `|` if it has line ends. */
bool splice_text(Bytes *file, const Node *top, const char *const *path, const char *text,
                 Error *error);

/* `items` ends with NULL. A list that is there is changed item by item. */
bool splice_list(Bytes *file, const Node *top, const char *const *path, const char *const *items,
                 Error *error);

/* YAML as it is to stand: on the key's line, or if it has line ends, indented on those below. */
bool splice_yaml(Bytes *file, const Node *top, const char *const *path, const char *yaml,
                 Error *error);

/* Adds one line of YAML to a list, before the item at `place` or at the end. */
bool splice_item(Bytes *file, const Node *top, const char *const *path, size_t place,
                 const char *yaml, Error *error);

/* Removes an entry or an item, if it is there. The last leaves empty brackets. */
bool splice_away(Bytes *file, const Node *top, const char *const *path, Error *error);

/* Renames an entry, if it is there. */
bool splice_key(Bytes *file, const Node *top, const char *const *path, const char *key,
                Error *error);
