/*
 * A zip that is written file by file, and appears whole or not at all:
 *
 *     ZipFile *zip = zip_open(path, error);
 *     done = zip && zip_add(zip, "rooms", "hall.yaml", data, size) && zip_finish(zip);
 *     zip_close(zip);
 */
#pragma once

#include "files/files.h"

typedef struct ZipFile ZipFile;

/* Later failures are told in the same `error`. */
ZipFile *zip_open(const char *path, Error *error);
bool zip_add(ZipFile *zip, const char *folder, const char *name, const void *data, size_t size);
bool zip_finish(ZipFile *zip);

/* Drops what was not finished. Takes NULL too. */
void zip_close(ZipFile *zip);
