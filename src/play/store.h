/*
 * The player's games in a host's Storage. Saving only adds: a file is replaced only by the program
 * that last read or wrote it, so when two play one game, the second to save gets a file of its own.
 *
 * store_put() only takes a save into memory, where it stays, and can be listed and read, until it
 * has been written. A host writes with store_flush(), or else so:
 *
 *     if (store_begin_writing(store)) {
 *         store_write(store);         on any thread, while every other function may be used
 *         store_end_writing(store);
 *     }
 */
#pragma once

#include "play/save_list.h"

enum { SOURCE_SIZE = 4096 };

/* One game's file, as this program knows it. */
typedef struct SaveFile SaveFile;

typedef struct {
    Storage storage;
    uint64_t chance; /* for names and revisions */
    uint64_t order;  /* the highest seen */
    SaveFile *files;
    SaveFile *busy;
    uint64_t since_retry;
    World *(*open_edition)(uint64_t id); /* finds a world that needs no keeping; may be NULL */
} Store;

/* `seed` must differ from that of any other program. */
Store store_open(Storage storage, uint64_t seed);

/* Drops what has not been written. */
void store_close(Store *store);

/* A SaveLabel's `source`, from a text that says where a world comes from; 0 for none. */
uint64_t source_key(const char *source);

void store_list(Store *store, SaveList *list);

/* The bytes of a file, or at least its first `most`. */
bool store_read(const Store *store, const char *name, size_t most, Bytes *bytes, Error *error);

/* A save's place alone, and the whole of it, which is then for save_free(). */
bool store_read_place(const Store *store, const char *name, Snapshot *place, Error *error);
bool store_read_save(const Store *store, const char *name, Save *save, Error *error);

/* The world that saves with this id were made in, for free(). */
World *store_read_world(const Store *store, uint64_t id, Error *error);

/* Deletes the entry's file or brings it back, and updates the entry. */
bool store_set_deleted(Store *store, SaveEntry *entry, bool deleted, Error *error);

/*
 * A file to put saves of this world in: a new one, or with a `name` the one whose label was read
 * with this revision. NULL without memory. Let go of it with store_release().
 */
SaveFile *store_hold(Store *store, const World *world, const char *source, const char *name,
                     uint64_t revision);
void store_release(Store *store, SaveFile *file);
const char *save_file_name(const SaveFile *file);

/* Takes a Save from malloc(), and labels it as the latest. It replaces any that is waiting. */
void store_put(Store *store, SaveFile *file, Save *save);

/* False if nothing is due. What has failed is due again when store_run() has let time pass. */
bool store_begin_writing(Store *store);
void store_write(Store *store);
void store_end_writing(Store *store);
void store_run(Store *store, uint64_t tstates);

/* Writes what is due; with `again`, also what has failed. Nothing may be being written. */
void store_flush(Store *store, bool again);

/* Whether all that was put has been written. */
bool store_is_written(const Store *store);

/* Why something has not been, if it was tried; or else NULL. */
const Error *store_trouble(const Store *store);
