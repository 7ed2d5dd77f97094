/*
 * Edits of what is not in the world's own files. A base's entry is copied to them first. A mod gets
 * only how the value, once edited, differs from its game's.
 */
#include <stdlib.h>
#include <string.h>

#include "editor/document_parts.h"
#include "folder/difference.h"
#include "folder/load.h"
#include "folder/node_writer.h"
#include "folder/overlay.h"
#include "folder/splice.h"

/* An entry as a file of its own, which ends with a zero. Free it. */
static Bytes entry_as_text(const Node *entry, Error *error)
{
    Writer writer = {.error = error, .indent = 1};
    put_key(&writer, entry->key->text);
    put_node(&writer, entry);
    emit(&writer, "\n");
    if (!writer.failed)
        return (Bytes){(uint8_t *)writer.text, writer.size};
    free(writer.text);
    return (Bytes){0};
}

/* Gives the entry at a path another's value, or with NULL removes it. */
static void write_entry(Document *document, YamlPath path, const Node *entry)
{
    if (!entry || entry->is_block) {
        splice_own_file(document, entry ? (WantedSplice){SET_TEXT, path, entry->text}
                                        : (WantedSplice){TAKE_AWAY, path, ""});
        return;
    }
    Writer writer = {.error = &document->refusal, .indent = 1};
    emit(&writer, ":");
    put_node(&writer, entry);
    if (!writer.failed) {
        /* Lines lose the indentation that they have in common. */
        const char *first = writer.text + 2;
        const size_t indent = writer.text[1] == '\n' ? strspn(first, " ") : 0;
        char *to = writer.text;
        for (const char *from = first + indent; *from;) {
            const bool ends_line = *from == '\n';
            *to++ = *from++;
            from += ends_line && strspn(from, " ") >= indent ? indent : 0;
        }
        memcpy(to, indent ? "\n" : "\0", 2);
        splice_own_file(document, (WantedSplice){SET_YAML, path, writer.text});
    }
    free(writer.text);
}

void document_add_copy(Document *document, YamlPath path, const Node *entry)
{
    write_entry(document, path, entry);
}

static void splice_in_base(Document *document, WantedSplice splice)
{
    const YamlPath path = splice.path;
    const Node *section = entry_of(document->view.top, path[0]);
    const bool is_map = section && section->type == NODE_MAP && path[1];
    const Node *entry = is_map ? entry_of(section, path[1]) : section;
    const char *keys[] = {path[0], is_map ? path[1] : NULL, NULL};
    const size_t depth = 1U + is_map;
    if (entry && is_inherited(entry) && own_depth(document, keys) < depth) {
        if (path[depth] || splice.type == APPEND)
            write_entry(document, keys, entry);
        else if (splice.type >= TAKE_AWAY)
            refuse(&document->refusal, "'%.40s' is the base's, so it stays as long as that does",
                   entry->key->text);
    }
    splice_own_file(document, splice);
}

static Reader *gather(const FileSet *files, Findings *findings)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (reader && reader_open(reader, false, findings) &&
        !gather_world(reader, files, BUILT_IN_SOURCES))
        reader->top = NULL;
    return reader;
}

static void free_reader(Reader *reader)
{
    if (reader)
        reader_close(reader);
    free(reader);
}

void forget_mods_game(Document *document)
{
    free_reader(document->game);
    document->game = NULL;
}

static bool is_a_copy(const Node *map)
{
    return entry_of(map, COPY_OF);
}

/* A change in such a map of a mod is written by writing the whole map again. */
static bool is_written_whole(const Node *map)
{
    return map->type != NODE_MAP || (map->is_flow && map->first) || entry_of(map, REPLACE) ||
           is_a_copy(map) || entry_of(map, PLACE_BEFORE);
}

/* A map with just that one entry of another, if it has it. */
static const Node *map_of_one(Tree *tree, const Node *map, const char *key)
{
    Node *one = tree_add_map(tree, map->at);
    if (one && entry_of(map, key))
        tree_add_copy(tree, one, entry_of(map, key));
    if (one)
        one->key = map->key;
    return one;
}

/* `game` and `now` are the maps that have the key at `depth`. */
static void write_difference(Document *document, Tree *tree, const Node *game, const Node *now,
                             WantedSplice splice, size_t depth)
{
    Error *error = &document->refusal;
    const char *path[MAX_YAML_DEPTH + 1] = {0};
    memcpy(path, splice.path, (depth + 1) * sizeof *path);
    const Node *entry = entry_of(now, path[depth]);
    Bytes text = entry ? entry_as_text(entry, error) : (Bytes){calloc(1, 1), 0};
    const bool renames = splice.type == RENAME && !splice.path[depth + 1];
    /* A short form is known by its section. */
    if (entry && splice.path[depth + 1] && long_form(tree, now, entry) != entry) {
        free(text.data);
        text = entry_as_text(long_form(tree, now, entry), error);
    }
    splice.path += depth;
    Node *edited = text.data && splice_in_text(&text, splice, error)
                       ? tree_parse(tree, &(WorldFile){"", text.data, text.size})
                       : NULL;
    const Node *before = map_of_one(tree, game, path[depth]);
    if (edited && before) {
        edited->key = game->key;
        const Node *changes = tree_difference(tree, before, edited, false);
        write_entry(document, path, entry_of(changes, path[depth]));
        path[depth] = splice.value;
        if (renames)
            write_entry(document, path, entry_of(changes, splice.value));
    } else if (!*error->text) {
        refuse(error, "this cannot be written in a mod");
    }
    free(text.data);
}

static void splice_in_mod(Document *document, WantedSplice splice)
{
    const YamlPath path = splice.path;
    const FileSet *bare = bare_files(document);
    Findings *told_on_loading = calloc(1, sizeof *told_on_loading);
    if (!document->game)
        document->game = gather(bare->game, &document->findings);
    Reader *present = told_on_loading ? gather(bare, told_on_loading) : NULL;
    const Node *game = document->game ? document->game->top : NULL;
    const Node *now = present ? present->top : NULL;
    const size_t whole = depth_of_first(document, path, is_written_whole);
    const bool is_copy = depth_of_first(document, path, is_a_copy) != SIZE_MAX;
    size_t depth = 0;
    for (; game && now && path[depth + 1] && depth < whole; depth++) {
        const Node *theirs = entry_of(game, path[depth]);
        const Node *ours = entry_of(now, path[depth]);
        if (!theirs || !ours || theirs->type != NODE_MAP || ours->type != NODE_MAP)
            break;
        game = theirs;
        now = ours;
    }
    if (!game || !now)
        refuse(&document->refusal, "%s",
               told_on_loading && told_on_loading->count ? told_on_loading->list[0].text
                                                         : "out of memory");
    else if (!entry_of(game, path[depth]) && !is_copy)
        splice_own_file(document, splice);
    else
        write_difference(document, &present->tree, game, now, splice, depth);
    free_reader(present);
    free(told_on_loading);
}

void splice_borrowed(Document *document, WantedSplice splice)
{
    if (*document->refusal.text)
        return;
    if (document->source.files.game)
        splice_in_mod(document, splice);
    else
        splice_in_base(document, splice);
}
