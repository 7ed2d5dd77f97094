/* Loading after each edit has to be quick, so the skin and the checks wait until they must be. */
#include <stdlib.h>
#include <string.h>

#include "core/key.h"
#include "editor/document_parts.h"
#include "folder/load.h"
#include "folder/mod_skin.h"
#include "folder/skin_load.h"

const FileSet *bare_files(Document *document)
{
    const FileSet *files = &document->source.files;
    FileSet *bare = &document->bare;
    free(bare->list);
    *bare = (FileSet){.list = calloc(files->count + 1, sizeof *bare->list), .game = files->game};
    for (size_t i = 0; bare->list && i < files->count; i++)
        if (!is_in_skin_folder(files->list[i].name))
            bare->list[bare->count++] = files->list[i];
    return bare;
}

World *document_read_world(Document *document, Reader *reader)
{
    return read_world(reader, bare_files(document), BUILT_IN_SOURCES);
}

LoadedFiles *load_document(Document *document)
{
    LoadedFiles *loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return NULL;
    Reader *reader = &loaded->reader;
    World *world = reader_open(reader, false, &loaded->findings)
                       ? document_read_world(document, reader)
                       : NULL;
    Error error;
    if (world && !loaded->findings.errors &&
        (world_seal(world, &error) || complain(reader, reader->origins.world, "%s", error.text)))
        loaded->world = world;
    else
        free(world);
    return loaded;
}

void free_loaded(LoadedFiles *loaded)
{
    if (!loaded)
        return;
    reader_close(&loaded->reader);
    free(loaded->world);
    free(loaded);
}

static void add_text(SearchKey *key, const char *text)
{
    key_add_bytes(key, text, strlen(text) + 1);
}

/* A skin goes by the numbers of pictures, kinds and rooms. */
static uint64_t skin_key(const Document *document)
{
    const World *world = document->loaded->world;
    const Node *top = document->loaded->reader.top;
    const FileSet *files = &document->source.files;
    const Gallery *gallery = world->rules->gallery(world->data);
    SearchKey key = EMPTY_KEY;
    for (size_t id = 1; id <= gallery->count; id++)
        add_text(&key, gallery->pictures[id].name);
    for (const Node *kind = entry_of(top, "kinds")->first; kind; kind = kind->next)
        add_text(&key, kind->key->text);
    for (const Node *room = entry_of(top, "rooms")->first; room; room = room->next) {
        add_text(&key, room->key->text);
        add_text(&key, entry_of(room, "style") ? entry_of(room, "style")->text : "");
        add_text(&key, entry_of(room, "shape") ? entry_of(room, "shape")->text : "");
    }
    for (const WorldFile *file = files->list; file < files->list + files->count; file++)
        if (file->data && (is_png(file->name) || is_in_skin_folder(file->name)))
            key_add_bytes(&key, file->data, file->size);
    return key_value(&key);
}

World *load_with_skin(const Document *document, Error *error)
{
    const Source *source = &document->source;
    World *world = folder_load_or_refuse(&source->files, BUILT_IN_SOURCES, source->path, error);
    return world && source->game ? with_games_skin(world, source->game->world, error) : world;
}

static void fit_skin(Document *document)
{
    const uint64_t key = skin_key(document);
    if (key == document->skin_key)
        return;
    Error told_by_check;
    World *world = load_with_skin(document, &told_by_check);
    skin_free(document->skin);
    document->skin = world ? skin_for_world(world, NULL, &told_by_check) : NULL;
    document->skin_key = key;
    free(world);
}

void show_loaded(Document *document, LoadedFiles *loaded)
{
    free_loaded(document->loaded);
    document->loaded = loaded;
    if (loaded->world)
        fit_skin(document);
    document->view = (DocumentView){
        .revision = document->view.revision + 1,
        .world = loaded->world,
        .top = loaded->reader.top,
        .files = &document->source.files,
        .origins = &loaded->reader.origins,
        .skin = document->skin,
        .findings = &loaded->findings,
    };
}

void check_document(Document *document)
{
    Findings *findings = &document->findings;
    findings->count = findings->errors = findings->warnings = 0;
    free(load_bare_world(bare_files(document), BUILT_IN_SOURCES, TO_CHECK, NULL, findings));
    document->view.findings = findings;
    document->view.checked = true;
}
