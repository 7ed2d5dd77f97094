/* The program as a process of POSIX or of Windows: its words, its terminal, and being ended. */
#pragma once

#include "core/error.h"

/* Call it first. Returns the words of the command line in UTF-8, and may change their `count`. */
char **process_begin(int *count, char **words);

typedef enum { STANDARD_OUT, STANDARD_ERROR } StandardStream;

/* UTF-8, of whole letters. A failure is kept for finish_printing(). */
void print_to(StandardStream stream, const char *text);
bool finish_printing(Error *error);

/* Whether stderr is a terminal that can rub out a line. */
bool can_show_progress(void);

/* Shows a message in a box if nothing printed can be seen, as after a double click on Windows. */
void alert_if_unseen(const char *text);

/* From now on Ctrl+C or a request to end only sets is_interrupted(). A second ends it at once. */
void catch_interruptions(void);

/* The same for the terminal's closing and, on Windows, for logging off, which waits 5 s at most. */
void catch_hang_up(void);

bool is_interrupted(void);

/* While they are deferred, Ctrl+C and its like end the program only afterwards. */
void defer_interruptions(bool deferred);
