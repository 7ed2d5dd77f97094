/* A PNG that is dropped on the editor replaces the picture of its name, or becomes a new kind. */
#pragma once

#include "editor/editor.h"

void import_picture(Editor *editor, const char *path);
