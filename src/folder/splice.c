#include "folder/splice.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/yaml_cursor.h"

static const Node *last_of(const Node *collection)
{
    const Node *last = collection->first;
    while (last && last->next)
        last = last->next;
    return last;
}

static size_t indent_of(const Node *collection)
{
    const Node *first = collection->first;
    return (first && first->key ? first->key : collection)->at.column - 1;
}

/* Makes a place after the last entry or item, and after any comments that are indented under it. */
static void open_place(YamlCursor *cursor, const Node *collection)
{
    const Node *last = last_of(collection);
    if (collection->is_flow) {
        cursor->at = last ? last->span.end : collection->span.end - 1;
        put_verbatim(cursor, last ? ", " : "");
        return;
    }
    cursor->at = end_of_line(cursor, collection->span.end);
    for (;;) {
        const size_t line = cursor->at + strspn(file_from(cursor, cursor->at), "\r\n");
        const size_t indent = strspn(file_from(cursor, line), " ");
        if (indent <= indent_of(collection) || *file_from(cursor, line + indent) != '#')
            break;
        cursor->at = end_of_line(cursor, line);
    }
    put_new_line(cursor, indent_of(collection));
    put_verbatim(cursor, collection->type == NODE_LIST ? "- " : "");
}

static void add_entry(YamlCursor *cursor, const Node *map, const char *const *path, NewValue value)
{
    const bool only_comments = !map->first && !map->is_flow;
    if (only_comments) {
        cursor->at = cursor->file->size;
        const bool blank = strspn(file_from(cursor, 0), "\xEF\xBB\xBF") == cursor->at;
        put_verbatim(cursor, blank || strchr("\r\n", *file_from(cursor, cursor->at - 1))
                                 ? ""
                                 : cursor->line_end);
    } else {
        open_place(cursor, map);
    }
    put_scalar(cursor, *path);
    put_verbatim(cursor, map->is_flow ? ": " : ":");
    if (map->is_flow)
        put_in_brackets(cursor, path + 1, value);
    else
        put_on_lines(cursor, path + 1, value, indent_of(map));
    put_verbatim(cursor, only_comments ? cursor->line_end : "");
}

/* After a key that has no value yet, and in brackets perhaps no colon. */
static void fill_entry(YamlCursor *cursor, const Node *map, const Node *entry,
                       const char *const *path, NewValue value)
{
    const size_t colon = next_sign(cursor, entry->key->span.end);
    const bool has_colon = *file_from(cursor, colon) == ':';
    cursor->at = has_colon ? colon + 1 : entry->key->span.end;
    put_verbatim(cursor, has_colon ? "" : ":");
    if (map->is_flow || (!*path && !has_lines(value))) {
        put_verbatim(cursor, " ");
        put_in_brackets(cursor, path, value);
    } else {
        cursor->at = end_of_line(cursor, cursor->at);
        put_on_lines(cursor, path, value, indent_of(map));
    }
}

/* Cuts a sign and an item, and what lies between them unless that holds a comment. */
static void cut_with_sign(YamlCursor *cursor, size_t sign, ByteSpan item)
{
    const bool commented = memchr(file_from(cursor, sign), '#', item.start - sign);
    cut_bytes(cursor, commented ? item.start : sign + 1, item.end);
    cut_bytes(cursor, sign, sign + 1);
}

/* A line that is left empty goes too. */
static void cut_empty_line(YamlCursor *cursor)
{
    const size_t end = cursor->at + strspn(file_from(cursor, cursor->at), " \t");
    size_t start = cursor->at;
    while (start && *file_from(cursor, start - 1) == ' ')
        start--;
    const size_t length = strlen(cursor->line_end);
    if (end == end_of_line(cursor, end) && start >= length &&
        strncmp(file_from(cursor, start - length), cursor->line_end, length) == 0)
        cut_bytes(cursor, start - length, end);
}

/* With its dash, or the comma before it. The items after it have been removed already. */
static void remove_item(YamlCursor *cursor, const Node *list, const Node *before, const Node *item)
{
    if (before || !list->is_flow) {
        cut_with_sign(cursor, next_sign(cursor, before ? before->span.end : list->span.start),
                      item->span);
    } else {
        const size_t comma = next_sign(cursor, item->span.end);
        cut_bytes(cursor, comma, comma + (*file_from(cursor, comma) == ','));
        cut_bytes(cursor, item->span.start, item->span.end);
    }
    cut_empty_line(cursor);
}

static const Node *item_at(const Node *list, size_t place)
{
    const Node *item = list->first;
    while (place--)
        item = item->next;
    return item;
}

/* From the last to the first, so that the spans still to be used stay true. */
static void change_items(YamlCursor *cursor, const Node *list, const char *const *items)
{
    size_t had = 0;
    size_t wanted = 0;
    for (const Node *item = list->first; item; item = item->next)
        had++;
    while (items[wanted])
        wanted++;
    for (size_t place = had > wanted ? had : wanted; place--;) {
        const Node *item = place < had ? item_at(list, place) : NULL;
        if (!item) {
            open_place(cursor, list);
            put_scalar(cursor, items[place]);
            put_verbatim(cursor, !had && place + 1 < wanted ? ", " : "");
        } else if (place >= wanted) {
            remove_item(cursor, list, place ? item_at(list, place - 1) : NULL, item);
        } else if (strcmp(item->text, items[place]) != 0) {
            cut_bytes(cursor, item->span.start, item->span.end);
            put_scalar(cursor, items[place]);
        }
    }
}

const Node *inner_node(const Node *collection, const char *key)
{
    if (!collection || collection->type != NODE_LIST)
        return entry_of(collection, key);
    const Node *item = isdigit((uint8_t)*key) ? collection->first : NULL;
    for (unsigned long place = strtoul(key, NULL, 10); item && place; place--)
        item = item->next;
    return item;
}

/* Where a path leads, or as far as it does. `node` is what `rest` begins with, or NULL. */
typedef struct {
    const Node *outer, *parent, *node;
    const char *const *rest;
} PathEnd;

static PathEnd follow_path(const Node *top, const char *const *path)
{
    PathEnd end = {NULL, top, inner_node(top, *path), path};
    while (end.node && end.rest[1] &&
           (end.node->type == NODE_MAP || inner_node(end.node, end.rest[1])))
        end = (PathEnd){end.parent, end.node, inner_node(end.node, end.rest[1]), end.rest + 1};
    return end;
}

static bool is_on_lines(const Node *node)
{
    return node->is_block || (node->type != NODE_TEXT && !node->is_flow);
}

/* A block keeps its indentation, and the rest of the line with its `|`. */
static void replace_node(YamlCursor *cursor, PathEnd end, NewValue value)
{
    const Node *node = end.node;
    const bool is_last = !end.rest[1];
    if (node->is_block && is_last && has_lines(value) && !value.is_yaml && *node->text) {
        cut_bytes(cursor, end_of_line(cursor, node->span.start), node->span.end);
        put_lines(cursor, value.text, node->at.column - 1, false);
    } else if (node->key && !end.parent->is_flow && (is_on_lines(node) || has_lines(value))) {
        cut_bytes(cursor, next_sign(cursor, node->key->span.end) + 1, node->span.end);
        fill_entry(cursor, end.parent, node, end.rest + 1, value);
    } else {
        cut_bytes(cursor, node->span.start, node->span.end);
        put_in_brackets(cursor, end.rest + 1, value);
    }
}

static bool splice_value(Bytes *file, const Node *top, const char *const *path, NewValue value,
                         Error *error)
{
    YamlCursor cursor = cursor_begin(file);
    PathEnd end = follow_path(top, path);
    /* Empty brackets give way to lines. */
    if (!end.parent->first && end.outer && has_lines(value))
        end = (PathEnd){NULL, end.outer, end.parent, end.rest - 1};
    const Node *node = end.node;
    if (!node)
        add_entry(&cursor, end.parent, end.rest, value);
    else if (node->type == NODE_LIST && value.items && !end.rest[1])
        change_items(&cursor, node, value.items);
    else if (node->span.start == node->span.end && node->key)
        fill_entry(&cursor, end.parent, node, end.rest + 1, value);
    else
        replace_node(&cursor, end, value);
    return cursor_end(&cursor, error);
}

bool splice_text(Bytes *file, const Node *top, const char *const *path, const char *text,
                 Error *error)
{
    return splice_value(file, top, path, (NewValue){.text = text}, error);
}

bool splice_yaml(Bytes *file, const Node *top, const char *const *path, const char *yaml,
                 Error *error)
{
    return splice_value(file, top, path, (NewValue){yaml, .is_yaml = true}, error);
}

bool splice_list(Bytes *file, const Node *top, const char *const *path, const char *const *items,
                 Error *error)
{
    return splice_value(file, top, path, (NewValue){"", .items = items}, error);
}

static const Node *node_before(const Node *collection, const Node *node)
{
    const Node *before = NULL;
    for (const Node *other = collection->first; other != node; other = other->next)
        before = other;
    return before;
}

static void insert_item(YamlCursor *cursor, const Node *list, const Node *next, const char *yaml)
{
    if (!next) {
        open_place(cursor, list);
        put_verbatim(cursor, yaml);
        return;
    }
    const Node *before = node_before(list, next);
    cursor->at = list->is_flow ? next->span.start
                               : next_sign(cursor, before ? before->span.end : list->span.start);
    put_verbatim(cursor, list->is_flow ? "" : "- ");
    put_verbatim(cursor, yaml);
    if (list->is_flow)
        put_verbatim(cursor, ", ");
    else
        put_new_line(cursor, indent_of(list));
}

bool splice_item(Bytes *file, const Node *top, const char *const *path, size_t place,
                 const char *yaml, Error *error)
{
    YamlCursor cursor = cursor_begin(file);
    const PathEnd end = follow_path(top, path);
    const Node *list = end.rest[1] ? NULL : end.node;
    if (list && list->type == NODE_LIST) {
        const Node *next = list->first;
        for (; next && place; place--)
            next = next->next;
        insert_item(&cursor, list, next, yaml);
    } else if (!is_blank(list) && !is_on_lines(list)) {
        /* A lone value stands for a list of itself. */
        cursor.at = list->span.end;
        put_verbatim(&cursor, place ? ", " : "");
        put_verbatim(&cursor, place ? yaml : "");
        put_verbatim(&cursor, "]");
        cursor.at = list->span.start;
        put_verbatim(&cursor, "[");
        put_verbatim(&cursor, place ? "" : yaml);
        put_verbatim(&cursor, place ? "" : ", ");
    } else {
        char *lines = malloc(strlen(yaml) + sizeof "- \n");
        if (!lines)
            return refuse(error, "out of memory");
        (void)snprintf(lines, strlen(yaml) + sizeof "- \n", end.parent->is_flow ? "[%s]" : "- %s\n",
                       yaml);
        const bool done = splice_yaml(file, top, path, lines, error);
        free(lines);
        return done;
    }
    return cursor_end(&cursor, error);
}

/* With its key, if it has one. */
static ByteSpan whole_span(const YamlCursor *cursor, const Node *node)
{
    if (!node->key || node->span.start < node->span.end)
        return (ByteSpan){(node->key ? node->key : node)->span.start, node->span.end};
    const size_t colon = next_sign(cursor, node->key->span.end);
    return (ByteSpan){node->key->span.start,
                      *file_from(cursor, colon) == ':' ? (uint32_t)colon + 1 : node->key->span.end};
}

/* From its line's indentation to the end of its last line, with the comment there. */
static void remove_lines(YamlCursor *cursor, const Node *collection, const Node *node)
{
    const Node *before = node_before(collection, node);
    const ByteSpan span = whole_span(cursor, node);
    const size_t start =
        node->key ? span.start
                  : next_sign(cursor, before ? before->span.end : collection->span.start);
    size_t line = start;
    while (line && *file_from(cursor, line - 1) == ' ')
        line--;
    size_t end = end_of_line(cursor, span.end);
    if (line && !strchr("\r\n", *file_from(cursor, line - 1))) {
        cut_bytes(cursor, start, node->next ? whole_span(cursor, node->next).start : end);
    } else if (line >= strlen(cursor->line_end)) {
        cut_bytes(cursor, line - strlen(cursor->line_end), end);
    } else {
        end += *file_from(cursor, end) ? strlen(cursor->line_end) : 0;
        cut_bytes(cursor, line, end);
    }
}

bool splice_away(Bytes *file, const Node *top, const char *const *path, Error *error)
{
    YamlCursor cursor = cursor_begin(file);
    const PathEnd end = follow_path(top, path);
    const Node *node = end.node;
    if (!node || end.rest[1])
        return true;
    const Node *before = node_before(end.parent, node);
    const ByteSpan span = whole_span(&cursor, node);
    if (!before && !node->next && end.outer)
        replace_node(&cursor, (PathEnd){NULL, end.outer, end.parent, end.rest},
                     (NewValue){end.parent->type == NODE_MAP ? "{}" : "[]", .is_yaml = true});
    else if (!end.parent->is_flow)
        remove_lines(&cursor, end.parent, node);
    else if (before)
        cut_with_sign(&cursor, next_sign(&cursor, whole_span(&cursor, before).end), span);
    else
        cut_bytes(&cursor, span.start,
                  node->next ? whole_span(&cursor, node->next).start : span.end);
    return cursor_end(&cursor, error);
}

bool splice_key(Bytes *file, const Node *top, const char *const *path, const char *key,
                Error *error)
{
    YamlCursor cursor = cursor_begin(file);
    const PathEnd end = follow_path(top, path);
    if (end.node && end.node->key && !end.rest[1]) {
        cut_bytes(&cursor, end.node->key->span.start, end.node->key->span.end);
        put_scalar(&cursor, key);
    }
    return cursor_end(&cursor, error);
}
