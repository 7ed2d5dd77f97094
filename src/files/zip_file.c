#include "files/zip_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>

#include "files/zip_names.h"

struct ZipFile {
    Draft *draft;
    struct archive *archive;
    Error *error;
    Error unwritten; /* the draft's */
};

static la_ssize_t add_to_draft(struct archive *archive, void *context, const void *data,
                               size_t size)
{
    (void)archive;
    ZipFile *zip = context;
    return draft_add(zip->draft, data, size, &zip->unwritten) ? (la_ssize_t)size : -1;
}

static bool refuse_zip(const ZipFile *zip)
{
    const char *cause = zip->archive ? archive_error_string(zip->archive) : NULL;
    if (*zip->unwritten.text)
        return refuse(zip->error, "%s", zip->unwritten.text);
    return refuse(zip->error, "cannot make a zip: %s", cause ? cause : "out of memory");
}

static bool begin_archive(ZipFile *zip)
{
    zip->archive = archive_write_new();
    return zip->archive && archive_write_set_format_zip(zip->archive) == ARCHIVE_OK &&
           archive_write_set_bytes_per_block(zip->archive, 0) == ARCHIVE_OK &&
           archive_write_open(zip->archive, zip, NULL, add_to_draft, NULL) == ARCHIVE_OK;
}

ZipFile *zip_open(const char *path, Error *error)
{
    ZipFile *zip = malloc(sizeof *zip);
    if (!zip) {
        refuse(error, "out of memory");
        return NULL;
    }
    *zip = (ZipFile){draft_open(path, error), .error = error};
    if (zip->draft && (begin_archive(zip) || refuse_zip(zip)))
        return zip;
    zip_close(zip);
    return NULL;
}

static bool add_header(ZipFile *zip, const char *path, size_t size)
{
    struct archive_entry *entry = archive_entry_new();
    if (!entry)
        return false;
    void *names = begin_utf8_names();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_entry_set_mtime(entry, (time_t)(disk_now() / 1000), 0);
    const bool added = archive_write_header(zip->archive, entry) >= ARCHIVE_WARN;
    end_utf8_names(names);
    archive_entry_free(entry);
    return added;
}

bool zip_add(ZipFile *zip, const char *folder, const char *name, const void *data, size_t size)
{
    char path[PATH_SIZE];
    if (!format_path(path, zip->error, "%s/%s", folder, name))
        return false;
    return (add_header(zip, path, size) &&
            (!size || archive_write_data(zip->archive, data, size) == (la_ssize_t)size)) ||
           refuse_zip(zip);
}

bool zip_finish(ZipFile *zip)
{
    return (archive_write_close(zip->archive) == ARCHIVE_OK || refuse_zip(zip)) &&
           draft_finish(zip->draft, zip->error);
}

void zip_close(ZipFile *zip)
{
    if (!zip)
        return;
    archive_write_free(zip->archive);
    draft_close(zip->draft);
    free(zip);
}
