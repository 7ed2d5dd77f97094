/* A world's files in memory, wherever they came from: a folder, a zip or the program itself. */
#pragma once

#include "files/files.h"

enum { WORLD_LIMIT = 64 * MIB, MAX_WORLD_FILES = 2000, MAX_FOLDER_DEPTH = 8 };
enum { SKIN_LIMIT = 32 * MIB, MAX_SKIN_FILES = 1000 };

/* A file that is of no use to a world is listed without its bytes, for `check` to remark on. */
typedef struct {
    const char *name;    /* its path within the world; from "../" for one beside it in a zip */
    const uint8_t *data; /* NULL for what is not a file, such as a link that leads nowhere */
    size_t size;
} WorldFile;

/* Start with zeros. */
typedef struct FileSet {
    size_t count;
    WorldFile *list;
    const struct FileSet *game; /* for a mod: those of the game that it changes; not its to free */
} FileSet;

/* The file that every world has. */
extern const char WORLD_YAML[];

/* The folder of a world's own skin, with its slash, and the file that a skin may have. */
extern const char SKIN_FOLDER[], SKIN_YAML[];

bool is_in_skin_folder(const char *name);
bool is_skin_yaml(const char *name);
bool is_yaml(const char *name);
bool is_png(const char *name);

/* Whether it is a YAML or PNG file of the world, with its bytes. */
bool is_read(const WorldFile *file);

/* Whether it is the file with which a world's own skin passes its limits. It is not read. */
bool is_past_limit(const WorldFile *file);
bool refuse_large_skin(Error *error);

/* Of any other file that is not read: why not, and the remedy. */
const char *why_not_read(const WorldFile *file);

/* Takes a copy of the name and of the bytes. */
bool file_set_add(FileSet *files, const char *name, const void *data, size_t size, Error *error);
void file_set_free(FileSet *files);

/* Adds a file where the order of names has it, or replaces it. NULL bytes remove it. */
bool file_set_put(FileSet *files, const char *name, const void *data, size_t size, Error *error);

/* Frees the files in its skin's folder. */
void file_set_drop_skin(FileSet *files);

/* One that is read, in any letter case. NULL if there is none. */
const WorldFile *file_set_find(const FileSet *files, const char *name);

/* By its very name, and read or not. NULL if there is none. */
const WorldFile *file_called(const FileSet *files, const char *name);

/* Whether both have the same bytes, or neither has any. Either may be NULL. */
bool is_same_file(const WorldFile *a, const WorldFile *b);

/* A skin's one YAML file in a folder of the set, which is empty or ends in a slash; or NULL. */
const WorldFile *find_skin_yaml(const FileSet *files, const char *folder);

/* The files under a folder, but for notes, and names that begin with a dot or an underscore. */
bool file_set_read_folder(FileSet *files, const char *folder, Error *error);

/* The same from a zip, at whatever depth it has its world.yaml. Empty if it has none. */
bool file_set_read_zip(FileSet *files, const uint8_t *data, size_t size, Error *error);

/* Both of those for a skin by itself; of a world, they take nothing. See skin_files.h. */
bool file_set_read_skin_folder(FileSet *files, const char *folder, Error *error);
bool file_set_read_skin_zip(FileSet *files, const uint8_t *data, size_t size, Error *error);

/* From a world.yaml or a skin.yaml to the folder that it stands for. */
void step_up_to_folder(char path[PATH_SIZE]);

/* Makes the folder, and refuses one that has anything in it. A failure leaves nothing. */
bool file_set_write(const FileSet *files, const char *folder, Error *error);

/* Changes whenever a file that file_set_read_folder() would read, or a lone file, does. Cheap. */
uint64_t folder_fingerprint(const char *path);
