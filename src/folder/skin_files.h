/*
 * Where a skin's files come from. They are named from the skin's own folder. Packed, they are in
 * one row of bytes: so a World holds its own, and a page or the player's library holds others.
 */
#pragma once

#include "folder/file_set.h"

/* file_set_read_skin_zip(), for a program that can spare the room for it. */
typedef bool SkinUnzipper(FileSet *files, const uint8_t *data, size_t size, Error *error);

/*
 * From a folder or its skin.yaml, a zip, one PNG file or a packed skin. `unzip` may be NULL. Free
 * the set even after a refusal: if it then has_skin_files(), a broken or huge skin was meant.
 */
bool read_skin_files(FileSet *skin, const char *path, SkinUnzipper *unzip, Error *error);
bool has_skin_files(const FileSet *files);

/* Free the bytes. `origin` is any number to know them by. With no files, there are no bytes. */
bool pack_skin_files(const FileSet *skin, uint64_t origin, Bytes *packed, Error *error);

/* Of a packed skin's first bytes; 0 for any others. */
enum { SKIN_HEAD_SIZE = 16 };
uint64_t packed_skin_origin(const uint8_t *bytes, size_t size);

/* Into an empty set. */
bool unpack_skin_files(FileSet *skin, const uint8_t *bytes, size_t size, Error *error);
