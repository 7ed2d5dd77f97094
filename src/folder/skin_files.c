#include "folder/skin_files.h"

#include <stdlib.h>
#include <string.h>

#include "core/rules.h"
#include "files/unpack.h"
#include "folder/file_intake.h"

/*
 * After these bytes and the origin come the files. Each is its name with a zero after it, its size,
 * and its bytes. A number has its lowest byte first.
 */
static const char MAGIC[8] = {'F', 'L', 'I', 'P', 'S', 'K', 'N', 1};
enum { FILE_SIZE_BYTES = 4, ORIGIN_BYTES = SKIN_HEAD_SIZE - sizeof MAGIC };

/* The size of a file that is there only to say that the skin is past its limits. */
static const uint32_t TOO_MUCH = UINT32_MAX;

static bool is_packed_skin(const uint8_t *bytes, size_t size)
{
    return size >= SKIN_HEAD_SIZE && memcmp(bytes, MAGIC, sizeof MAGIC) == 0;
}

uint64_t packed_skin_origin(const uint8_t *bytes, size_t size)
{
    return is_packed_skin(bytes, size) ? load_low_first(bytes + sizeof MAGIC, ORIGIN_BYTES) : 0;
}

static size_t packed_size(const WorldFile *file)
{
    if (!is_read(file) && !is_past_limit(file))
        return 0;
    return strlen(file->name) + 1 + FILE_SIZE_BYTES + (file->data ? file->size : 0);
}

bool pack_skin_files(const FileSet *skin, uint64_t origin, Bytes *packed, Error *error)
{
    size_t size = 0;
    for (size_t i = 0; i < skin->count; i++)
        size += packed_size(&skin->list[i]);
    *packed = (Bytes){0};
    if (!size)
        return true;
    uint8_t *at = malloc(SKIN_HEAD_SIZE + size);
    if (!at)
        return refuse(error, "out of memory");
    *packed = (Bytes){memcpy(at, MAGIC, sizeof MAGIC), SKIN_HEAD_SIZE + size};
    at = store_low_first(at + sizeof MAGIC, origin, ORIGIN_BYTES);
    for (size_t i = 0; i < skin->count; i++) {
        const WorldFile *file = &skin->list[i];
        if (!packed_size(file))
            continue;
        const size_t name_size = strlen(file->name) + 1;
        memcpy(at, file->name, name_size);
        uint8_t *data =
            store_low_first(at + name_size, file->data ? file->size : TOO_MUCH, FILE_SIZE_BYTES);
        if (file->data)
            memcpy(data, file->data, file->size);
        at += packed_size(file);
    }
    return true;
}

bool unpack_skin_files(FileSet *skin, const uint8_t *bytes, size_t size, Error *error)
{
    FileIntake intake = {skin, .is_skin = true};
    if (size && !is_packed_skin(bytes, size))
        return refuse(error, "the skin was packed by a later release; upgrade Flipscreen");
    for (size_t at = SKIN_HEAD_SIZE; at < size;) {
        const char *name = (const char *)bytes + at;
        at += strnlen(name, size - at) + 1 + FILE_SIZE_BYTES;
        const uint64_t own =
            at > size ? 0 : load_low_first(bytes + at - FILE_SIZE_BYTES, FILE_SIZE_BYTES);
        bool wanted = false;
        if (!admit_file(&intake, name, own, &wanted, error))
            return false;
        if (at > size || own > size - at)
            return refuse(error, "the packed skin is cut short");
        if (!file_set_add(skin, name, bytes + at, (size_t)own, error))
            return false;
        at += (size_t)own;
    }
    return true;
}

static bool read_skin_file(FileSet *skin, const char *path, SkinUnzipper *unzip, Error *error)
{
    enum { FILE_LIMIT = SKIN_LIMIT + MIB }; /* with room for the names */
    const uint64_t size = disk_look(path).size;
    if (size > FILE_LIMIT && (is_png(path) || same_name(path_ending(path), ".zip")))
        return admit_file(&(FileIntake){skin, .is_skin = true}, path_name(path), size, &(bool){0},
                          error) ||
               refuse_at(error, path);
    Bytes file;
    if (!read_file(path, FILE_LIMIT, &file, error))
        return false;
    bool done = true;
    if (is_packed_skin(file.data, file.size))
        done = unpack_skin_files(skin, file.data, file.size, error);
    else if (is_png(path))
        done = file_set_add(skin, path_name(path), file.data, file.size, error);
    else if (unzip && is_packed(file.data, file.size))
        done = unzip(skin, file.data, file.size, error);
    free(file.data);
    return done || refuse_at(error, path);
}

bool has_skin_files(const FileSet *files)
{
    bool any = false;
    for (size_t i = 0; i < files->count; i++) {
        const char *name = files->list[i].name;
        if (same_name(path_name(name), WORLD_YAML))
            return false;
        any |= is_past_limit(&files->list[i]) || is_png(name) || is_skin_yaml(name);
    }
    return any;
}

bool read_skin_files(FileSet *skin, const char *path, SkinUnzipper *unzip, Error *error)
{
    char folder[PATH_SIZE];
    if (!format_path(folder, error, "%s", path))
        return false;
    if (is_skin_yaml(path_name(path)) && path_exists(path))
        step_up_to_folder(folder);
    const bool done = is_folder(folder) ? file_set_read_skin_folder(skin, folder, error)
                                        : read_skin_file(skin, path, unzip, error);
    return done &&
           (has_skin_files(skin) ||
            refuse(error,
                   "%s: this is no skin, which is a folder or a zip of PNG files without a %s",
                   path, WORLD_YAML));
}
