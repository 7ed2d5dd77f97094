/* YAML as a tree whose every node knows where it was written. */
#pragma once

#include "atlas/check_findings.h"
#include "folder/file_set.h"

enum { MAX_YAML_DEPTH = 32, MAX_YAML_BYTES = 4 * MIB, MAX_NODES = 400000, MAX_ENTRIES = 1024 };

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAP } NodeType;

/* Bytes of a file, from `start` up to `end`. */
typedef struct {
    uint32_t start, end;
} ByteSpan;

typedef struct Node {
    NodeType type;
    uint16_t hash; /* of an entry's key, once it is in a map */
    bool is_block; /* a text written under a `|` */
    bool is_quoted;
    bool is_flow; /* a list or a map written in brackets */
    Position at;
    /* As written, with its quotes or brackets, if the file is UTF-8. Empty if nothing was. */
    ByteSpan span;
    const char *text;   /* empty unless it is a text */
    struct Node *key;   /* if it is a map's entry */
    struct Node *first; /* of its entries or items, or of its words once they are asked for */
    struct Node *next;
} Node;

/* Owns the nodes of all a world's files. */
typedef struct {
    Node *nodes;
    char *texts;
    size_t node_count, text_size, yaml_size;
    Findings *findings;
} Tree;

/* False without memory. */
bool tree_open(Tree *tree, Findings *findings);
void tree_close(Tree *tree);

/* The file's top map, or NULL if it has reported why there is none. */
Node *tree_parse(Tree *tree, const WorldFile *file);

/* Whether a text might be parsed as something else if it were written bare. */
bool needs_quotes(const char *text);

/* Moves the entries of another file's top map into this one, joining sections of the same name. */
void tree_join(Tree *tree, Node *top, Node *other);

/* Gives `top` the entry `key` of `base`; of two maps, the base's entries that `top` lacks. */
void tree_inherit(Tree *tree, Node *top, const Node *base, const char *key);

/* These are NULL once the tree is full. The first copies the node, and shares what is in it. */
Node *tree_add_node(Tree *tree, Node node);
Node *tree_add_text(Tree *tree, Position at, const char *text, size_t length);

/* Puts the entry last in the map, or reports that its key is taken. False once the map is full. */
bool tree_link_entry(Tree *tree, Node *map, Node *entry);

/* Puts a copy of an entry, with its key, at the end of a map. */
void tree_add_copy(Tree *tree, Node *map, const Node *entry);

/* Takes an entry or an item out, if it is not NULL, and returns it. */
Node *tree_take_out(Node *collection, Node *inner);

/* For a short form that stands for a map. NULL once the tree is full. */
Node *tree_add_map(Tree *tree, Position at);
void tree_add_entry(Tree *tree, Node *map, const char *key, const Node *value);

/* A map's entry. NULL if there is none, or if `map` is NULL or not a map. */
Node *entry_of(const Node *map, const char *key);

/* The first of a list's items, or of a text's words. Commas part words, except in a block. */
Node *words_of(Tree *tree, Node *node);

/* The first of a list's items; anything else is a list of itself alone, or if empty, of nothing. */
Node *items_of(Tree *tree, Node *node);

static inline bool is_blank(const Node *node)
{
    return !node || (node->type == NODE_TEXT && !*node->text);
}

/* Letter case does not count, and hyphens, underscores and spaces are all one. */
char plain_letter(char letter);
bool same_word(const char *a, const char *b);
