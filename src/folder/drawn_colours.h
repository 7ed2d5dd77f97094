/* A maker who draws a world's picture in several colours expects to see them. */
#pragma once

#include "folder/reader.h"

/* Once a world has been read: adds each such picture to a skin's files, at its own size. */
void keep_drawn_colours(Reader *reader, FileSet *skin);
