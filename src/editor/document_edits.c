/* From a path in the world's tree to a splice in the file that has it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/document_parts.h"
#include "folder/overlay.h"
#include "folder/splice.h"

static size_t depth_in(const Node *node, YamlPath path)
{
    size_t depth = 0;
    while (path[depth] && (node = inner_node(node, path[depth])))
        depth++;
    return depth;
}

/* A text's tree, for a moment. */
typedef struct {
    Findings *findings;
    Tree tree;
} ScratchTree;

/* NULL if it is no YAML, or without memory. */
static const Node *parse_in(ScratchTree *scratch, const uint8_t *text, size_t size)
{
    if (!scratch->findings && (scratch->findings = calloc(1, sizeof *scratch->findings)))
        tree_open(&scratch->tree, scratch->findings);
    return scratch->tree.nodes && scratch->tree.texts
               ? tree_parse(&scratch->tree, &(WorldFile){"", text, size})
               : NULL;
}

static void close_scratch(ScratchTree *scratch)
{
    tree_close(&scratch->tree);
    free(scratch->findings);
}

/* A file without a key's letters is not worth parsing. */
static bool may_have(const WorldFile *file, const char *key)
{
    for (size_t at = 0; at < file->size; at++) {
        size_t same = 0;
        while (key[same] && at + same < file->size &&
               plain_letter((char)file->data[at + same]) == plain_letter(key[same]))
            same++;
        if (!key[same])
            return true;
    }
    return false;
}

/* The file that has most of the path; among equals, the last. `depth` is how much of it. */
static const WorldFile *file_for(Document *document, YamlPath path, size_t *depth)
{
    const FileSet *files = &document->source.files;
    const WorldFile *best = file_set_find(files, WORLD_YAML);
    ScratchTree scratch = {0};
    *depth = 0;
    /* Those that may have the second key come first, since one of them nearly always will. */
    for (size_t key = path[1] ? 2 : 1; key && !*depth; key--) {
        for (const WorldFile *file = files->list; file < files->list + files->count; file++) {
            if (!is_yaml(file->name) || !is_read(file) || is_in_skin_folder(file->name) ||
                !may_have(file, path[key - 1]))
                continue;
            const size_t found = depth_in(parse_in(&scratch, file->data, file->size), path);
            if (found >= key && found >= *depth) {
                best = file;
                *depth = found;
            }
        }
    }
    close_scratch(&scratch);
    return best;
}

size_t own_depth(Document *document, YamlPath path)
{
    size_t depth = 0;
    file_for(document, path, &depth);
    return depth;
}

size_t depth_of_first(Document *document, YamlPath path, bool (*is_such)(const Node *node))
{
    ScratchTree scratch = {0};
    size_t had = 0;
    const WorldFile *file = file_for(document, path, &had);
    const Node *node = had ? parse_in(&scratch, file->data, file->size) : NULL;
    size_t depth = 0;
    while (node && depth < had && !is_such(node = inner_node(node, path[depth])))
        depth++;
    close_scratch(&scratch);
    return depth < had ? depth : SIZE_MAX;
}

/* Copies the first keys of a path. */
static void shorten(YamlPath path, size_t length, const char *shorter[MAX_YAML_DEPTH + 1])
{
    size_t i = 0;
    for (; i < length && i < MAX_YAML_DEPTH && path[i]; i++)
        shorter[i] = path[i];
    shorter[i] = NULL;
}

static bool make_splice(Bytes *text, const Node *top, WantedSplice splice, Error *error)
{
    const char *list[MAX_YAML_DEPTH + 1];
    size_t last = 0;
    while (splice.path[last + 1])
        last++;
    shorten(splice.path, last, list);
    switch (splice.type) {
    case SET_TEXT:
        return splice_text(text, top, splice.path, splice.value, error);
    case SET_YAML:
        return splice_yaml(text, top, splice.path, splice.value, error);
    case APPEND:
        return splice_item(text, top, splice.path, SIZE_MAX, splice.value, error);
    case INSERT:
        return splice_item(text, top, list, strtoul(splice.path[last], NULL, 10), splice.value,
                           error);
    case TAKE_AWAY:
        return splice_away(text, top, splice.path, error);
    default:
        return splice_key(text, top, splice.path, splice.value, error);
    }
}

/* `rock: hazard` becomes `rock: {behaviour: hazard}`. False if the path meets no such entry. */
static bool lengthen(Bytes *text, Tree *tree, const Node *top, YamlPath path, Error *error)
{
    const Node *section = top;
    size_t depth = 0;
    while (path[depth + 1] && inner_node(inner_node(section, path[depth]), path[depth + 1]))
        section = inner_node(section, path[depth++]);
    const Node *entry = path[depth + 1] ? inner_node(section, path[depth]) : NULL;
    const Node *map = entry ? long_form(tree, section, entry) : NULL;
    if (map == entry)
        return false;
    const char *keys[MAX_YAML_DEPTH + 2];
    char value[2 * NAME_SIZE];
    shorten(path, depth + 1, keys);
    keys[depth + 1] = map->first->key->text;
    keys[depth + 2] = NULL;
    (void)snprintf(value, sizeof value, "%s", entry->text);
    return splice_text(text, top, keys, value, error);
}

bool splice_in_text(Bytes *text, WantedSplice splice, Error *error)
{
    ScratchTree scratch = {0};
    const Node *top = parse_in(&scratch, text->data, text->size);
    if (top && splice.type < TAKE_AWAY && lengthen(text, &scratch.tree, top, splice.path, error))
        top = parse_in(&scratch, text->data, text->size);
    const Findings *findings = scratch.findings;
    const bool done =
        top ? make_splice(text, top, splice, error)
            : refuse(error, "%s",
                     findings && findings->count ? findings->list[0].text : "out of memory");
    close_scratch(&scratch);
    return done;
}

void splice_own_file(Document *document, WantedSplice splice)
{
    Error *error = &document->refusal;
    size_t depth = 0;
    const WorldFile *file = *error->text ? NULL : file_for(document, splice.path, &depth);
    Bytes text = {file ? calloc(file->size + 1, 1) : NULL, file ? file->size : 0};
    if (text.data) {
        memcpy(text.data, file->data, file->size);
        if (splice_in_text(&text, splice, error))
            change_file(&document->source.files, &document->waiting, file->name, text.data,
                        text.size, error);
    } else if (!*error->text) {
        refuse(error, file ? "out of memory" : "there is no world.yaml");
    }
    free(text.data);
}

void document_set(Document *document, YamlPath path, const char *text)
{
    splice_borrowed(document, (WantedSplice){SET_TEXT, path, text});
}

void document_set_yaml(Document *document, YamlPath path, const char *yaml)
{
    splice_borrowed(document, (WantedSplice){SET_YAML, path, yaml});
}

void document_append(Document *document, YamlPath list, const char *yaml)
{
    splice_borrowed(document, (WantedSplice){APPEND, list, yaml});
}

void document_insert(Document *document, YamlPath item, const char *yaml)
{
    splice_borrowed(document, (WantedSplice){INSERT, item, yaml});
}

void document_remove(Document *document, YamlPath path)
{
    splice_borrowed(document, (WantedSplice){TAKE_AWAY, path, ""});
}

void document_rename(Document *document, YamlPath path, const char *key)
{
    splice_borrowed(document, (WantedSplice){RENAME, path, key});
}

void document_put_file(Document *document, const char *name, const uint8_t *bytes, size_t size)
{
    if (!*document->refusal.text)
        change_file(&document->source.files, &document->waiting, name, bytes, size,
                    &document->refusal);
}
