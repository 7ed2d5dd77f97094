/* A world's files, or a skin's, from a zip: at whatever depth it has them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/rules.h"
#include "files/unpack.h"
#include "folder/file_intake.h"

/* A folder in a zip: empty for the top, or with a slash at its end. */
typedef struct {
    bool found;
    char path[PATH_SIZE];
} ZipFolder;

typedef struct {
    FileIntake intake;
    ZipFolder world, skin; /* of the shallowest world.yaml, and skin.yaml */
    ZipFolder pictures;    /* the deepest that holds every PNG file */
    const char *prefix;    /* the one that is taken */
} Unzipping;

static bool is_world_yaml(const char *name)
{
    return same_name(path_name(name), WORLD_YAML);
}

/* Keeps the shorter of the two. */
static bool offer_folder(ZipFolder *folder, const char *name, size_t length, Error *error)
{
    if (folder->found && length >= strlen(folder->path))
        return true;
    folder->found = true;
    return format_path(folder->path, error, "%.*s", (int)length, name);
}

static bool find_folders(void *context, const char *name, PackedFile *file, Error *error)
{
    Unzipping *zip = context;
    size_t length = (size_t)(path_name(name) - name);
    if (is_packed_link(file))
        return true;
    if (is_world_yaml(name))
        return offer_folder(&zip->world, name, length, error);
    if (is_skin_yaml(path_name(name)))
        return offer_folder(&zip->skin, name, length, error);
    while (zip->pictures.found && length &&
           (name[length - 1] != '/' || strncmp(name, zip->pictures.path, length) != 0))
        length--;
    return !is_png(name) || offer_folder(&zip->pictures, name, length, error);
}

static bool pass_over_outsider(Unzipping *zip, const char *name, bool is_file, Error *error)
{
    if (is_file && is_world_yaml(name))
        return refuse(error, "it holds more than one world; zip each world's folder by itself");
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s%s", BESIDE, name);
    return is_set_aside(name) || add_unread(&zip->intake, path, is_file, error);
}

static bool take_member(void *context, const char *path, PackedFile *file, Error *error)
{
    Unzipping *zip = context;
    FileIntake *intake = &zip->intake;
    const size_t length = strlen(zip->prefix);
    const bool is_file = !is_packed_link(file);
    if (strncmp(path, zip->prefix, length) != 0)
        return intake->is_skin || pass_over_outsider(zip, path, is_file, error);
    const char *name = path + length;
    if (is_set_aside(name) || (intake->skin_is_past_limit && is_in_skin_folder(name)))
        return true;
    if (!is_file || !(is_yaml(name) || is_png(name)))
        return add_unread(intake, name, is_file, error);
    Bytes bytes;
    bool wanted = false;
    const bool unpacked = unpack_file(file, &bytes, error) || refuse_at(error, path);
    if (!unpacked) /* so that it is known what the zip was meant for */
        add_unread(intake, name, false, &(Error){0});
    const bool taken =
        unpacked && admit_file(intake, name, bytes.size, &wanted, error) &&
        (!wanted || file_set_add(intake->files, name, bytes.data, bytes.size, error));
    free(bytes.data);
    return taken;
}

static bool walk_members(Unzipping *zip, const uint8_t *data, size_t size, PackedVisitor *visit,
                         Error *error)
{
    Allowance allowance = {.limit = zip->intake.is_skin ? SKIN_LIMIT : WORLD_LIMIT};
    const bool done = walk_archive(data, size, &allowance, visit, zip, error);
    sort_files(zip->intake.files);
    return done;
}

bool file_set_read_zip(FileSet *files, const uint8_t *data, size_t size, Error *error)
{
    Unzipping zip = {.intake.files = files, .prefix = zip.world.path};
    return walk_members(&zip, data, size, find_folders, error) &&
           (!zip.world.found || walk_members(&zip, data, size, take_member, error));
}

bool file_set_read_skin_zip(FileSet *files, const uint8_t *data, size_t size, Error *error)
{
    Unzipping zip = {.intake = {files, .is_skin = true}};
    if (!walk_members(&zip, data, size, find_folders, error))
        return false;
    zip.prefix = zip.skin.found ? zip.skin.path : zip.pictures.path;
    return zip.world.found || walk_members(&zip, data, size, take_member, error);
}
