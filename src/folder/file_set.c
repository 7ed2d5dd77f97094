#include "folder/file_set.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "files/unpack.h"
#include "folder/file_intake.h"
#include "folder/folder_edit.h"

enum { MAX_UNREAD = 100 };

const char WORLD_YAML[] = "world.yaml";
const char SKIN_FOLDER[] = "skin/", SKIN_YAML[] = "skin.yaml";
const char BESIDE[] = "../";

bool is_in_skin_folder(const char *name)
{
    return strncasecmp(name, SKIN_FOLDER, strlen(SKIN_FOLDER)) == 0;
}

bool is_skin_yaml(const char *name)
{
    return strcasecmp(name, SKIN_YAML) == 0 || strcasecmp(name, "skin.yml") == 0;
}

void step_up_to_folder(char path[PATH_SIZE])
{
    if (go_to_parent(path) && !*path)
        (void)snprintf(path, PATH_SIZE, ".");
}

bool is_yaml(const char *name)
{
    return strcasecmp(path_ending(name), ".yaml") == 0 ||
           strcasecmp(path_ending(name), ".yml") == 0;
}

bool is_png(const char *name)
{
    return strcasecmp(path_ending(name), ".png") == 0;
}

bool is_set_aside(const char *name)
{
    return *name == '.' || *name == '_' || strstr(name, "/.") || strstr(name, "/_");
}

static bool is_beside(const char *name)
{
    return strncmp(name, BESIDE, strlen(BESIDE)) == 0;
}

/* Notes, recordings, and what editors and desktops leave about. */
static bool is_for_people(const char *path)
{
    static const char *const ENDINGS[] = {".md", ".txt", ".replay", ".bak", ".log", ".db", ".ini"};
    const char *name = path_name(path);
    const char *ending = path_ending(name);
    if ((*name && name[strlen(name) - 1] == '~') || (!*ending && isalnum((uint8_t)*name)))
        return true;
    char stem[PATH_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)(ending - name), name);
    for (size_t i = 0; i < COUNT(ENDINGS); i++)
        if (strcasecmp(ending, ENDINGS[i]) == 0)
            return strcasecmp(ending, ".txt") != 0 || !is_yaml(stem); /* as Notepad saves one */
    return false;
}

bool is_read(const WorldFile *file)
{
    return file->data && (is_yaml(file->name) || is_png(file->name)) && !is_beside(file->name);
}

bool is_past_limit(const WorldFile *file)
{
    return !file->data && file->size;
}

const char *why_not_read(const WorldFile *file)
{
    if (is_beside(file->name))
        return "it is outside the world's folder; move it in beside world.yaml";
    if (!file->data)
        return "it is a link that leads nowhere, a link in a zip, or not a plain file; put the "
               "file itself here";
    return "a world is made of .yaml and .png files, as a skin is; save it as one, or begin its "
           "name with _";
}

static size_t count_read(const FileSet *files)
{
    size_t count = 0;
    for (size_t i = 0; i < files->count; i++)
        count += is_read(&files->list[i]);
    return count;
}

/* A file's name and bytes share one allocation, which begins with the name. */
static bool append(FileSet *files, WorldFile file, Error *error)
{
    if (!files->list)
        files->list = calloc(MAX_WORLD_FILES + MAX_UNREAD, sizeof(WorldFile));
    const size_t name_size = strlen(file.name) + 1;
    uint8_t *copy = files->list ? malloc(name_size + file.size) : NULL;
    if (!copy)
        return refuse(error, "out of memory");
    file.name = memcpy(copy, file.name, name_size);
    if (file.data)
        file.data = memcpy(copy + name_size, file.data, file.size);
    files->list[files->count++] = file;
    return true;
}

bool file_set_add(FileSet *files, const char *name, const void *data, size_t size, Error *error)
{
    if (files->count >= MAX_WORLD_FILES &&
        (count_read(files) == MAX_WORLD_FILES || files->count == MAX_WORLD_FILES + MAX_UNREAD))
        return refuse(error, "it has more than the limit of %d files", MAX_WORLD_FILES);
    return append(files, (WorldFile){name, size ? data : "", size}, error);
}

bool add_unread(FileIntake *intake, const char *name, bool is_file, Error *error)
{
    return (is_file && is_for_people(name)) || ++intake->unread >= MAX_UNREAD ||
           append(intake->files, (WorldFile){name, is_file ? (const uint8_t *)"" : NULL, 0}, error);
}

bool refuse_large_skin(Error *error)
{
    return refuse(error,
                  "the skin is not used, since it is larger than the limit of %d MiB or %d files",
                  SKIN_LIMIT / MIB, MAX_SKIN_FILES);
}

bool admit_file(FileIntake *intake, const char *name, uint64_t size, bool *wanted, Error *error)
{
    if (!intake->is_skin && !is_in_skin_folder(name)) {
        *wanted = (intake->bytes += size) <= WORLD_LIMIT;
        return *wanted || refuse(error, "with this, the world is larger than the limit of %d MiB",
                                 WORLD_LIMIT / MIB);
    }
    *wanted = (intake->skin_bytes += size) <= SKIN_LIMIT && ++intake->skin_files <= MAX_SKIN_FILES;
    if (*wanted || intake->skin_is_past_limit)
        return true;
    intake->skin_is_past_limit = true;
    return append(intake->files, (WorldFile){name, NULL, 1}, error) &&
           (!intake->is_skin || refuse_large_skin(error));
}

void file_set_free(FileSet *files)
{
    for (size_t i = 0; i < files->count; i++)
        free((void *)files->list[i].name);
    free(files->list);
    *files = (FileSet){0};
}

void file_set_drop_skin(FileSet *files)
{
    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        if (is_in_skin_folder(files->list[i].name))
            free((void *)files->list[i].name);
        else
            files->list[kept++] = files->list[i];
    }
    files->count = kept;
}

const WorldFile *file_set_find(const FileSet *files, const char *name)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcasecmp(files->list[i].name, name) == 0 && is_read(&files->list[i]))
            return &files->list[i];
    return NULL;
}

const WorldFile *file_called(const FileSet *files, const char *name)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->list[i].name, name) == 0)
            return &files->list[i];
    return NULL;
}

bool is_same_file(const WorldFile *a, const WorldFile *b)
{
    if (!a || !b || !a->data || !b->data)
        return (!a || !a->data) && (!b || !b->data);
    return a->size == b->size && memcmp(a->data, b->data, a->size) == 0;
}

const WorldFile *find_skin_yaml(const FileSet *files, const char *folder)
{
    const size_t length = strlen(folder);
    for (size_t i = 0; i < files->count; i++) {
        const WorldFile *file = &files->list[i];
        if (strncasecmp(file->name, folder, length) == 0 && is_skin_yaml(file->name + length) &&
            is_read(file))
            return file;
    }
    return NULL;
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const WorldFile *)a)->name, ((const WorldFile *)b)->name);
}

void sort_files(FileSet *files)
{
    if (files->count)
        qsort(files->list, files->count, sizeof(WorldFile), by_name);
}

typedef struct FolderWalk {
    bool (*visit)(struct FolderWalk *walk, const char *path, DiskEntry found, Error *error);
    size_t prefix; /* the length of the folder's own path, with its slash */
    size_t entries;
    uint64_t fingerprint;
    FileIntake intake; /* without files, if they are only looked at */
} FolderWalk;

/* One folder of a walk. */
typedef struct {
    FolderWalk *walk;
    const char *folder;
    uint32_t depth;
    bool going;
    Error *error;
} FolderVisit;

static bool walk_folder(FolderWalk *walk, const char *folder, uint32_t depth, Error *error);

static bool walk_entry(FolderWalk *walk, const char *folder, const char *name, uint32_t depth,
                       Error *error)
{
    char path[PATH_SIZE];
    if (++walk->entries > MAX_PACKED_FILES)
        return refuse(error, "%s: more than the limit of %d files", folder, MAX_PACKED_FILES);
    if (!format_path(path, error, "%s/%s", folder, name))
        return false;
    if (is_set_aside(name))
        return true;
    const DiskEntry found = disk_look(path);
    if (found.kind == DISK_FOLDER)
        return walk_folder(walk, path, depth + 1, error);
    const bool is_file = found.kind == DISK_FILE;
    if (is_file && (is_yaml(name) || is_png(name)))
        return walk->visit(walk, path, found, error);
    return !walk->intake.files || add_unread(&walk->intake, path + walk->prefix, is_file, error);
}

static bool visit_name(void *context, const char *name)
{
    FolderVisit *visit = context;
    visit->going = walk_entry(visit->walk, visit->folder, name, visit->depth, visit->error);
    return visit->going;
}

static bool walk_folder(FolderWalk *walk, const char *folder, uint32_t depth, Error *error)
{
    if (depth > MAX_FOLDER_DEPTH)
        return refuse(error, "%s: deeper than the limit of %d folders", folder, MAX_FOLDER_DEPTH);
    FolderVisit visit = {walk, folder, depth, true, error};
    return disk_list(folder, visit_name, &visit, error) && visit.going;
}

static bool take_file(FolderWalk *walk, const char *path, DiskEntry found, Error *error)
{
    bool wanted = false;
    if (!admit_file(&walk->intake, path + walk->prefix, found.size, &wanted, error))
        return refuse_at(error, path);
    if (!wanted)
        return true;
    Bytes bytes;
    const bool taken =
        read_file(path, WORLD_LIMIT, &bytes, error) &&
        (file_set_add(walk->intake.files, path + walk->prefix, bytes.data, bytes.size, error) ||
         refuse_at(error, path));
    free(bytes.data);
    return taken;
}

static bool seek_world_yaml(void *found, const char *name)
{
    *(bool *)found = strcasecmp(name, WORLD_YAML) == 0;
    return !*(bool *)found;
}

static bool has_world_yaml(const char *folder)
{
    bool found = false;
    Error ignored;
    return disk_list(folder, seek_world_yaml, &found, &ignored) && found;
}

bool file_set_read_folder(FileSet *files, const char *folder, Error *error)
{
    if (!has_world_yaml(folder))
        return refuse(error, "%s: this folder has no %s; `flipscreen new` starts a world", folder,
                      WORLD_YAML);
    FolderWalk walk = {.visit = take_file, .prefix = strlen(folder) + 1, .intake.files = files};
    const bool done =
        walk_folder(&walk, folder, 0, error) && lay_on_unfinished_edit(files, folder, error);
    sort_files(files);
    return done && (file_set_find(files, WORLD_YAML) ||
                    refuse(error, "%s/%s: %s", folder, WORLD_YAML,
                           why_not_read(&(WorldFile){.name = WORLD_YAML})));
}

bool file_set_read_skin_folder(FileSet *files, const char *folder, Error *error)
{
    FolderWalk walk = {take_file, strlen(folder) + 1, .intake = {files, .is_skin = true}};
    const bool done = has_world_yaml(folder) || walk_folder(&walk, folder, 0, error);
    sort_files(files);
    return done;
}

static bool add_to_fingerprint(FolderWalk *walk, const char *path, DiskEntry found, Error *error)
{
    (void)error;
    uint64_t hash = scramble(found.changed) + found.size;
    for (; *path; path++)
        hash = scramble(hash + (uint8_t)*path);
    walk->fingerprint += hash;
    return true;
}

uint64_t folder_fingerprint(const char *path)
{
    FolderWalk walk = {.visit = add_to_fingerprint};
    Error ignored;
    const DiskEntry found = disk_look(path);
    if (found.kind == DISK_FILE)
        add_to_fingerprint(&walk, path, found, &ignored);
    else
        walk_folder(&walk, path, 0, &ignored);
    return walk.fingerprint + has_unfinished_edit(path);
}

bool file_set_put(FileSet *files, const char *name, const void *data, size_t size, Error *error)
{
    size_t old = 0;
    while (old < files->count && strcmp(files->list[old].name, name) != 0)
        old++;
    const bool replaces = old < files->count;
    if (data && !file_set_add(files, name, data, size, error))
        return false;
    if (replaces) {
        free((void *)files->list[old].name);
        files->list[old] = files->list[--files->count];
    }
    if (files->count)
        qsort(files->list, files->count, sizeof(WorldFile), by_name);
    return true;
}
