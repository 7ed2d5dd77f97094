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
    Reader reader;     /* for its tree and its origins */
    Findings findings; /* only those that keep it from loading */
} LoadedFiles;

/* A zip or a page, which the next may replace while it is as it was written. */
typedef struct {
    char path[PATH_SIZE];
    DiskEntry written;
} ExportedFile;

struct Document {
    Source source; /* its `files` are the text that is edited, and its `world` is not used */
    FileSet on_disk;
    uint64_t fingerprint, next_look;
    Error unread, unwritten;  /* why the folder is not, if it is not */
    ExportedFile exported[2]; /* by SharedForm */
    uint64_t zipped_revision;

    FileChanges waiting;
    Error refusal; /* why those cannot be committed */

    UndoStep *steps;
    size_t step_count, steps_done;

    FileSet bare; /* owns only its list */
    LoadedFiles *loaded;
    DocumentView view;
    uint64_t check_revision, check_at;

    Findings findings; /* of the last check */
    Skin *skin;
    uint64_t skin_key; /* of all in the world that it was fitted to */
    Reader *game;      /* the tree of a mod's game, once it is wanted */
};

/* NULL without memory. */
LoadedFiles *load_document(Document *document);
void free_loaded(LoadedFiles *loaded);

/* For free(), with its skin; or NULL. */
World *load_with_skin(const Document *document, Error *error);

/* Shows what was loaded, in its skin. */
void show_loaded(Document *document, LoadedFiles *loaded);

/* Renews the findings. */
void check_document(Document *document);

/* The files without the skin's, until the next call or the next change. */
const FileSet *bare_files(Document *document);

void forget_mods_game(Document *document);

typedef enum { SET_TEXT, SET_YAML, APPEND, INSERT, TAKE_AWAY, RENAME } SpliceType;

typedef struct {
    SpliceType type;
    YamlPath path;
    const char *value;
} WantedSplice;

/* On a text that ends with a zero. A short form on the way becomes a map first. */
bool splice_in_text(Bytes *text, WantedSplice splice, Error *error);

/* In the world's own file that has most of the path. A failure is noted in `refusal`. */
void splice_own_file(Document *document, WantedSplice splice);

/* How many keys of a path the world's own files have. */
size_t own_depth(Document *document, YamlPath path);

/* The place of the first key there that leads to such a node, or SIZE_MAX. */
size_t depth_of_first(Document *document, YamlPath path, bool (*is_such)(const Node *node));

/* The same as splice_own_file(), for what may come from a base or a mod's game. */
void splice_borrowed(Document *document, WantedSplice splice);

/* False if the folder has changed since it was taken in. */
bool is_disk_as_known(const Document *document, Error *error);

/* Writes the files that differ from `on_disk`, and notes any failure in `unwritten`. */
void write_files(Document *document);

/* Changes the files as another program has changed those on the disk. */
bool take_in_disk(Document *document, FileChanges *changes, Error *error);

/* NULL if the folder has all that the document has. */
const Error *why_unsaved(const Document *document);

/* If it has not, writes a zip wherever it can, and is false with both facts. */
bool rescue_document(Document *document, Error *error);
