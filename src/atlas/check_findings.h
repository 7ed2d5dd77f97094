/* The mistakes found in a world, each with its place in the world's files if it has one. */
#pragma once

#include <stdarg.h>

#include "core/error.h"

enum { MAX_FINDINGS = 500 };

/* Lines and columns count from 1. A Position of zeros is nowhere. */
typedef struct {
    const char *file;
    uint32_t line, column;
} Position;

/* `solve` repeats the last two warnings: something is in the way, or there is no way back. */
typedef enum { A_WARNING, AN_ERROR, AN_OBSTACLE, A_DEAD_END } Severity;

typedef struct {
    Severity severity;
    uint32_t line, column;
    bool outside; /* the file is not the world's, and has a path of its own */
    char file[256];
    char text[384]; /* the cause and the remedy */
} Remark;

/* Start with zeros. Past MAX_FINDINGS they are counted, but not listed. */
typedef struct {
    size_t count, errors, warnings;
    Remark list[MAX_FINDINGS];
} Findings;

/* Adds a finding, unless the very same one is there. */
void report(Findings *findings, Severity severity, Position at, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_with(Findings *findings, Severity severity, Position at, const char *format,
                 va_list arguments) PRINTF_LIKE(4, 0);

/* Puts them in the order of their files and lines. */
void findings_sort(Findings *findings);

/* "FOLDER/file:line:column: error: text", or "FOLDER: error: text" for one without a place. */
void finding_describe(const Remark *finding, const char *folder, Error *description);

/* Adds a line for each of the first few errors to a text that may be empty. */
void describe_errors(const Findings *findings, const char *folder, Error *error);
