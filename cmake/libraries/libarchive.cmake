# Only the zip reader and writer.
set(parts acl check_magic cryptor entry entry_sparse entry_xattr hmac ppmd8 rb read
          read_add_passphrase read_open_memory read_support_format_zip string string_sprintf util
          virtual write write_set_format_zip write_set_passphrase)
list(TRANSFORM parts REPLACE ".+" "libarchive/archive_\\0.c")
compile(${parts})

# The writer calls these only to encrypt, and to refuse what is no plain file. Their own files would
# need a Unix, and every other format.
file(WRITE ${PROJECT_BINARY_DIR}/unused.c [[
#include "archive.h"
int archive_random(void *bytes, size_t size) { return ARCHIVE_FAILED; }
void __archive_write_entry_filetype_unsupported(struct archive *archive,
                                                struct archive_entry *entry, const char *format) {}
]])
target_sources(library PRIVATE ${PROJECT_BINARY_DIR}/unused.c)
target_include_directories(library PRIVATE ${source}/libarchive)

foreach(feature ERRNO_H FCNTL_H INTTYPES_H LIMITS_H STDARG_H STDINT_H STDLIB_H STRING_H SYS_STAT_H
                SYS_TYPES_H TIME_H UNISTD_H WCHAR_H ZLIB_H EILSEQ MBRTOWC MEMMOVE STRCHR STRRCHR
                MKSTEMP WCHAR_T WCRTOMB WCSCPY WCSLEN WMEMCMP WMEMCPY WMEMMOVE LOCALE_CHARSET
                DECL_SIZE_MAX DECL_SSIZE_MAX DECL_INT32_MAX DECL_INT32_MIN DECL_UINT32_MAX
                DECL_INT64_MAX DECL_INT64_MIN DECL_UINT64_MAX DECL_INTMAX_MAX DECL_INTMAX_MIN
                DECL_UINTMAX_MAX BZLIB_H LZMA_H LIBLZMA ZSTD_H LIBZSTD)
  string(APPEND config "#define HAVE_${feature} 1\n")
endforeach()
# Names are UTF-8 everywhere. Its code for Windows would put them through the user's code page, so
# it is not told that it is there.
string(APPEND config [[
#define __LIBARCHIVE_CONFIG_H_INCLUDED 1
#define locale_charset() "UTF-8"
#ifdef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>
#undef _WIN32
#undef __WIN32
#undef __WIN32__
typedef short uid_t, gid_t;
#define fcntl(...) -1
#define FD_CLOEXEC 0
#endif
]])
file(WRITE ${PROJECT_BINARY_DIR}/config.h "${config}")
target_include_directories(library PRIVATE ${PROJECT_BINARY_DIR} ${SOURCES}/zlib ${SOURCES}/bzip2
  ${SOURCES}/xz-utils/src/liblzma/api ${SOURCES}/libzstd/lib)
target_compile_definitions(library PRIVATE HAVE_CONFIG_H LZMA_API_STATIC)
set(headers libarchive/archive.h libarchive/archive_entry.h)
set(notice COPYING)
