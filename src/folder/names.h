/* Looking a name up among others, and guessing what a misspelt one meant. */
#pragma once

#include "core/picture.h"

enum { MAX_FRAMES = 16 };

/* The names in an array of structs. An empty one is not in use. */
typedef struct {
    const char *noun; /* what one of them is called */
    const char *first;
    size_t stride, count;
    bool by_pointer; /* each struct points to its name, and does not hold it */
} Names;

#define NAMES_IN(what, array, length)                                                              \
    ((Names){what, (array)[0].name, sizeof(array)[0], length, false})
#define NAMES_FROM(what, pointer, stride, length)                                                  \
    ((Names){what, (const char *)(pointer), stride, length, true})

/* `words` ends with NULL. */
Names names_of_words(const char *noun, const char *const *words);

const char *name_at(Names names, size_t index);

/* -1 if there is none. */
int32_t find_name(Names names, const char *name);

/* The same for a file's name, whose accents some systems store apart from their letters. */
int32_t find_respelt(Names names, const char *name);

/* The one called `name`, or those called name-1, name-2 and so on. Returns how many. */
size_t find_series(Names names, const char *name, uint16_t found[MAX_FRAMES]);

/* What follows `name` at the start of `text`, however their accents are encoded, or NULL. */
const char *after_name(const char *text, const char *name);

/* The number that `text` has after `name`, as in "bat_07" or "bat7", or -1. */
int32_t frame_number(const char *text, const char *name);

/* A name without the frame's number at its end: "bat" for "bat_07". */
void series_name(const char *name, char *series, size_t size);

/* A series as paint programs number it: from 0, with leading zeros, or with gaps. */
size_t find_loose_series(Names names, const char *name, uint16_t found[MAX_FRAMES]);

/* The one that a misspelt name most likely meant, or NULL. */
const char *closest_name(Names names, const char *wrong);

/* Writes "did you mean 'crate'?", or else what there is to choose from. */
void suggest_name(Names names, const char *wrong, char *advice, size_t size);
