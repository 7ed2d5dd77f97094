/* The inside of a Document, for the files that make it up. */
#pragma once

#include "editor/document.h"
#include "editor/file_changes.h"
#include "folder/reader.h"
#include "library/source.h"

enum { STEP_LABEL_SIZE = 2 * NAME_SIZE };

typedef struct {
    char label[STEP_LABEL_SIZE];
    FileChanges changes;
} UndoStep;

/* The files as they were at one time, loaded. */
typedef struct {
    World *world;
    Reader reader; /* for its tree and its origins */
    Findings findings;
} LoadedFiles;

struct Document {
    Source source; /* its `files` are the text that is edited, and its `world` is not used */
    FileSet on_disk;
    uint64_t fingerprint, next_look;
    Error unwritten;

    FileChanges waiting;
    Error refusal; /* why those cannot be committed */

    UndoStep *steps;
    size_t step_count, steps_done;

    LoadedFiles *loaded;
    DocumentView view;
};

/* NULL without memory. */
LoadedFiles *load_document(Document *document);
void free_loaded(LoadedFiles *loaded);

/* Writes the files that differ from `on_disk`, and notes any failure in `unwritten`. */
void write_files(Document *document);

/* Changes the files as another program has changed those on the disk. */
bool take_in_disk(Document *document, FileChanges *changes, Error *error);
