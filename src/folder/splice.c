#include "folder/splice.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INDENT = 2 };

/* Text goes in at `at`, which moves on past it. The file before that is as it was parsed. */
typedef struct {
    Bytes *file;
    size_t at;
    const char *line_end;
    bool out_of_memory, misfit; /* lines were to go between brackets */
} Edit;

/* A list if it has `items`, or else a text, or the YAML of any value. */
typedef struct {
    const char *text;
    bool is_yaml;
    const char *const *items;
} Value;

/* It ends with a zero, as all Bytes do. */
static const char *text_at(const Edit *edit, size_t at)
{
    return (const char *)edit->file->data + at;
}

static void cut(Edit *edit, size_t start, size_t end)
{
    Bytes *file = edit->file;
    memmove(file->data + start, file->data + end, file->size - end + 1);
    file->size -= end - start;
    edit->at = start;
}

static void put_bytes(Edit *edit, const char *bytes, size_t size)
{
    Bytes *file = edit->file;
    uint8_t *grown = realloc(file->data, file->size + size + 1);
    edit->out_of_memory |= !grown;
    if (!grown)
        return;
    memmove(grown + edit->at + size, grown + edit->at, file->size - edit->at + 1);
    memcpy(grown + edit->at, bytes, size);
    *file = (Bytes){grown, file->size + size};
    edit->at += size;
}

static void put(Edit *edit, const char *text)
{
    put_bytes(edit, text, strlen(text));
}

static void put_new_line(Edit *edit, size_t indent)
{
    put(edit, edit->line_end);
    while (indent--)
        put(edit, " ");
}

bool needs_quotes(const char *text)
{
    bool plain = isalnum((uint8_t)*text);
    for (const char *letter = text; *letter; letter++)
        plain &=
            isalnum((uint8_t)*letter) || strchr("+-%._", *letter) || (*letter == ' ' && letter[1]);
    return !plain;
}

static void put_scalar(Edit *edit, const char *text)
{
    if (!needs_quotes(text)) {
        put(edit, text);
        return;
    }
    put(edit, "'");
    for (; *text; text++)
        put_bytes(edit, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    put(edit, "'");
}

static bool has_lines(Value value)
{
    return strchr(value.text, '\n');
}

/* Each on a new line, but for the first if it `follows` something. */
static void put_lines(Edit *edit, const char *text, size_t indent, bool follows)
{
    for (; *text; follows = false) {
        const size_t length = strcspn(text, "\n");
        if (!follows)
            put_new_line(edit, length ? indent : 0);
        put_bytes(edit, text, length);
        text += length + (text[length] == '\n');
    }
}

static void put_escaped(Edit *edit, const char *text)
{
    put(edit, "\"");
    for (; *text; text++) {
        put(edit, strchr("\"\\\n", *text) ? "\\" : "");
        put_bytes(edit, *text == '\n' ? "n" : text, 1);
    }
    put(edit, "\"");
}

/* On one line. */
static void put_value(Edit *edit, Value value)
{
    if (value.is_yaml) {
        edit->misfit |= has_lines(value);
        put(edit, value.text);
        return;
    }
    if (has_lines(value)) {
        put_escaped(edit, value.text);
        return;
    }
    if (!value.items) {
        put_scalar(edit, value.text);
        return;
    }
    put(edit, "[");
    for (size_t i = 0; value.items[i]; i++) {
        put(edit, i ? ", " : "");
        put_scalar(edit, value.items[i]);
    }
    put(edit, "]");
}

/* The value, in a pair of brackets for each key that is left of the path. */
static void put_in_brackets(Edit *edit, const char *const *path, Value value)
{
    for (const char *const *key = path; *key; key++) {
        put(edit, "{");
        put_scalar(edit, *key);
        put(edit, ": ");
    }
    put_value(edit, value);
    for (; *path; path++)
        put(edit, "}");
}

/* What follows a key's colon: a line for each key that is left of the path, and the value. */
static void put_on_lines(Edit *edit, const char *const *path, Value value, size_t indent)
{
    for (; *path; path++) {
        indent += INDENT;
        put_new_line(edit, indent);
        put_scalar(edit, *path);
        put(edit, ":");
    }
    if (has_lines(value)) {
        put(edit, value.is_yaml ? "" : " |");
        put_lines(edit, value.text, indent + INDENT, false);
    } else {
        put(edit, " ");
        put_value(edit, value);
    }
}

static size_t end_of_line(const Edit *edit, size_t at)
{
    return at + strcspn(text_at(edit, at), "\r\n");
}

/* Where the next thing is that is neither space nor comment. */
static size_t next_sign(const Edit *edit, size_t at)
{
    at += strspn(text_at(edit, at), " \t\r\n");
    while (*text_at(edit, at) == '#') {
        at = end_of_line(edit, at);
        at += strspn(text_at(edit, at), " \t\r\n");
    }
    return at;
}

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
static void open_place(Edit *edit, const Node *collection)
{
    const Node *last = last_of(collection);
    if (collection->is_flow) {
        edit->at = last ? last->span.end : collection->span.end - 1;
        put(edit, last ? ", " : "");
        return;
    }
    edit->at = end_of_line(edit, collection->span.end);
    for (;;) {
        const size_t line = edit->at + strspn(text_at(edit, edit->at), "\r\n");
        const size_t indent = strspn(text_at(edit, line), " ");
        if (indent <= indent_of(collection) || *text_at(edit, line + indent) != '#')
            break;
        edit->at = end_of_line(edit, line);
    }
    put_new_line(edit, indent_of(collection));
    put(edit, collection->type == NODE_LIST ? "- " : "");
}

static void add_entry(Edit *edit, const Node *map, const char *const *path, Value value)
{
    const bool only_comments = !map->first && !map->is_flow;
    if (only_comments) {
        edit->at = edit->file->size;
        const bool blank = strspn(text_at(edit, 0), "\xEF\xBB\xBF") == edit->at;
        put(edit, blank || strchr("\r\n", *text_at(edit, edit->at - 1)) ? "" : edit->line_end);
    } else {
        open_place(edit, map);
    }
    put_scalar(edit, *path);
    put(edit, map->is_flow ? ": " : ":");
    if (map->is_flow)
        put_in_brackets(edit, path + 1, value);
    else
        put_on_lines(edit, path + 1, value, indent_of(map));
    put(edit, only_comments ? edit->line_end : "");
}

/* After a key that has no value yet, and in brackets perhaps no colon. */
static void fill_entry(Edit *edit, const Node *map, const Node *entry, const char *const *path,
                       Value value)
{
    const size_t colon = next_sign(edit, entry->key->span.end);
    const bool has_colon = *text_at(edit, colon) == ':';
    edit->at = has_colon ? colon + 1 : entry->key->span.end;
    put(edit, has_colon ? "" : ":");
    if (map->is_flow || (!*path && !has_lines(value))) {
        put(edit, " ");
        put_in_brackets(edit, path, value);
    } else {
        edit->at = end_of_line(edit, edit->at);
        put_on_lines(edit, path, value, indent_of(map));
    }
}

/* Cuts a sign and an item, and what lies between them unless that holds a comment. */
static void cut_with_sign(Edit *edit, size_t sign, ByteSpan item)
{
    const bool commented = memchr(text_at(edit, sign), '#', item.start - sign);
    cut(edit, commented ? item.start : sign + 1, item.end);
    cut(edit, sign, sign + 1);
}

/* A line that is left empty goes too. */
static void cut_empty_line(Edit *edit)
{
    const size_t end = edit->at + strspn(text_at(edit, edit->at), " \t");
    size_t start = edit->at;
    while (start && *text_at(edit, start - 1) == ' ')
        start--;
    const size_t length = strlen(edit->line_end);
    if (end == end_of_line(edit, end) && start >= length &&
        strncmp(text_at(edit, start - length), edit->line_end, length) == 0)
        cut(edit, start - length, end);
}

/* With its dash, or the comma before it. The items after it have been removed already. */
static void remove_item(Edit *edit, const Node *list, const Node *before, const Node *item)
{
    if (before || !list->is_flow) {
        cut_with_sign(edit, next_sign(edit, before ? before->span.end : list->span.start),
                      item->span);
    } else {
        const size_t comma = next_sign(edit, item->span.end);
        cut(edit, comma, comma + (*text_at(edit, comma) == ','));
        cut(edit, item->span.start, item->span.end);
    }
    cut_empty_line(edit);
}

static const Node *item_at(const Node *list, size_t place)
{
    const Node *item = list->first;
    while (place--)
        item = item->next;
    return item;
}

/* From the last to the first, so that the spans still to be used stay true. */
static void change_items(Edit *edit, const Node *list, const char *const *items)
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
            open_place(edit, list);
            put_scalar(edit, items[place]);
            put(edit, !had && place + 1 < wanted ? ", " : "");
        } else if (place >= wanted) {
            remove_item(edit, list, place ? item_at(list, place - 1) : NULL, item);
        } else if (strcmp(item->text, items[place]) != 0) {
            cut(edit, item->span.start, item->span.end);
            put_scalar(edit, items[place]);
        }
    }
}

static Edit begin_edit(Bytes *file)
{
    Edit edit = {.file = file};
    const char *first_end = text_at(&edit, end_of_line(&edit, 0));
    edit.line_end = *first_end != '\r' ? "\n" : first_end[1] == '\n' ? "\r\n" : "\r";
    return edit;
}

static bool end_edit(const Edit *edit, Error *error)
{
    if (edit->misfit)
        return refuse(error, "several lines cannot be written between brackets");
    return !edit->out_of_memory || refuse(error, "out of memory");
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
static void replace_node(Edit *edit, PathEnd end, Value value)
{
    const Node *node = end.node;
    const bool is_last = !end.rest[1];
    if (node->is_block && is_last && has_lines(value) && !value.is_yaml && *node->text) {
        cut(edit, end_of_line(edit, node->span.start), node->span.end);
        put_lines(edit, value.text, node->at.column - 1, false);
    } else if (node->key && !end.parent->is_flow && (is_on_lines(node) || has_lines(value))) {
        cut(edit, next_sign(edit, node->key->span.end) + 1, node->span.end);
        fill_entry(edit, end.parent, node, end.rest + 1, value);
    } else {
        cut(edit, node->span.start, node->span.end);
        put_in_brackets(edit, end.rest + 1, value);
    }
}

static bool splice_value(Bytes *file, const Node *top, const char *const *path, Value value,
                         Error *error)
{
    Edit edit = begin_edit(file);
    PathEnd end = follow_path(top, path);
    /* Empty brackets give way to lines. */
    if (!end.parent->first && end.outer && has_lines(value))
        end = (PathEnd){NULL, end.outer, end.parent, end.rest - 1};
    const Node *node = end.node;
    if (!node)
        add_entry(&edit, end.parent, end.rest, value);
    else if (node->type == NODE_LIST && value.items && !end.rest[1])
        change_items(&edit, node, value.items);
    else if (node->span.start == node->span.end && node->key)
        fill_entry(&edit, end.parent, node, end.rest + 1, value);
    else
        replace_node(&edit, end, value);
    return end_edit(&edit, error);
}

bool splice_text(Bytes *file, const Node *top, const char *const *path, const char *text,
                 Error *error)
{
    return splice_value(file, top, path, (Value){.text = text}, error);
}

bool splice_yaml(Bytes *file, const Node *top, const char *const *path, const char *yaml,
                 Error *error)
{
    return splice_value(file, top, path, (Value){yaml, .is_yaml = true}, error);
}

bool splice_list(Bytes *file, const Node *top, const char *const *path, const char *const *items,
                 Error *error)
{
    return splice_value(file, top, path, (Value){"", .items = items}, error);
}

static const Node *node_before(const Node *collection, const Node *node)
{
    const Node *before = NULL;
    for (const Node *other = collection->first; other != node; other = other->next)
        before = other;
    return before;
}

static void insert_item(Edit *edit, const Node *list, const Node *next, const char *yaml)
{
    if (!next) {
        open_place(edit, list);
        put(edit, yaml);
        return;
    }
    const Node *before = node_before(list, next);
    edit->at = list->is_flow ? next->span.start
                             : next_sign(edit, before ? before->span.end : list->span.start);
    put(edit, list->is_flow ? "" : "- ");
    put(edit, yaml);
    if (list->is_flow)
        put(edit, ", ");
    else
        put_new_line(edit, indent_of(list));
}

bool splice_item(Bytes *file, const Node *top, const char *const *path, size_t place,
                 const char *yaml, Error *error)
{
    Edit edit = begin_edit(file);
    const PathEnd end = follow_path(top, path);
    const Node *list = end.rest[1] ? NULL : end.node;
    if (list && list->type == NODE_LIST) {
        const Node *next = list->first;
        for (; next && place; place--)
            next = next->next;
        insert_item(&edit, list, next, yaml);
    } else if (!is_blank(list) && !is_on_lines(list)) {
        /* A lone value stands for a list of itself. */
        edit.at = list->span.end;
        put(&edit, place ? ", " : "");
        put(&edit, place ? yaml : "");
        put(&edit, "]");
        edit.at = list->span.start;
        put(&edit, "[");
        put(&edit, place ? "" : yaml);
        put(&edit, place ? "" : ", ");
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
    return end_edit(&edit, error);
}

/* With its key, if it has one. */
static ByteSpan whole_span(const Edit *edit, const Node *node)
{
    if (!node->key || node->span.start < node->span.end)
        return (ByteSpan){(node->key ? node->key : node)->span.start, node->span.end};
    const size_t colon = next_sign(edit, node->key->span.end);
    return (ByteSpan){node->key->span.start,
                      *text_at(edit, colon) == ':' ? (uint32_t)colon + 1 : node->key->span.end};
}

/* From its line's indentation to the end of its last line, with the comment there. */
static void remove_lines(Edit *edit, const Node *collection, const Node *node)
{
    const Node *before = node_before(collection, node);
    const ByteSpan span = whole_span(edit, node);
    const size_t start = node->key
                             ? span.start
                             : next_sign(edit, before ? before->span.end : collection->span.start);
    size_t line = start;
    while (line && *text_at(edit, line - 1) == ' ')
        line--;
    size_t end = end_of_line(edit, span.end);
    if (line && !strchr("\r\n", *text_at(edit, line - 1))) {
        cut(edit, start, node->next ? whole_span(edit, node->next).start : end);
    } else if (line >= strlen(edit->line_end)) {
        cut(edit, line - strlen(edit->line_end), end);
    } else {
        end += *text_at(edit, end) ? strlen(edit->line_end) : 0;
        cut(edit, line, end);
    }
}

bool splice_away(Bytes *file, const Node *top, const char *const *path, Error *error)
{
    Edit edit = begin_edit(file);
    const PathEnd end = follow_path(top, path);
    const Node *node = end.node;
    if (!node || end.rest[1])
        return true;
    const Node *before = node_before(end.parent, node);
    const ByteSpan span = whole_span(&edit, node);
    if (!before && !node->next && end.outer)
        replace_node(&edit, (PathEnd){NULL, end.outer, end.parent, end.rest},
                     (Value){end.parent->type == NODE_MAP ? "{}" : "[]", .is_yaml = true});
    else if (!end.parent->is_flow)
        remove_lines(&edit, end.parent, node);
    else if (before)
        cut_with_sign(&edit, next_sign(&edit, whole_span(&edit, before).end), span);
    else
        cut(&edit, span.start, node->next ? whole_span(&edit, node->next).start : span.end);
    return end_edit(&edit, error);
}

bool splice_key(Bytes *file, const Node *top, const char *const *path, const char *key,
                Error *error)
{
    Edit edit = begin_edit(file);
    const PathEnd end = follow_path(top, path);
    if (end.node && end.node->key && !end.rest[1]) {
        cut(&edit, end.node->key->span.start, end.node->key->span.end);
        put_scalar(&edit, key);
    }
    return end_edit(&edit, error);
}
