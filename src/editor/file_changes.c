#include "editor/file_changes.h"

#include <stdlib.h>
#include <string.h>

static Bytes copy_of(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = calloc(size + 1, 1);
    if (copy && bytes)
        memcpy(copy, bytes, size);
    return (Bytes){copy, size};
}

static bool make_change(FileSet *files, const FileChange *change, bool back, Error *error)
{
    const Bytes *going = &change->sides[back];
    const Bytes *coming = &change->sides[!back];
    const WorldFile *file = file_called(files, change->name);
    const WorldFile old = file ? *file : (WorldFile){.data = (const uint8_t *)""};
    const size_t rest = old.size - change->at - going->size;
    const size_t size = change->at + coming->size + rest;
    uint8_t *bytes = malloc(size + 1);
    if (!bytes)
        return refuse(error, "out of memory");
    memcpy(bytes, old.data, change->at);
    memcpy(bytes + change->at, coming->data, coming->size);
    memcpy(bytes + size - rest, old.data + old.size - rest, rest);
    const bool made =
        file_set_put(files, change->name, change->exists[!back] ? bytes : NULL, size, error);
    free(bytes);
    return made;
}

static void free_change(const FileChange *change)
{
    free(change->name);
    free(change->sides[0].data);
    free(change->sides[1].data);
}

bool change_file(FileSet *files, FileChanges *changes, const char *name, const uint8_t *bytes,
                 size_t size, Error *error)
{
    const WorldFile *file = file_called(files, name);
    const WorldFile old = file ? *file : (WorldFile){0};
    const size_t shorter = old.size < size ? old.size : size;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && old.data[head] == bytes[head])
        head++;
    while (head + tail < shorter && old.data[old.size - 1 - tail] == bytes[size - 1 - tail])
        tail++;
    if (!file == !bytes && old.size == size && head == size)
        return true;
    const FileChange change = {strdup(name),
                               head,
                               {copy_of(old.size ? old.data + head : NULL, old.size - head - tail),
                                copy_of(size ? bytes + head : NULL, size - head - tail)},
                               {file, bytes}};
    FileChange *list = realloc(changes->list, (changes->count + 1) * sizeof *list);
    changes->list = list ? list : changes->list;
    const bool made = list && change.name && change.sides[0].data && change.sides[1].data
                          ? make_change(files, &change, false, error)
                          : refuse(error, "out of memory");
    if (made)
        changes->list[changes->count++] = change;
    else
        free_change(&change);
    return made;
}

bool replay_changes(FileSet *files, const FileChanges *changes, bool back, Error *error)
{
    for (size_t i = 0; i < changes->count; i++)
        if (!make_change(files, &changes->list[back ? changes->count - 1 - i : i], back, error))
            return false;
    return true;
}

bool join_changes(FileChanges *changes, FileChanges *later, Error *error)
{
    FileChange *list = realloc(changes->list, (changes->count + later->count + 1) * sizeof *list);
    if (!list)
        return refuse(error, "out of memory");
    for (size_t i = 0; i < later->count; i++)
        list[changes->count++] = later->list[i];
    changes->list = list;
    free(later->list);
    *later = (FileChanges){0};
    return true;
}

void file_changes_free(FileChanges *changes)
{
    for (size_t i = 0; i < changes->count; i++)
        free_change(&changes->list[i]);
    free(changes->list);
    *changes = (FileChanges){0};
}
