/* A world's files in memory, wherever they came from: a folder, a zip or the program itself. */
#pragma once

#include "files/files.h"

enum { WORLD_LIMIT = 64 * MIB, MAX_WORLD_FILES = 2000, MAX_FOLDER_DEPTH = 8 };

typedef struct {
    const char *name; /* its path within the world */
    const uint8_t *data;
    size_t size;
} WorldFile;

/* Start with zeros. */
typedef struct {
    size_t count;
    WorldFile *list;
} FileSet;

/* The file that every world has. */
extern const char WORLD_YAML[];

bool is_yaml(const char *name);
bool is_png(const char *name);

/* Takes a copy of the name and of the bytes. */
bool file_set_add(FileSet *files, const char *name, const void *data, size_t size, Error *error);
void file_set_free(FileSet *files);

/* In any letter case. NULL if there is none. */
const WorldFile *file_set_find(const FileSet *files, const char *name);

/* The YAML and PNG files under a folder, but for names that begin with a dot or an underscore. */
bool file_set_read_folder(FileSet *files, const char *folder, Error *error);

/* The same from a zip, at whatever depth it has its world.yaml. Empty if it has none. */
bool file_set_read_zip(FileSet *files, const uint8_t *data, size_t size, Error *error);

/* Makes the folder, and refuses one that has anything in it. */
bool file_set_write(const FileSet *files, const char *folder, Error *error);

/* Changes whenever a file that file_set_read_folder() would read, or a lone file, does. Cheap. */
uint64_t folder_fingerprint(const char *path);
