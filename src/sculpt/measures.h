/* Lengths, places and sizes, as a models file writes them. Whatever is wrong is reported. */
#pragma once

#include "folder/reader.h"
#include "sculpt/affine.h"

/* A map, as it is read. */
typedef struct {
    Reader *reader;
    const Node *map;
} Entries;

/* `node` may be NULL. */
double read_length(Reader *reader, const Node *node, double usual);

/* Zeros without the key. */
Triple read_triple(Entries entries, const char *key);

/* One number is for every side, and two are across and up. */
Triple read_sides(Entries entries, const char *key, double usual, bool may_be_zero);

/* The place of the key's value among the words. */
int32_t read_choice(Entries entries, const char *key, const char *const *words, int32_t usual);
