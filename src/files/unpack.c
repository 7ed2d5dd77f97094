#include "files/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "files/zip_names.h"

/* Unpacks up to `room` more bytes and says how many, which is 0 at the end. */
typedef bool ByteSource(void *stream, uint8_t *to, size_t room, size_t *got, Error *error);

static bool damaged(const char *cause, Error *error)
{
    return refuse(error, "the packed data is damaged (%s); get the file again",
                  cause ? cause : "cut short");
}

bool spend(Allowance *allowance, size_t bytes, Error *error)
{
    allowance->bytes += bytes;
    if (allowance->files > MAX_PACKED_FILES)
        return refuse(error, "it holds more than the limit of %d files; keep only the game in it",
                      MAX_PACKED_FILES);
    return allowance->bytes <= allowance->limit ||
           refuse(error, "it unpacks to more than the limit of %zu MiB; keep only the game in it",
                  allowance->limit / MIB);
}

/* The size that an archive declares is not trusted, so the room grows with what comes out. */
static bool drain(ByteSource *source, void *stream, Allowance *allowance, Bytes *bytes,
                  Error *error)
{
    enum { PIECE = 4096 };
    *bytes = (Bytes){0};
    size_t room = 0;
    for (size_t got = 0;; bytes->size += got) {
        if (bytes->size + PIECE >= room) {
            const size_t left = allowance->limit - allowance->bytes;
            room += (room / 2 < left ? room / 2 : left) + PIECE + 1;
            uint8_t *grown = realloc(bytes->data, room);
            if (!grown) {
                refuse(error, "out of memory");
                break;
            }
            bytes->data = grown;
        }
        if (!source(stream, bytes->data + bytes->size, PIECE, &got, error) ||
            !spend(allowance, got, error))
            break;
        if (got == 0) {
            bytes->data[bytes->size] = 0;
            return true;
        }
    }
    if (bytes->data)
        bytes->data[bytes->size] = 0;
    return false;
}

static bool from_zlib(void *stream, uint8_t *to, size_t room, size_t *got, Error *error)
{
    z_stream *zlib = stream;
    zlib->next_out = to;
    zlib->avail_out = (uInt)room;
    const int status = inflate(zlib, Z_NO_FLUSH);
    *got = room - zlib->avail_out;
    /* A fault is met again by the next call, after what came before it has been taken. */
    return status == Z_STREAM_END || *got > 0 || damaged(zlib->msg, error);
}

/* libarchive would read a gzip too, but it does not check the checksum. */
bool inflate_bytes(const uint8_t *data, size_t size, Allowance *allowance, Bytes *bytes,
                   Error *error)
{
    enum { EITHER_HEADER = 32 };
    z_stream zlib = {.next_in = data, .avail_in = (uInt)size};
    *bytes = (Bytes){0};
    if (inflateInit2(&zlib, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return refuse(error, "out of memory");
    const bool done = drain(from_zlib, &zlib, allowance, bytes, error);
    inflateEnd(&zlib);
    return done;
}

static bool from_zip(void *zip, uint8_t *to, size_t room, size_t *got, Error *error)
{
    const la_ssize_t count = archive_read_data(zip, to, room);
    *got = count < 0 ? 0 : (size_t)count;
    if (count >= 0)
        return true;
    /* Only its words tell a method that libarchive lacks from damage. */
    const char *cause = archive_error_string(zip);
    if (cause && strstr(cause, "Unsupported ZIP compression"))
        return refuse(error, "it is packed by a method that cannot be read; unpack it yourself");
    return damaged(cause, error);
}

struct PackedFile {
    Allowance *allowance;
    struct archive *zip; /* NULL for a gzip */
    bool locked, is_link;
    const uint8_t *gzip;
    size_t gzip_size;
};

bool is_packed_link(const PackedFile *file)
{
    return file->is_link;
}

bool unpack_file(PackedFile *file, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    if (file->is_link)
        return refuse(error, "it is a link, and not a file");
    if (file->locked)
        return refuse(error, "the zip is locked with a password; unpack it yourself");
    return file->zip ? drain(from_zip, file->zip, file->allowance, bytes, error)
                     : inflate_bytes(file->gzip, file->gzip_size, file->allowance, bytes, error);
}

static bool visit_members(struct archive *zip, Allowance *allowance, PackedVisitor *visit,
                          void *context, Error *error)
{
    for (bool going = true; going;) {
        struct archive_entry *entry = NULL;
        const int status = archive_read_next_header(zip, &entry);
        if (status == ARCHIVE_EOF)
            return true;
        if (status < ARCHIVE_WARN)
            return damaged(archive_error_string(zip), error);
        allowance->files++;
        if (!spend(allowance, 0, error))
            return false;
        /* libarchive has no name to give for one that is badly encoded. */
        const char *name = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "?";
        const bool is_link = archive_entry_filetype(entry) == AE_IFLNK;
        if ((archive_entry_filetype(entry) != AE_IFREG && !is_link) ||
            strncmp(name, "__MACOSX/", 9) == 0)
            continue;
        PackedFile file = {.allowance = allowance,
                           .zip = zip,
                           .locked = archive_entry_is_encrypted(entry),
                           .is_link = is_link};
        going = visit(context, name, &file, error);
    }
    return false;
}

static bool is_gzip(const uint8_t *data, size_t size)
{
    return size >= 3 && memcmp(data, "\x1F\x8B\x08", 3) == 0;
}

bool is_packed(const uint8_t *data, size_t size)
{
    return is_gzip(data, size) ||
           (size >= 4 && (memcmp(data, "PK\3\4", 4) == 0 || memcmp(data, "PK\5\6", 4) == 0));
}

static bool walk_zip(const uint8_t *data, size_t size, Allowance *allowance, PackedVisitor *visit,
                     void *context, Error *error)
{
    struct archive *zip = archive_read_new();
    if (!zip)
        return refuse(error, "out of memory");
    /* A zip's list of files is at its end, so one that is cut short does not open. */
    archive_read_support_format_zip_seekable(zip);
    const bool done = archive_read_open_memory(zip, data, size) == ARCHIVE_OK
                          ? visit_members(zip, allowance, visit, context, error)
                          : damaged(NULL, error);
    archive_read_free(zip);
    return done;
}

bool walk_archive(const uint8_t *data, size_t size, Allowance *allowance, PackedVisitor *visit,
                  void *context, Error *error)
{
    if (is_gzip(data, size))
        return visit(context, "",
                     &(PackedFile){.allowance = allowance, .gzip = data, .gzip_size = size}, error);
    void *names = begin_utf8_names();
    const bool done = walk_zip(data, size, allowance, visit, context, error);
    end_utf8_names(names);
    return done;
}
