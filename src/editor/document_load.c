#include <stdlib.h>

#include "editor/document_parts.h"
#include "folder/load.h"
#include "library/mods.h"

LoadedFiles *load_document(Document *document)
{
    LoadedFiles *loaded = calloc(1, sizeof *loaded);
    Findings *again = calloc(1, sizeof *again);
    FileSet own = document->source.files;
    own.list = calloc(own.count + 1, sizeof *own.list);
    if (loaded && again && own.list && reader_open(&loaded->reader, false, again)) {
        own.count = 0;
        for (size_t i = 0; i < document->source.files.count; i++)
            if (!is_in_skin_folder(document->source.files.list[i].name))
                own.list[own.count++] = document->source.files.list[i];
        loaded->world =
            folder_load(&document->source.files, BUILT_IN_SOURCES, TO_CHECK, &loaded->findings);
        /* What keeps it from loading is then not lost among the rest. */
        if (!loaded->world) {
            loaded->findings.count = loaded->findings.errors = loaded->findings.warnings = 0;
            free(
                folder_load(&document->source.files, BUILT_IN_SOURCES, TO_PLAY, &loaded->findings));
        }
        free(read_world(&loaded->reader, &own, BUILT_IN_SOURCES));
    }
    if (loaded)
        loaded->reader.findings = loaded->reader.tree.findings = &loaded->findings;
    free(own.list);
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
