/* From a path in the world's tree to a splice in the file that has it. */
#include <stdlib.h>
#include <string.h>

#include "editor/document_parts.h"
#include "folder/splice.h"

typedef enum { SET_TEXT, SET_YAML, APPEND, INSERT, TAKE_AWAY, RENAME } SpliceType;

/* How many keys of a path a tree has. */
static size_t depth_in(const Node *node, YamlPath path)
{
    size_t depth = 0;
    while (path[depth] && (node = inner_node(node, path[depth])))
        depth++;
    return depth;
}

/* The file that has most of the path; among equals, the one with the last entry there. */
static const WorldFile *file_for(Document *document, Tree *tree, YamlPath path, const Node **top)
{
    const FileSet *files = &document->source.files;
    const WorldFile *best = file_set_find(files, WORLD_YAML);
    *top = best ? tree_parse(tree, best) : NULL;
    size_t deepest = depth_in(*top, path);
    for (const WorldFile *file = files->list; file < files->list + files->count; file++) {
        if (file == best || !is_yaml(file->name) || !is_read(file) || is_in_skin_folder(file->name))
            continue;
        const Node *other = tree_parse(tree, file);
        const size_t depth = depth_in(other, path);
        if (depth && depth >= deepest) {
            best = file;
            deepest = depth;
            *top = other;
        }
    }
    return *top ? best : NULL;
}

static bool make_splice(Bytes *text, const Node *top, SpliceType type, YamlPath path,
                        const char *value, Error *error)
{
    const char *list[MAX_YAML_DEPTH + 1] = {0};
    size_t last = 0;
    for (; path[last + 1] && last < MAX_YAML_DEPTH; last++)
        list[last] = path[last];
    switch (type) {
    case SET_TEXT:
        return splice_text(text, top, path, value, error);
    case SET_YAML:
        return splice_yaml(text, top, path, value, error);
    case APPEND:
        return splice_item(text, top, path, SIZE_MAX, value, error);
    case INSERT:
        return splice_item(text, top, list, strtoul(path[last], NULL, 10), value, error);
    case TAKE_AWAY:
        return splice_away(text, top, path, error);
    default:
        return splice_key(text, top, path, value, error);
    }
}

static void splice_document(Document *document, SpliceType type, YamlPath path, const char *value)
{
    Error *error = &document->refusal;
    Findings *findings = *error->text ? NULL : calloc(1, sizeof *findings);
    Tree tree = {0};
    const Node *top = NULL;
    const WorldFile *file =
        findings && tree_open(&tree, findings) ? file_for(document, &tree, path, &top) : NULL;
    Bytes text = {file ? calloc(file->size + 1, 1) : NULL, file ? file->size : 0};
    if (text.data) {
        memcpy(text.data, file->data, file->size);
        if (make_splice(&text, top, type, path, value, error))
            change_file(&document->source.files, &document->waiting, file->name, text.data,
                        text.size, error);
    } else if (!*error->text) {
        refuse(error, "%s", findings && findings->count ? findings->list[0].text : "out of memory");
    }
    free(text.data);
    tree_close(&tree);
    free(findings);
}

void document_set(Document *document, YamlPath path, const char *text)
{
    splice_document(document, SET_TEXT, path, text);
}

void document_set_yaml(Document *document, YamlPath path, const char *yaml)
{
    splice_document(document, SET_YAML, path, yaml);
}

void document_append(Document *document, YamlPath list, const char *yaml)
{
    splice_document(document, APPEND, list, yaml);
}

void document_insert(Document *document, YamlPath item, const char *yaml)
{
    splice_document(document, INSERT, item, yaml);
}

void document_remove(Document *document, YamlPath path)
{
    splice_document(document, TAKE_AWAY, path, "");
}

void document_rename(Document *document, YamlPath path, const char *key)
{
    splice_document(document, RENAME, path, key);
}

void document_put_file(Document *document, const char *name, const uint8_t *bytes, size_t size)
{
    if (!*document->refusal.text)
        change_file(&document->source.files, &document->waiting, name, bytes, size,
                    &document->refusal);
}
