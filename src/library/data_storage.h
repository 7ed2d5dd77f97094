/* The data folder as a Storage. A name is a path within it. */
#pragma once

#include "files/files.h"
#include "play/storage.h"

/* It points into itself, so it must stay where it is. */
typedef struct {
    char folder[PATH_SIZE]; /* with its last slash; empty if there is no data folder */
    Error trouble;          /* why not */
    Storage storage;
} DataStorage;

void data_storage_open(DataStorage *data);

/* Removes the drafts that killed programs left among the saves, worlds and games. */
void data_storage_sweep(const DataStorage *data);
