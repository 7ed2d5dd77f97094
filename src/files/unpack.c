#include "files/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>

static bool is_gzip(const uint8_t *data, size_t size)
{
    return size >= 3 && memcmp(data, "\x1F\x8B\x08", 3) == 0;
}

bool is_packed(const uint8_t *data, size_t size)
{
    return is_gzip(data, size) ||
           (size >= 4 && (memcmp(data, "PK\3\4", 4) == 0 || memcmp(data, "PK\5\6", 4) == 0));
}

static bool damaged(struct archive *archive, Error *error)
{
    const char *cause = archive_error_string(archive);
    return refuse(error, "the archive is damaged (%s); get the file again",
                  cause ? cause : "it is cut short");
}

/* The size that an archive declares is not trusted, so the room grows with what comes out. */
static bool read_member(struct archive *archive, Allowance *allowance, Bytes *bytes, Error *error)
{
    for (size_t room = 0;;) {
        if (bytes->size == room) {
            const size_t most = bytes->size + allowance->limit - allowance->bytes + 1;
            room = 2 * room + 4096 < most ? 2 * room + 4096 : most;
            uint8_t *grown = realloc(bytes->data, room + 1);
            if (!grown)
                return refuse(error, "out of memory");
            bytes->data = grown;
        }
        const la_ssize_t got =
            archive_read_data(archive, bytes->data + bytes->size, room - bytes->size);
        if (got < 0)
            return damaged(archive, error);
        bytes->size += (size_t)got;
        bytes->data[bytes->size] = 0;
        allowance->bytes += (size_t)got;
        if (allowance->bytes > allowance->limit)
            return refuse(error, "it unpacks to more than the limit of %zu MiB; unpack it yourself",
                          allowance->limit / MIB);
        if (got == 0)
            return true;
    }
}

static bool visit_members(struct archive *archive, Allowance *allowance, Visitor *visit,
                          void *context, Error *error)
{
    for (;;) {
        struct archive_entry *entry = NULL;
        const int status = archive_read_next_header(archive, &entry);
        if (status == ARCHIVE_EOF)
            return true;
        if (status < ARCHIVE_WARN)
            return damaged(archive, error);
        if (++allowance->files > MAX_PACKED_FILES)
            return refuse(error, "it holds more than the limit of %d files; unpack it yourself",
                          MAX_PACKED_FILES);
        const char *name =
            archive_format(archive) == ARCHIVE_FORMAT_RAW ? "" : archive_entry_pathname(entry);
        name = name ? name : "?";
        if (archive_entry_filetype(entry) != AE_IFREG || strncmp(name, "__MACOSX/", 9) == 0)
            continue;
        if (archive_entry_is_encrypted(entry))
            return refuse(error, "the zip is locked with a password; unpack it yourself");
        Bytes bytes = {0};
        const bool going =
            read_member(archive, allowance, &bytes, error) && visit(context, name, &bytes, error);
        free(bytes.data);
        if (!going)
            return false;
    }
}

bool unpack(const uint8_t *data, size_t size, Allowance *allowance, Visitor *visit, void *context,
            Error *error)
{
    struct archive *archive = archive_read_new();
    if (!archive)
        return refuse(error, "out of memory");
    if (is_gzip(data, size)) {
        archive_read_support_filter_gzip(archive);
        archive_read_support_format_raw(archive);
    } else {
        archive_read_support_format_zip_seekable(archive);
    }
    const bool done = archive_read_open_memory(archive, data, size) == ARCHIVE_OK
                          ? visit_members(archive, allowance, visit, context, error)
                          : damaged(archive, error);
    archive_read_free(archive);
    return done;
}
