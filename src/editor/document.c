/* A document's steps: committing them, undoing them, and taking in those of other programs. */
#include <stdio.h>
#include <stdlib.h>

#include "editor/document_parts.h"
#include "folder/folder_edit.h"
#include "folder/skin_load.h"
#include "folder/splice.h"
#include "library/mods.h"

enum { LOOKS_PER_SECOND = 4, CHECK_DELAY = TSTATES_PER_SECOND / 10 };

static bool load_again(Document *document, Error *error)
{
    LoadedFiles *loaded = load_document(document);
    if (loaded)
        show_loaded(document, loaded);
    return loaded || refuse(error, "out of memory");
}

static void drop_steps_from(Document *document, size_t first)
{
    while (document->step_count > first)
        file_changes_free(&document->steps[--document->step_count].changes);
}

static bool add_step(Document *document, const char *label, bool joined, FileChanges *changes,
                     Error *error)
{
    drop_steps_from(document, document->steps_done);
    if (!joined || !document->step_count) {
        UndoStep *steps = realloc(document->steps, (document->step_count + 1) * sizeof *steps);
        if (!steps)
            return refuse(error, "out of memory");
        document->steps = steps;
        steps[document->step_count] = (UndoStep){0};
        (void)snprintf(steps[document->step_count].label, STEP_LABEL_SIZE, "%s", label);
        document->steps_done = ++document->step_count;
    }
    return join_changes(&document->steps[document->step_count - 1].changes, changes, error);
}

/* Another program's change is a step like any other. Returns whether there was one. */
static bool follow_disk(Document *document, Error *trouble)
{
    FileChanges changes = {0};
    take_in_disk(document, &changes, trouble);
    const bool changed = changes.count;
    if (changed && add_step(document, "Changes from another program", false, &changes, trouble)) {
        forget_mods_game(document);
        open_modded_game(&document->source, trouble);
        load_again(document, trouble);
    }
    file_changes_free(&changes);
    return changed;
}

static void free_document(Document *document)
{
    free_loaded(document->loaded);
    forget_mods_game(document);
    skin_free(document->skin);
    drop_steps_from(document, 0);
    free(document->steps);
    free(document->bare.list);
    file_changes_free(&document->waiting);
    file_set_free(&document->on_disk);
    source_close(&document->source);
    free(document);
}

/* Writes what is left to write, once any other program's changes are in. */
static bool catch_up(Document *document, Error *trouble)
{
    const bool changed = follow_disk(document, trouble);
    if (*document->unwritten.text)
        write_files(document);
    return changed;
}

Document *document_open(const char *folder, Error *error)
{
    if (!is_folder(folder)) {
        refuse(error, "%s: it is not a folder", folder);
        return NULL;
    }
    Document *document = calloc(1, sizeof *document);
    if (!document) {
        refuse(error, "out of memory");
        return NULL;
    }
    FileChanges first = {0};
    const bool opened = format_path(document->source.path, error, "%s", folder) &&
                        take_in_disk(document, &first, error) &&
                        (file_set_find(&document->source.files, WORLD_YAML) ||
                         refuse(error, "%s: it has no %s", folder, WORLD_YAML)) &&
                        open_modded_game(&document->source, error) && load_again(document, error);
    file_changes_free(&first);
    if (!opened) {
        free_document(document);
        return NULL;
    }
    if (has_unfinished_edit(folder)) {
        write_files(document);
        follow_disk(document, error);
    }
    return document;
}

bool document_close(Document *document, Error *error)
{
    catch_up(document, error);
    const bool saved = rescue_document(document, error);
    free_document(document);
    return saved;
}

const DocumentView *document_view(const Document *document)
{
    return &document->view;
}

const Node *document_node(const Document *document, YamlPath path)
{
    const Node *node = document->view.top;
    for (; node && *path; path++)
        node = inner_node(node, *path);
    return node;
}

const char *document_text(const Document *document, YamlPath path)
{
    const Node *node = document_node(document, path);
    return node ? node->text : "";
}

static bool refuse_unloaded(const LoadedFiles *loaded, Error *error)
{
    for (size_t i = 0; loaded && i < loaded->findings.count; i++)
        if (loaded->findings.list[i].severity == AN_ERROR)
            return refuse(error, "%s", loaded->findings.list[i].text);
    return refuse(error, "out of memory");
}

static void drop_waiting(Document *document)
{
    Error no_worse;
    replay_changes(&document->source.files, &document->waiting, true, &no_worse);
    file_changes_free(&document->waiting);
    document->refusal.text[0] = '\0';
}

bool document_commit(Document *document, const char *label, bool joined, Error *error)
{
    *error = document->refusal;
    if (!*error->text && !document->waiting.count)
        return true;
    if (!*error->text)
        is_disk_as_known(document, error);
    LoadedFiles *loaded = *error->text ? NULL : load_document(document);
    const bool sound = !*error->text &&
                       ((loaded && loaded->world) || refuse_unloaded(loaded, error)) &&
                       add_step(document, label, joined, &document->waiting, error);
    if (!sound) {
        free_loaded(loaded);
        drop_waiting(document);
        return false;
    }
    show_loaded(document, loaded);
    write_files(document);
    follow_disk(document, error);
    return true;
}

const char *document_next_undo(const Document *document)
{
    return document->steps_done ? document->steps[document->steps_done - 1].label : NULL;
}

const char *document_next_redo(const Document *document)
{
    return document->steps_done < document->step_count ? document->steps[document->steps_done].label
                                                       : NULL;
}

static bool take_step(Document *document, bool back, Error *error)
{
    if (follow_disk(document, error))
        return refuse(error, "The files have just been changed by another program.");
    if (!is_disk_as_known(document, error))
        return false;
    if (!(back ? document_next_undo(document) : document_next_redo(document)))
        return refuse(error, "There is no step to take.");
    const UndoStep *step = &document->steps[back ? --document->steps_done : document->steps_done++];
    if (!replay_changes(&document->source.files, &step->changes, back, error))
        return false;
    write_files(document);
    follow_disk(document, error);
    return load_again(document, error);
}

bool document_undo(Document *document, Error *error)
{
    return take_step(document, true, error);
}

bool document_redo(Document *document, Error *error)
{
    return take_step(document, false, error);
}

bool document_follow(Document *document, uint64_t now, Error *trouble)
{
    trouble->text[0] = '\0';
    if (document->check_revision != document->view.revision) {
        document->check_revision = document->view.revision;
        document->check_at = now + CHECK_DELAY;
    }
    if (document->view.world && !document->view.checked && now >= document->check_at) {
        check_document(document);
        return true;
    }
    if (now < document->next_look)
        return false;
    document->next_look = now + TSTATES_PER_SECOND / LOOKS_PER_SECOND;
    const bool changed = catch_up(document, trouble);
    if (document_is_at_risk(document))
        refuse(trouble, "Not saved: %s. Zip keeps a copy.", why_unsaved(document)->text);
    return changed;
}
