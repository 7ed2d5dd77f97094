/* What the folder format has to know of one rule set. */
#pragma once

#include "folder/reader.h"
#include "folder/writer.h"

typedef struct {
    const Rules *rules;
    const char *const *inherited; /* the sections that a base hands down, ended by NULL */
    void (*read)(Reader *reader, void *world);
    void (*write)(Writer *writer, const void *world);
} Dialect;

extern const Dialect ship_dialect, castle_dialect;
