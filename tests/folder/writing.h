/* Worlds written in a test's own text. */
#pragma once

#include "folder/folder.h"

/* Three lines each, so that what follows begins on line 4. */
#define SHIP "flipscreen: 1\nrules: alien8\nbase: plain\n"
#define BREW "flipscreen: 1\nrules: knightlore\nbase: plain\n"
#define CASTLE "flipscreen: 1\nrules: aticatac\nbase: plain\n"

void add_text(FileSet *files, const char *name, const char *text);

/* Fails the test unless the world loads. It lasts until the next is loaded. */
const World *load_files(const FileSet *files);
const World *load_text(const char *yaml);

/* What `check` finds, as lines of "file:line:column: severity: text". Lasts until the next call. */
const char *findings_in_files(const FileSet *files);
const char *findings_in(const char *yaml);
