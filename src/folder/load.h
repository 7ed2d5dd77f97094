/* The stages of folder_load(), for making a mod. Each fills a Reader that has just been opened. */
#pragma once

#include "folder/folder.h"
#include "folder/hooks.h"

/* Gathers the tree and the pictures, with those of any base or game. NULL after a mistake. */
const FormatHooks *gather_world(Reader *reader, const FileSet *files, const Base *bases);

/* That, and then reads a world from them, which is not sealed. */
World *read_world(Reader *reader, const FileSet *files, const Base *bases);
