/* What commands say: results on stdout, and all else on stderr. */
#pragma once

#include <cJSON.h>

#include "cli/arguments.h"

/* Prints an object of texts, numbers and lists, as JSON or a line for each, and deletes it. */
void print_results(cJSON *results, const Arguments *arguments);

/* Adds an id or a hash as 16 hexadecimal digits: JSON's numbers cannot hold it. */
void add_hash(cJSON *results, const char *key, uint64_t hash);

/* A line on stderr, after the program's name. */
void tell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Shows how far a long job has come, on a terminal only. Cheap enough to call each millisecond. */
void show_status(const char *format, ...) __attribute__((format(printf, 1, 2)));
void show_progress(uint64_t steps, uint64_t total);
