/* Users' text, which may be any bytes: a file's name, a title, or a message cut within a letter. */
#pragma once

#include "core/bytes.h"

/* Unicode's replacement character. */
enum { NOT_UTF8 = 0xFFFD };

/* Takes the first code point of a text that is not empty. What RFC 3629 forbids is NOT_UTF8. */
uint32_t utf8_next(const char **text);

/* C0, DEL and C1: those that a terminal may take for a command. */
static inline bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code <= 0x9F);
}

/* Makes a text one line that is safe to print. A control becomes a space, and NOT_UTF8 a "?". */
void make_printable(char *text);

/* For free(). False without memory, or unless `text` is sound UTF-16 after a byte order mark. */
bool utf8_from_utf16(const Bytes *text, Bytes *utf8);
