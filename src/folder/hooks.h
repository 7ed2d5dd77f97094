/* What the folder format has to know of one game. Its module.c fills this table. */
#pragma once

#include "folder/reader.h"
#include "folder/writer.h"

typedef struct {
    const Rules *rules;
    const char *const *inherited; /* the sections that a base hands down, ended by NULL */
    void (*read)(Reader *reader, void *world);
    void (*write)(Writer *writer, const void *world); /* NULL if nothing can be extracted */
    const char *first_lines; /* of a world on the base `plain` that has only just been begun */
} FormatHooks;

#define GAME(name, title) extern const FormatHooks name##_format;
#include "games/list.h"

/* NULL if the game has none. */
const FormatHooks *format_hooks(const Rules *rules);
