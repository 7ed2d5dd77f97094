#include "folder/tree.h"

#include <stdlib.h>
#include <string.h>

/* An escape can be longer as UTF-8, and a text may be kept again as words. */
enum { TEXT_CAPACITY = 4 * MAX_YAML_BYTES + MAX_NODES };

char plain_letter(char letter)
{
    if (letter == '_' || letter == ' ')
        return '-';
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool same_word(const char *a, const char *b)
{
    for (; plain_letter(*a) == plain_letter(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

/* A legend tells 'c' from 'C'. */
static bool same_key(const char *a, const char *b)
{
    return *a && !a[1] ? strcmp(a, b) == 0 : same_word(a, b);
}

bool tree_open(Tree *tree, Findings *findings)
{
    *tree = (Tree){.nodes = malloc(MAX_NODES * sizeof(Node)),
                   .texts = malloc(TEXT_CAPACITY),
                   .findings = findings};
    return tree->nodes && tree->texts;
}

void tree_close(Tree *tree)
{
    free(tree->nodes);
    free(tree->texts);
}

Node *tree_add_node(Tree *tree, Node node)
{
    if (tree->node_count == MAX_NODES) {
        report(tree->findings, AN_ERROR, node.at, "the world has more than the limit of %d values",
               MAX_NODES);
        return NULL;
    }
    tree->nodes[tree->node_count] = node;
    return &tree->nodes[tree->node_count++];
}

Node *tree_add_text(Tree *tree, Position at, const char *text, size_t length)
{
    if (length >= TEXT_CAPACITY - tree->text_size) {
        report(tree->findings, AN_ERROR, at, "the world has too much text");
        return NULL;
    }
    char *copy = memcpy(tree->texts + tree->text_size, text, length);
    copy[length] = '\0';
    tree->text_size += length + 1;
    return tree_add_node(tree, (Node){.at = at, .text = copy});
}

Node *entry_of(const Node *map, const char *key)
{
    Node *entry = map && map->type == NODE_MAP ? map->first : NULL;
    while (entry && !same_key(entry->key->text, key))
        entry = entry->next;
    return entry;
}

static void report_twice(Tree *tree, const Node *entry, const Node *earlier)
{
    report(tree->findings, AN_ERROR, entry->key->at,
           "'%.40s' is already given at %s:%u; remove or rename one of them", entry->key->text,
           earlier->key->at.file, earlier->key->at.line);
}

bool tree_link_entry(Tree *tree, Node *map, Node *entry)
{
    entry->hash = 0;
    for (const char *letter = entry->key->text; *letter; letter++)
        entry->hash =
            (uint16_t)scramble((uint64_t)entry->hash << 8 | (uint8_t)plain_letter(*letter));
    Node **end = &map->first;
    for (size_t count = 1; *end; end = &(*end)->next) {
        if ((*end)->hash == entry->hash && same_key((*end)->key->text, entry->key->text)) {
            report_twice(tree, entry, *end);
            return true;
        }
        if (++count > MAX_ENTRIES) {
            report(tree->findings, AN_ERROR, entry->key->at,
                   "more than the limit of %d keys in one map", MAX_ENTRIES);
            return false;
        }
    }
    entry->next = NULL;
    *end = entry;
    return true;
}

static void join_section(Tree *tree, Node *section, Node *more)
{
    if (section->type != more->type || section->type == NODE_TEXT) {
        report_twice(tree, more, section);
    } else if (section->type == NODE_LIST) {
        Node **end = &section->first;
        while (*end)
            end = &(*end)->next;
        *end = more->first;
    } else {
        for (Node *entry = more->first, *next = NULL; entry; entry = next) {
            next = entry->next;
            if (!tree_link_entry(tree, section, entry))
                return;
        }
    }
}

void tree_join(Tree *tree, Node *top, Node *other)
{
    for (Node *entry = other->first, *next = NULL; entry; entry = next) {
        next = entry->next;
        Node *section = entry_of(top, entry->key->text);
        if (section)
            join_section(tree, section, entry);
        else if (!tree_link_entry(tree, top, entry))
            return;
    }
}

void tree_add_copy(Tree *tree, Node *map, const Node *entry)
{
    Node *copy = tree_add_node(tree, *entry);
    if (copy)
        tree_link_entry(tree, map, copy);
}

Node *tree_take_out(Node *collection, Node *inner)
{
    for (Node **link = &collection->first; inner && *link; link = &(*link)->next)
        if (*link == inner) {
            *link = inner->next;
            break;
        }
    return inner;
}

Node *tree_add_map(Tree *tree, Position at)
{
    return tree_add_node(tree, (Node){.type = NODE_MAP, .at = at, .text = ""});
}

void tree_add_entry(Tree *tree, Node *map, const char *key, const Node *value)
{
    Node entry = *value;
    entry.key = tree_add_node(tree, (Node){.at = value->at, .text = key});
    if (entry.key)
        tree_add_copy(tree, map, &entry);
}

/* An entry that replaces one of the base's takes its place, since the order of kinds counts. */
void tree_inherit(Tree *tree, Node *top, const Node *base, const char *key)
{
    const Node *theirs = entry_of(base, key);
    Node *ours = entry_of(top, key);
    if (theirs && !ours)
        tree_add_copy(tree, top, theirs);
    if (!theirs || !ours || theirs->type != NODE_MAP || ours->type != NODE_MAP)
        return;
    Node merged = {.type = NODE_MAP};
    for (const Node *entry = theirs->first; entry; entry = entry->next) {
        const Node *replacement = entry_of(ours, entry->key->text);
        tree_add_copy(tree, &merged, replacement ? replacement : entry);
    }
    for (const Node *entry = ours->first; entry; entry = entry->next)
        if (!entry_of(theirs, entry->key->text))
            tree_add_copy(tree, &merged, entry);
    ours->first = merged.first;
}

Node *words_of(Tree *tree, Node *node)
{
    if (!node || node->type == NODE_MAP)
        return items_of(tree, node);
    if (node->type == NODE_LIST || node->first)
        return node->first;
    const char *gaps = node->is_block ? " \t\r\n" : " \t\r\n,";
    Position at = node->at;
    Node **end = &node->first;
    for (const char *next = node->text; *next;) {
        const size_t length = strcspn(next, gaps);
        if (length) {
            *end = tree_add_text(tree, at, next, length);
            if (!*end)
                break;
            end = &(*end)->next;
        }
        const size_t passed = length ? length : 1;
        at = *next == '\n' && node->is_block
                 ? (Position){at.file, at.line + 1, node->at.column}
                 : (Position){at.file, at.line, at.column + (uint32_t)passed};
        next += passed;
    }
    return node->first;
}

Node *items_of(Tree *tree, Node *node)
{
    if (is_blank(node))
        return NULL;
    if (node->type == NODE_LIST)
        return node->first;
    Node *alone = tree_add_node(tree, *node);
    if (alone)
        alone->next = NULL;
    return alone;
}
