#include "play/store.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "play/pruning.h"

enum { RETRY_TSTATES = 3 * TSTATES_PER_SECOND, MAX_KEPT_WORLD_BYTES = 48 * 1024 * 1024 };

/* What store_write() may change. It has a copy, so that another thread can go on reading. */
typedef struct {
    char name[STORED_NAME_SIZE];
    uint64_t revision; /* that was last read or written there; 0 if the file is yet to be made */
    bool world_kept;   /* and its source */
    Error trouble;     /* with the last writing, unless empty */
} FileState;

struct SaveFile {
    SaveFile *next;
    bool held, resting;
    FileState state, written;
    uint64_t spare_number; /* for another name, should this writing need one */
    Save *waiting, *writing;
    uint64_t world_id;
    Bytes world;
    char source[SOURCE_SIZE];
};

Store store_open(Storage storage, uint64_t seed)
{
    return (Store){storage, .chance = scramble(seed)};
}

static void drop_save(Save *save)
{
    if (save)
        save_free(save);
    free(save);
}

/* The latest that was put, unless it has been written. */
static const Save *unwritten(const SaveFile *file)
{
    return file->waiting ? file->waiting : file->writing;
}

static void drop_idle_files(Store *store)
{
    for (SaveFile **link = &store->files; *link;) {
        SaveFile *file = *link;
        if (file->held || unwritten(file)) {
            link = &file->next;
            continue;
        }
        *link = file->next;
        free(file->world.data);
        free(file);
    }
}

void store_close(Store *store)
{
    for (SaveFile *file = store->files; file; file = file->next) {
        drop_save(file->waiting);
        drop_save(file->writing);
        file->waiting = file->writing = NULL;
        file->held = false;
    }
    drop_idle_files(store);
}

uint64_t source_key(const char *source)
{
    uint64_t key = 0;
    for (; *source; source++)
        key = scramble(key + (uint8_t)*source);
    return key;
}

static SaveFile *file_named(const Store *store, const char *name)
{
    SaveFile *file = store->files;
    while (file && strcmp(file->state.name, name) != 0)
        file = file->next;
    return file;
}

static const Error *late_trouble(const Storage *storage, const char *name)
{
    return storage->trouble ? storage->trouble(storage->context, name) : NULL;
}

void store_list(Store *store, SaveList *list)
{
    save_list_read(list, &store->storage);
    for (size_t i = 0; i < list->count; i++)
        list->entries[i].unwritten = late_trouble(&store->storage, list->entries[i].name);
    for (const SaveFile *file = store->files; file; file = file->next) {
        if (!unwritten(file))
            continue;
        SaveEntry entry = {.label = unwritten(file)->label,
                           .unwritten = *file->state.trouble.text ||
                                        late_trouble(&store->storage, file->state.name)};
        memcpy(entry.name, file->state.name, sizeof entry.name);
        save_list_put(list, &entry);
    }
    if (list->count && list->entries[0].label.order > store->order)
        store->order = list->entries[0].label.order;
}

static const Save *unwritten_named(const Store *store, const char *name)
{
    const SaveFile *file = file_named(store, name);
    return file ? unwritten(file) : NULL;
}

bool store_read(const Store *store, const char *name, size_t most, Bytes *bytes, Error *error)
{
    const Save *save = unwritten_named(store, name);
    if (!save)
        return store->storage.read(store->storage.context, name, most, bytes, error);
    bytes->data = save_write(save, &bytes->size);
    return bytes->data || refuse(error, "out of memory");
}

bool store_read_save(const Store *store, const char *name, Save *save, Error *error)
{
    Bytes file;
    memset(save, 0, sizeof *save);
    if (!store_read(store, name, MAX_SAVE_BYTES, &file, error))
        return false;
    const bool read = save_read(save, file.data, file.size, error);
    free(file.data);
    return read || refuse_in(&store->storage, name, error);
}

bool store_read_place(const Store *store, const char *name, Snapshot *place, Error *error)
{
    if (unwritten_named(store, name)) {
        *place = unwritten_named(store, name)->place.snapshot;
        return true;
    }
    Bytes head;
    if (!store_read(store, name, SAVE_PLACE_BYTES, &head, error))
        return false;
    const bool found = save_read_place(place, head.data, head.size);
    free(head.data);
    Save save;
    if (found || !store_read_save(store, name, &save, error))
        return found;
    *place = save.place.snapshot;
    save_free(&save);
    return true;
}

World *store_read_world(const Store *store, uint64_t id, Error *error)
{
    for (const SaveFile *file = store->files; file; file = file->next)
        if (file->world_id == id)
            return world_unpack(file->world.data, file->world.size, error);
    World *edition = store->open_edition ? store->open_edition(id) : NULL;
    if (edition)
        return edition;
    char name[STORED_NAME_SIZE];
    name_kept_world(name, id);
    Bytes file;
    if (!store_read(store, name, MAX_KEPT_WORLD_BYTES, &file, error)) {
        refuse_at(error, "the world that it was saved in is missing");
        return NULL;
    }
    World *world = world_unpack(file.data, file.size, error);
    free(file.data);
    if (!world)
        refuse_in(&store->storage, name, error);
    return world;
}

bool store_set_deleted(Store *store, SaveEntry *entry, bool deleted, Error *error)
{
    const Storage *storage = &store->storage;
    if (unwritten_named(store, entry->name))
        return refuse(error, "This game has yet to be saved.");
    const uint64_t deleted_at = deleted ? storage->now(storage->context) : 0;
    char name[STORED_NAME_SIZE];
    name_deleted(name, entry, deleted_at);
    const int32_t lock = storage->lock(storage->context, error);
    if (lock < 0)
        return false;
    const bool renamed = storage->rename(storage->context, entry->name, name, error);
    storage->unlock(storage->context, lock);
    if (renamed) {
        memcpy(entry->name, name, sizeof name);
        entry->deleted_at = deleted_at;
    }
    return renamed;
}

static SaveFile *add_file(Store *store, const World *world, const char *source)
{
    SaveFile *file = calloc(1, sizeof *file);
    const size_t size = world_pack(world, NULL, 0);
    uint8_t *packed = file ? malloc(size) : NULL;
    if (!packed) {
        free(file);
        return NULL;
    }
    file->world_id = world->id;
    file->world = (Bytes){packed, world_pack(world, packed, size)};
    (void)snprintf(file->source, sizeof file->source, "%s", source);
    file->next = store->files;
    return store->files = file;
}

SaveFile *store_hold(Store *store, const World *world, const char *source, const char *name,
                     uint64_t revision)
{
    SaveFile *file = name ? file_named(store, name) : NULL;
    if (!file && (file = add_file(store, world, source))) {
        file->state.revision = revision;
        if (name)
            (void)snprintf(file->state.name, STORED_NAME_SIZE, "%s", name);
        else
            name_save(file->state.name, world_about(world)->title, next_random(&store->chance));
    }
    if (file)
        file->held = true;
    return file;
}

void store_release(Store *store, SaveFile *file)
{
    if (!file)
        return;
    file->held = false;
    drop_idle_files(store);
}

const char *save_file_name(const SaveFile *file)
{
    return file->state.name;
}

void store_put(Store *store, SaveFile *file, Save *save)
{
    SaveLabel *label = &save->label;
    label->source = source_key(file->source);
    label->saved_at = store->storage.now(store->storage.context);
    label->order = store->order =
        label->saved_at > store->order ? label->saved_at : store->order + 1;
    label->revision = next_random(&store->chance) | 1;
    drop_save(file->waiting);
    file->waiting = save;
}

/* The oldest first, so that a kill leaves the game that was played last as the latest. */
bool store_begin_writing(Store *store)
{
    assert(!store->busy);
    SaveFile *due = NULL;
    for (SaveFile *file = store->files; file; file = file->next)
        if (file->waiting && !file->resting &&
            (!due || file->waiting->label.order < due->waiting->label.order))
            due = file;
    if (!due)
        return false;
    due->written = due->state;
    due->spare_number = next_random(&store->chance);
    due->writing = due->waiting;
    due->waiting = NULL;
    store->busy = due;
    return true;
}

/* Writes the bytes, unless they are there already. */
static bool keep_bytes(const Storage *storage, const char *name, const uint8_t *bytes, size_t size,
                       Error *error)
{
    Bytes kept = {0};
    Error missing;
    const bool there = storage->read(storage->context, name, size + 1, &kept, &missing) &&
                       kept.size == size && memcmp(kept.data, bytes, size) == 0;
    free(kept.data);
    return there || storage->write(storage->context, name, bytes, size, error);
}

static bool keep_world_and_source(const Storage *storage, const SaveFile *file, Error *error)
{
    char world[STORED_NAME_SIZE];
    char source[STORED_NAME_SIZE];
    name_kept_world(world, file->world_id);
    name_source(source, source_key(file->source));
    return keep_bytes(storage, world, file->world.data, file->world.size, error) &&
           (!*file->source || keep_bytes(storage, source, (const uint8_t *)file->source,
                                         strlen(file->source), error));
}

/* A new file's name may be taken too: a writing can fail after the file has appeared. */
static bool is_as_last_seen(const Storage *storage, const FileState *state)
{
    Bytes head;
    Error missing;
    if (!storage->read(storage->context, state->name, SAVE_LABEL_BYTES, &head, &missing))
        return !state->revision;
    SaveLabel label;
    const bool same =
        save_read_label(&label, head.data, head.size) && label.revision == state->revision;
    free(head.data);
    return same;
}

/* The save is written even if its world cannot be, which it needs only after an edit. */
static void write_under_lock(const Storage *storage, SaveFile *file, const Bytes *bytes)
{
    const SaveLabel *label = &file->writing->label;
    FileState *state = &file->written;
    if (!is_as_last_seen(storage, state)) {
        name_save(state->name, label->title, file->spare_number);
        state->revision = 0;
    }
    if (!state->revision)
        prune(storage, label->source);
    if (!state->revision || !state->world_kept)
        state->world_kept = keep_world_and_source(storage, file, &state->trouble);
    if (storage->write(storage->context, state->name, bytes->data, bytes->size, &state->trouble))
        state->revision = label->revision;
}

void store_write(Store *store)
{
    const Storage *storage = &store->storage;
    SaveFile *file = store->busy;
    Error *trouble = &file->written.trouble;
    trouble->text[0] = '\0';
    Bytes bytes = {0};
    bytes.data = save_write(file->writing, &bytes.size);
    if (!bytes.data)
        refuse(trouble, "out of memory");
    const int32_t lock = bytes.data ? storage->lock(storage->context, trouble) : -1;
    if (lock >= 0) {
        write_under_lock(storage, file, &bytes);
        storage->unlock(storage->context, lock);
    }
    free(bytes.data);
}

void store_end_writing(Store *store)
{
    SaveFile *file = store->busy;
    file->state = file->written;
    file->resting = *file->state.trouble.text;
    if (file->resting && !file->waiting)
        file->waiting = file->writing;
    else
        drop_save(file->writing);
    file->writing = NULL;
    store->busy = NULL;
    drop_idle_files(store);
}

static void wake_files(Store *store)
{
    store->since_retry = 0;
    for (SaveFile *file = store->files; file; file = file->next)
        file->resting = false;
}

void store_run(Store *store, uint64_t tstates)
{
    store->since_retry += tstates;
    if (store->since_retry >= RETRY_TSTATES)
        wake_files(store);
}

void store_flush(Store *store, bool again)
{
    if (again)
        wake_files(store);
    while (store_begin_writing(store)) {
        store_write(store);
        store_end_writing(store);
    }
}

bool store_is_written(const Store *store)
{
    const SaveFile *file = store->files;
    while (file && !unwritten(file))
        file = file->next;
    const Storage *storage = &store->storage;
    return !file && (!storage->is_written || storage->is_written(storage->context));
}

const Error *store_trouble(const Store *store)
{
    for (const SaveFile *file = store->files; file; file = file->next)
        if (*file->state.trouble.text)
            return &file->state.trouble;
    return late_trouble(&store->storage, NULL);
}
