/* Under splice.h: cuts bytes from a YAML file's text, and spells values into it at a cursor. */
#pragma once

#include "folder/tree.h"

/* Text goes in at `at`, which moves on past it. The file before that is as it was parsed. */
typedef struct {
    Bytes *file;
    size_t at;
    const char *line_end;
    bool out_of_memory, misfit; /* lines were to go between brackets */
} YamlCursor;

/* A list if it has `items`, or else a text, or the YAML of any value. */
typedef struct {
    const char *text;
    bool is_yaml;
    const char *const *items;
} NewValue;

/* The text ends with a zero, as all Bytes do. */
const char *file_from(const YamlCursor *cursor, size_t at);
size_t end_of_line(const YamlCursor *cursor, size_t at);

/* Where the next thing is that is neither space nor comment. */
size_t next_sign(const YamlCursor *cursor, size_t at);

/* The end says whether all that was put since the beginning went in. */
YamlCursor cursor_begin(Bytes *file);
bool cursor_end(const YamlCursor *cursor, Error *error);

void cut_bytes(YamlCursor *cursor, size_t start, size_t end);
void put_verbatim(YamlCursor *cursor, const char *text);
void put_new_line(YamlCursor *cursor, size_t indent);
void put_scalar(YamlCursor *cursor, const char *text);
bool has_lines(NewValue value);

/* Each on a new line, but for the first if it `follows` something. */
void put_lines(YamlCursor *cursor, const char *text, size_t indent, bool follows);

/* The value, in a pair of brackets for each key that is left of the path. */
void put_in_brackets(YamlCursor *cursor, const char *const *path, NewValue value);

/* What follows a key's colon: a line for each key that is left of the path, and the value. */
void put_on_lines(YamlCursor *cursor, const char *const *path, NewValue value, size_t indent);
