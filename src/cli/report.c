#include "cli/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { PROGRESS_MILLISECONDS = 200 };

static bool progress_in_view;

static void clear_progress(void)
{
    if (progress_in_view)
        (void)fputs("\r\033[K", stderr);
    progress_in_view = false;
}

void show_status(const char *format, ...)
{
    static int64_t due;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const int64_t now = (int64_t)clock.tv_sec * 1000 + clock.tv_nsec / 1000000;
    if (now < due)
        return;
    /* The first call only starts the wait, so that a quick job shows nothing. */
    if (due && isatty(STDERR_FILENO)) {
        va_list arguments;
        va_start(arguments, format);
        clear_progress();
        (void)vfprintf(stderr, format, arguments);
        va_end(arguments);
        progress_in_view = true;
    }
    due = now + PROGRESS_MILLISECONDS;
}

void show_progress(uint64_t steps, uint64_t total)
{
    show_status("step %" PRIu64 " of %" PRIu64, steps, total);
}

void tell(const char *format, ...)
{
    clear_progress();
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("flipscreen: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
}

void add_hash(cJSON *results, const char *key, uint64_t hash)
{
    char digits[17];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddStringToObject(results, key, digits);
}

/* A world's words must not command the terminal. */
static void print_plainly(const char *text)
{
    for (; *text; text++)
        putchar((uint8_t)*text < ' ' ? ' ' : *text);
}

static void print_line(const cJSON *result)
{
    if (cJSON_IsArray(result) && !result->child)
        return;
    for (const char *letter = result->string; *letter; letter++)
        putchar(*letter == '_' ? ' ' : *letter);
    putchar(':');
    if (cJSON_IsNumber(result))
        printf(" %.15g", result->valuedouble);
    if (cJSON_IsString(result)) {
        putchar(' ');
        print_plainly(result->valuestring);
    }
    for (const cJSON *item = result->child; item; item = item->next) {
        printf("\n  ");
        print_plainly(item->valuestring);
    }
    putchar('\n');
}

void print_results(cJSON *results, const Arguments *arguments)
{
    clear_progress();
    if (arguments->given & WITH(JSON)) {
        char *text = cJSON_PrintUnformatted(results);
        puts(text ? text : "null");
        cJSON_free(text);
    } else {
        for (const cJSON *result = results ? results->child : NULL; result; result = result->next)
            print_line(result);
    }
    cJSON_Delete(results);
}
