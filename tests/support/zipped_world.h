#pragma once

#include "files/files.h"

/* A zip of a built-in world's folder. Release `data` with free(). */
Bytes zipped_world(const char *name);
