/*
 * A world's folder while it is edited. The maker's text is the truth: an edit is a splice in it,
 * followed by a load, and undo is the reverse splice.
 *
 *     document_set(document, YAML_PATH("rooms", "hall", "colour"), "yellow");
 *     document_append(document, YAML_PATH("rooms", "hall", "things"), "crate 3 4 0");
 *     document_commit(document, "Furnish the hall", false, &error);
 *
 * Changes wait for document_commit(), so until then all that was read stays good. Each is made in
 * the text as the one before left it. A change goes to the file that has the value, or else to the
 * one with its nearest parent; what a base or a mod's game has is first given to the world's own.
 */
#pragma once

#include "folder/reader.h"
#include "game/world.h"
#include "library/page_parts.h"
#include "library/sharing.h"
#include "view/skin.h"

/* Keys from the top map down, ended by NULL. In a list, the key is an item's number from 0. */
typedef const char *const *YamlPath;
#define YAML_PATH(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Document Document;

/* Opens a folder that does not load too: then there is no world until a text editor mends it. */
Document *document_open(const char *folder, Error *error);

/* False if the folder lacks some of it. Then it is written as a zip, and `error` says where. */
bool document_close(Document *document, Error *error);

/* What was last loaded. All of it lasts until the revision changes. */
typedef struct {
    uint64_t revision;
    const World *world; /* NULL if the files do not load */
    const Node *top;    /* all the YAML as one map, with what is inherited */
    const FileSet *files;
    const Origins *origins;
    const Skin *skin;         /* or NULL */
    const Findings *findings; /* of `check`, once `checked` */
    bool checked;             /* it becomes so a moment after an edit */
} DocumentView;

const DocumentView *document_view(const Document *document);

/* Reads the files afresh with a Reader that has just been opened, for a tab's own use. */
World *document_read_world(Document *document, Reader *reader);

/* NULL if there is none. A short form, such as `crate: pushable`, is as it was written. */
const Node *document_node(const Document *document, YamlPath path);

/* Its text; empty if it is not there, or is no text. */
const char *document_text(const Document *document, YamlPath path);

/* A text, which is quoted if it needs that. One with line ends is written under a `|`. */
void document_set(Document *document, YamlPath path, const char *text);

/* YAML as it is to stand: a line such as `[8, 8]`, or unindented lines for a whole room. */
void document_set_yaml(Document *document, YamlPath path, const char *yaml);

/* Adds YAML to a list, at its end or before an item. A list is made if there is none. */
void document_append(Document *document, YamlPath list, const char *yaml);
void document_insert(Document *document, YamlPath item, const char *yaml);

/* A new entry with the value of another. */
void document_add_copy(Document *document, YamlPath path, const Node *entry);

/* An entry or an item. */
void document_remove(Document *document, YamlPath path);

/* An entry's key, and nothing that refers to it. */
void document_rename(Document *document, YamlPath path, const char *key);

/* Adds or replaces a whole file, such as a picture. */
void document_put_file(Document *document, const char *name, const uint8_t *bytes, size_t size);

/*
 * Makes the waiting changes one step for undo, or part of the last step if `joined`. If the world
 * would not load with them, they are dropped, and `error` says why.
 */
bool document_commit(Document *document, const char *label, bool joined, Error *error);

/* The label of the step that each would take, or NULL. */
const char *document_next_undo(const Document *document);
const char *document_next_redo(const Document *document);
bool document_undo(Document *document, Error *error);
bool document_redo(Document *document, Error *error);

/*
 * Call often, with a time in T-states. Takes in what another program has changed, and does what an
 * edit left for later. True if there is something new to show. `trouble` becomes empty, or says
 * what is not on the disk.
 */
bool document_follow(Document *document, uint64_t now, Error *trouble);

/* Whether it has what neither its folder nor a zip has. */
bool document_is_at_risk(const Document *document);

/*
 * Writes the world among the player's downloads. `words` say where, and what may be done with it,
 * or else why it failed. True only if it was written and is fit to publish.
 */
bool document_export(Document *document, SharedForm form, const PageParts *parts, Error *words);
