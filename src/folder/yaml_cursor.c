#include "folder/yaml_cursor.h"

#include <stdlib.h>
#include <string.h>

enum { INDENT = 2 };

const char *file_from(const YamlCursor *cursor, size_t at)
{
    return (const char *)cursor->file->data + at;
}

size_t end_of_line(const YamlCursor *cursor, size_t at)
{
    return at + strcspn(file_from(cursor, at), "\r\n");
}

size_t next_sign(const YamlCursor *cursor, size_t at)
{
    at += strspn(file_from(cursor, at), " \t\r\n");
    while (*file_from(cursor, at) == '#') {
        at = end_of_line(cursor, at);
        at += strspn(file_from(cursor, at), " \t\r\n");
    }
    return at;
}

YamlCursor cursor_begin(Bytes *file)
{
    YamlCursor cursor = {.file = file};
    const char *first_end = file_from(&cursor, end_of_line(&cursor, 0));
    cursor.line_end = *first_end != '\r' ? "\n" : first_end[1] == '\n' ? "\r\n" : "\r";
    return cursor;
}

bool cursor_end(const YamlCursor *cursor, Error *error)
{
    if (cursor->misfit)
        return refuse(error, "several lines cannot be written between brackets");
    return !cursor->out_of_memory || refuse(error, "out of memory");
}

void cut_bytes(YamlCursor *cursor, size_t start, size_t end)
{
    Bytes *file = cursor->file;
    memmove(file->data + start, file->data + end, file->size - end + 1);
    file->size -= end - start;
    cursor->at = start;
}

static void put_bytes(YamlCursor *cursor, const char *bytes, size_t size)
{
    Bytes *file = cursor->file;
    uint8_t *grown = realloc(file->data, file->size + size + 1);
    cursor->out_of_memory |= !grown;
    if (!grown)
        return;
    memmove(grown + cursor->at + size, grown + cursor->at, file->size - cursor->at + 1);
    memcpy(grown + cursor->at, bytes, size);
    *file = (Bytes){grown, file->size + size};
    cursor->at += size;
}

void put_verbatim(YamlCursor *cursor, const char *text)
{
    put_bytes(cursor, text, strlen(text));
}

void put_new_line(YamlCursor *cursor, size_t indent)
{
    put_verbatim(cursor, cursor->line_end);
    while (indent--)
        put_verbatim(cursor, " ");
}

void put_scalar(YamlCursor *cursor, const char *text)
{
    if (!needs_quotes(text)) {
        put_verbatim(cursor, text);
        return;
    }
    put_verbatim(cursor, "'");
    for (; *text; text++)
        put_bytes(cursor, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    put_verbatim(cursor, "'");
}

bool has_lines(NewValue value)
{
    return strchr(value.text, '\n');
}

void put_lines(YamlCursor *cursor, const char *text, size_t indent, bool follows)
{
    for (; *text; follows = false) {
        const size_t length = strcspn(text, "\n");
        if (!follows)
            put_new_line(cursor, length ? indent : 0);
        put_bytes(cursor, text, length);
        text += length + (text[length] == '\n');
    }
}

static void put_escaped(YamlCursor *cursor, const char *text)
{
    put_verbatim(cursor, "\"");
    for (; *text; text++) {
        put_verbatim(cursor, strchr("\"\\\n", *text) ? "\\" : "");
        put_bytes(cursor, *text == '\n' ? "n" : text, 1);
    }
    put_verbatim(cursor, "\"");
}

/* On one line. */
static void put_value(YamlCursor *cursor, NewValue value)
{
    if (value.is_yaml) {
        cursor->misfit |= has_lines(value);
        put_verbatim(cursor, value.text);
        return;
    }
    if (has_lines(value)) {
        put_escaped(cursor, value.text);
        return;
    }
    if (!value.items) {
        put_scalar(cursor, value.text);
        return;
    }
    put_verbatim(cursor, "[");
    for (size_t i = 0; value.items[i]; i++) {
        put_verbatim(cursor, i ? ", " : "");
        put_scalar(cursor, value.items[i]);
    }
    put_verbatim(cursor, "]");
}

void put_in_brackets(YamlCursor *cursor, const char *const *path, NewValue value)
{
    for (const char *const *key = path; *key; key++) {
        put_verbatim(cursor, "{");
        put_scalar(cursor, *key);
        put_verbatim(cursor, ": ");
    }
    put_value(cursor, value);
    for (; *path; path++)
        put_verbatim(cursor, "}");
}

void put_on_lines(YamlCursor *cursor, const char *const *path, NewValue value, size_t indent)
{
    for (; *path; path++) {
        indent += INDENT;
        put_new_line(cursor, indent);
        put_scalar(cursor, *path);
        put_verbatim(cursor, ":");
    }
    if (has_lines(value)) {
        put_verbatim(cursor, value.is_yaml ? "" : " |");
        put_lines(cursor, value.text, indent + INDENT, false);
    } else {
        put_verbatim(cursor, " ");
        put_value(cursor, value);
    }
}
