/*
 * What commands say: results on stdout, and all else on stderr. Whatever may hold a user's text is
 * printed through here, where it is made valid UTF-8 and loses its control characters.
 */
#pragma once

#include <cJSON.h>

#include "cli/arguments.h"

/* Sends the results to stderr too, since an output file is going to stdout. */
void leave_stdout_alone(void);

/* The program's own words, such as its help, on stdout just as they are. */
void print(const char *format, ...) PRINTF_LIKE(1, 2);

/* A line of results. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints an object of texts, numbers and lists, as JSON or a line for each, and deletes it. */
void print_results(cJSON *results, const Arguments *arguments);

/* Adds an id or a hash as 16 hexadecimal digits: JSON's numbers cannot hold it. */
void add_hash(cJSON *results, const char *key, uint64_t hash);

/* Adds the last outcome, or the win at the step `won_at`, unless 0, that later steps went past. */
void add_outcome(cJSON *results, Outcome last, uint64_t won_at, const Arguments *arguments);

/* A line on stderr, after the program's name. */
void tell(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same for an Error's text, which may have several lines. */
void tell_lines(const char *text);

/* Shows how far a long job has come, on a terminal only. Cheap enough to call each millisecond. */
void show_status(const char *format, ...) PRINTF_LIKE(1, 2);
void show_progress(uint64_t steps, uint64_t total);
