/*
 * Lays a mod's tree over that of its game. The result is a third tree. Its nodes are copies from
 * the other two, which stay as they are, so each value still knows the bytes that it was written
 * in.
 *
 * A map changes a map key by key, and with numbers for keys it changes the parts of a list or a
 * text (folder/parts.h). Anything else takes the place of what the game has. docs/mods.md has the
 * rest.
 */
#pragma once

#include "folder/reader.h"

/* A mod's words: the value that takes a key away, and the keys that say how to read their map. */
extern const char REMOVE[], REPLACE[], COPY_OF[], PLACE_BEFORE[];

static inline bool is_removal(const Node *node)
{
    return node->type == NODE_TEXT && !node->is_quoted && same_word(node->text, REMOVE);
}

/* What a change makes of a value, or of NULL. It is NULL only if the tree is full. */
Node *overlay(Reader *reader, const Node *game, const Node *change);

/* An entry of a section as a map, if it is the short form of one: `rock: hazard`. Else itself. */
const Node *long_form(Tree *tree, const Node *section, const Node *entry);

/* Takes the rooms and kinds that a mod removes off the map, out of doors, and out of lists. */
void forget_what_is_removed(Tree *tree, Node *top, const Node *mod);
