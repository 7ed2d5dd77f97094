#include "atlas/check_findings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *first, const void *second)
{
    const Remark *a = first;
    const Remark *b = second;
    const int files = strcmp(a->file, b->file);
    if (files)
        return files;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    if (a->column != b->column)
        return a->column < b->column ? -1 : 1;
    return strcmp(a->text, b->text);
}

/* A finding quotes the world's own words, which must not command a terminal. */
static void blank_controls(char *text)
{
    for (; *text; text++)
        if ((uint8_t)*text < ' ' || *text == '\x7F')
            *text = ' ';
}

void report_with(Findings *findings, Severity severity, Position at, const char *format,
                 va_list arguments)
{
    if (findings->count < MAX_FINDINGS) {
        Remark *finding = &findings->list[findings->count];
        *finding = (Remark){.severity = severity, .line = at.line, .column = at.column};
        (void)snprintf(finding->file, sizeof finding->file, "%s", at.file ? at.file : "");
        (void)vsnprintf(finding->text, sizeof finding->text, format, arguments);
        blank_controls(finding->file);
        blank_controls(finding->text);
        for (const Remark *earlier = findings->list; earlier < finding; earlier++)
            if (compare(earlier, finding) == 0)
                return;
        findings->count++;
    }
    ++*(severity == AN_ERROR ? &findings->errors : &findings->warnings);
}

void report(Findings *findings, Severity severity, Position at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_with(findings, severity, at, format, arguments);
    va_end(arguments);
}

void findings_sort(Findings *findings)
{
    qsort(findings->list, findings->count, sizeof(Remark), compare);
}

void finding_describe(const Remark *finding, const char *folder, Error *description)
{
    const char *severity = finding->severity == AN_ERROR ? "error" : "warning";
    folder = finding->outside && finding->line ? "" : folder;
    const size_t length = strlen(folder);
    const char *slash = length && folder[length - 1] != '/' ? "/" : "";
    if (finding->line)
        refuse(description, "%s%s%s:%u:%u: %s: %s", folder, slash, finding->file, finding->line,
               finding->column, severity, finding->text);
    else
        refuse(description, "%s: %s: %s", folder, severity, finding->text);
}

void describe_errors(const Findings *findings, const char *folder, Error *error)
{
    enum { ERRORS_SHOWN = 3 };
    size_t shown = 0;
    Error line;
    for (size_t i = 0; i < findings->count && shown < ERRORS_SHOWN; i++) {
        if (findings->list[i].severity != AN_ERROR)
            continue;
        finding_describe(&findings->list[i], folder, &line);
        error_add_line(error, &line);
        shown++;
    }
    if (findings->errors > shown) {
        refuse(&line, "and %zu more; `flipscreen check` lists them all", findings->errors - shown);
        error_add_line(error, &line);
    }
}
