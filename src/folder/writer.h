/* Writing a world as YAML and PNG files. A failure is kept, and writing goes on harmlessly. */
#pragma once

#include <stdio.h>

#include "folder/file_set.h"
#include "folder/keys.h"

typedef struct {
    FileSet *files;
    Lexicon lexicon;
    bool failed;
    Error *error;

    const char *name; /* of the YAML file that is being written */
    char *text;
    size_t size, room, line_start;
    bool wants_comma;
    int32_t indent, in_braces;
} Writer;

/* Ends the YAML file that is being written and, unless `name` is NULL, begins another. */
void next_file(Writer *writer, const char *name);

void emit(Writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Begins a line at the present indentation. */
void put_line(Writer *writer);

/* Begins another line, further in, if this one is long; otherwise puts a space. */
void put_gap(Writer *writer);

/* In a lettering, the font's last sign is written as ©. */
void put_quoted(Writer *writer, const char *text, bool lettering);

/* "key:", on a line of its own or, between braces, after a comma. */
void put_key(Writer *writer, const char *key);

/* A key whose value is a map, on the lines below. */
void begin_section(Writer *writer, const char *key);
void end_section(Writer *writer);

/* Begins a line of the list that is the last key's value. */
void put_item(Writer *writer);

void begin_braces(Writer *writer);
void end_braces(Writer *writer);

/* Writes each key whose value is not that of `usual`, which may be NULL for zeros. */
void write_keys(Writer *writer, const Key *keys, const void *value, const void *usual);
void write_key(Writer *writer, const Key *key, const void *value, const void *usual);

bool has_same_keys(const Key *keys, const void *value, const void *other);

/* A key whose value is pictures: the name of a series, if they are just that. */
void write_frames(Writer *writer, const char *key, const PictureId *ids, size_t count);

/* Whether the pictures are the one, or the series, of that name. */
bool are_frames_of(const Writer *writer, const char *name, const PictureId *ids, size_t count);

/* A key whose value is a grid of colours. */
void write_cells(Writer *writer, const char *key, size_t columns, size_t rows,
                 const uint8_t *cells);

/* The sheets, and the YAML file that cuts them up. */
void write_sheets(Writer *writer, const Font *font);
