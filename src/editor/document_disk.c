/* Keeps a document's files and its folder alike. */
#include <string.h>

#include "editor/document_parts.h"

static bool is_same_file(const WorldFile *a, const WorldFile *b)
{
    if (!a || !b || !a->data || !b->data)
        return (!a || !a->data) && (!b || !b->data);
    return a->size == b->size && memcmp(a->data, b->data, a->size) == 0;
}

static bool write_one(Document *document, const char *name, Error *error)
{
    const WorldFile *file = file_called(&document->source.files, name);
    char path[PATH_SIZE];
    if (is_same_file(file, file_called(&document->on_disk, name)))
        return true;
    if (!join_path(path, document->source.path, name, error))
        return false;
    if (!file)
        disk_remove(path);
    return (!file || write_file_and_folders(path, file->data, file->size, error)) &&
           file_set_put(&document->on_disk, name, file ? file->data : NULL, file ? file->size : 0,
                        error);
}

void write_files(Document *document)
{
    const FileSet *files = &document->source.files;
    Error error;
    bool written = true;
    for (size_t i = 0; written && i < files->count; i++)
        written = write_one(document, files->list[i].name, &error);
    for (size_t i = document->on_disk.count; written && i--;)
        written = write_one(document, document->on_disk.list[i].name, &error);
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
    const uint64_t fingerprint = folder_fingerprint(document->source.path);
    if (fingerprint == document->fingerprint)
        return true;
    FileSet found = {0};
    bool taken = file_set_read_folder(&found, document->source.path, error);
    for (size_t i = 0; taken && i < found.count; i++)
        taken = take_in_one(document, &found, found.list[i].name, changes, error);
    for (size_t i = 0; taken && i < document->on_disk.count; i++)
        if (!file_called(&found, document->on_disk.list[i].name))
            taken = take_in_one(document, &found, document->on_disk.list[i].name, changes, error);
    file_set_free(taken ? &document->on_disk : &found);
    if (taken) {
        document->on_disk = found;
        document->fingerprint = fingerprint;
    }
    return taken;
}
