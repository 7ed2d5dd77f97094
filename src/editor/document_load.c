#include <stdlib.h>

#include "editor/document_parts.h"
#include "folder/load.h"
#include "library/mods.h"

World *document_read_world(const Document *document, Reader *reader)
{
    const FileSet *files = &document->source.files;
    FileSet own = {.list = calloc(files->count + 1, sizeof *own.list), .game = files->game};
    for (size_t i = 0; own.list && i < files->count; i++)
        if (!is_in_skin_folder(files->list[i].name))
            own.list[own.count++] = files->list[i];
    World *world = own.list ? read_world(reader, &own, BUILT_IN_SOURCES) : NULL;
    free(own.list);
    return world;
}

LoadedFiles *load_document(Document *document)
{
    LoadedFiles *loaded = calloc(1, sizeof *loaded);
    Findings *again = calloc(1, sizeof *again);
    if (loaded && again && reader_open(&loaded->reader, false, again)) {
        loaded->world =
            folder_load(&document->source.files, BUILT_IN_SOURCES, TO_CHECK, &loaded->findings);
        /* What keeps it from loading is then not lost among the rest. */
        if (!loaded->world) {
            loaded->findings.count = loaded->findings.errors = loaded->findings.warnings = 0;
            free(
                folder_load(&document->source.files, BUILT_IN_SOURCES, TO_PLAY, &loaded->findings));
        }
        free(document_read_world(document, &loaded->reader));
    }
    if (loaded)
        loaded->reader.findings = loaded->reader.tree.findings = &loaded->findings;
    free(again);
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
