/* Keeps a document's files and its folder alike. */
#include "editor/document_parts.h"
#include "folder/folder_edit.h"

static bool note_as_written(Document *document, Error *error)
{
    const FileSet *files = &document->source.files;
    FileSet *on_disk = &document->on_disk;
    bool going = true;
    for (size_t i = on_disk->count; going && i--;)
        going = file_called(files, on_disk->list[i].name) ||
                file_set_put(on_disk, on_disk->list[i].name, NULL, 0, error);
    for (size_t i = 0; going && i < files->count; i++) {
        const WorldFile *file = &files->list[i];
        going = is_same_file(file, file_called(on_disk, file->name)) ||
                file_set_put(on_disk, file->name, file->data, file->size, error);
    }
    return going;
}

bool is_disk_as_known(const Document *document, Error *error)
{
    if (folder_fingerprint(document->source.path) == document->fingerprint)
        return true;
    return refuse(error, "%s",
                  *document->unread.text
                      ? document->unread.text
                      : "The files have just been changed by another program. Try again.");
}

/* The lock keeps another editor from writing between the look and the edit. */
void write_files(Document *document)
{
    const char *folder = document->source.path;
    Error error;
    const int32_t lock = disk_lock(folder, &error);
    const bool written =
        lock >= 0 && is_disk_as_known(document, &error) &&
        write_folder_edit(folder, &document->on_disk, &document->source.files, &error) &&
        note_as_written(document, &error);
    if (lock >= 0)
        disk_unlock(lock);
    document->unwritten = written ? (Error){""} : error;
}

static bool take_in_one(Document *document, const FileSet *found, const char *name,
                        FileChanges *changes, Error *error)
{
    const WorldFile *file = file_called(found, name);
    return is_same_file(file, file_called(&document->on_disk, name)) ||
           change_file(&document->source.files, changes, name, file ? file->data : NULL,
                       file ? file->size : 0, error);
}

bool take_in_disk(Document *document, FileChanges *changes, Error *error)
{
    const char *folder = document->source.path;
    const uint64_t fingerprint = folder_fingerprint(folder);
    document->unread.text[0] = '\0';
    if (fingerprint == document->fingerprint)
        return true;
    FileSet found = {0};
    bool taken = is_folder(folder) ? file_set_read_folder(&found, folder, error)
                                   : refuse(error, "%s has been moved or deleted", folder);
    for (size_t i = 0; taken && i < found.count; i++)
        taken = take_in_one(document, &found, found.list[i].name, changes, error);
    for (size_t i = 0; taken && i < document->on_disk.count; i++)
        if (!file_called(&found, document->on_disk.list[i].name))
            taken = take_in_one(document, &found, document->on_disk.list[i].name, changes, error);
    file_set_free(taken ? &document->on_disk : &found);
    if (taken) {
        document->on_disk = found;
        document->fingerprint = fingerprint;
    } else {
        document->unread = *error;
    }
    return taken;
}

const Error *why_unsaved(const Document *document)
{
    if (*document->unread.text)
        return &document->unread;
    return *document->unwritten.text ? &document->unwritten : disk_trouble(NULL);
}

bool document_is_at_risk(const Document *document)
{
    return why_unsaved(document) && document->zipped_revision != document->view.revision;
}
