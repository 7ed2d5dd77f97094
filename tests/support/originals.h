/* The tester's own copies: those in the folder FLIPSCREEN_ORIGINALS, else in the game library. */
#pragma once

#include "original/copy.h"

/*
 * A copy of the game whose rules have this name, such as "alien8", for copy_free(). Without one it
 * says why and returns NULL, and the test program should exit with EXIT_SKIPPED.
 */
Copy *find_original(const char *rules);

/* The same, and the file that the copy came from. */
Copy *find_original_file(const char *rules, char path[PATH_SIZE]);
