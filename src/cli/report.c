#include "cli/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "core/utf8.h"
#include "files/files.h"
#include "files/process.h"
#include "game/game.h"

enum { PROGRESS_MILLISECONDS = 200, LINE_SIZE = 3 * PATH_SIZE };

static size_t progress_width; /* of what is in view */
static bool stdout_is_taken;

void leave_stdout_alone(void)
{
    stdout_is_taken = true;
}

static StandardStream results_stream(void)
{
    return stdout_is_taken ? STANDARD_ERROR : STANDARD_OUT;
}

/* With spaces, since not every console of Windows takes an escape code. */
static void clear_progress(void)
{
    char line[LINE_SIZE];
    if (!progress_width)
        return;
    (void)snprintf(line, sizeof line, "\r%*s\r", (int)progress_width, "");
    print_to(STANDARD_ERROR, line);
    progress_width = 0;
}

/* Returns the length of what was formatted. */
PRINTF_LIKE(3, 0)
static size_t print_with(StandardStream stream, const char *before, const char *format,
                         va_list arguments, const char *after)
{
    char text[LINE_SIZE];
    char line[LINE_SIZE + NAME_SIZE];
    (void)vsnprintf(text, sizeof text, format, arguments);
    make_printable(text);
    (void)snprintf(line, sizeof line, "%s%s%s", before, text, after);
    clear_progress();
    print_to(stream, line);
    return strlen(text);
}

void print(const char *format, ...)
{
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    print_to(STANDARD_OUT, text);
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_with(results_stream(), "", format, arguments, "\n");
    va_end(arguments);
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
    if (due && can_show_progress()) {
        va_list arguments;
        va_start(arguments, format);
        progress_width = print_with(STANDARD_ERROR, "", format, arguments, "");
        va_end(arguments);
    }
    due = now + PROGRESS_MILLISECONDS;
}

void show_progress(uint64_t steps, uint64_t total)
{
    show_status("step %" PRIu64 " of %" PRIu64, steps, total);
}

void tell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_with(STANDARD_ERROR, "flipscreen: ", format, arguments, "\n");
    va_end(arguments);
}

PRINTF_LIKE(1, 2) static void tell_more(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_with(STANDARD_ERROR, "", format, arguments, "\n");
    va_end(arguments);
}

void tell_lines(const char *text)
{
    tell("%.*s", (int)strcspn(text, "\n"), text);
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n'))
        tell_more("%.*s", (int)strcspn(end + 1, "\n"), end + 1);
}

void add_hash(cJSON *results, const char *key, uint64_t hash)
{
    char digits[17];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddStringToObject(results, key, digits);
}

void add_outcome(cJSON *results, Outcome last, uint64_t won_at, const Arguments *arguments)
{
    cJSON_AddStringToObject(results, "outcome", outcome_name(won_at ? OUTCOME_WON : last));
    if (won_at && last != OUTCOME_WON && !(arguments->given & WITH(JSON)))
        cJSON_AddNumberToObject(results, "won_at_step", (double)won_at);
}

static void print_line(const cJSON *result)
{
    char key[NAME_SIZE];
    (void)snprintf(key, sizeof key, "%s", result->string);
    for (char *gap = strchr(key, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    if (cJSON_IsNumber(result))
        say("%s: %.15g", key, result->valuedouble);
    else if (cJSON_IsString(result))
        say("%s: %s", key, result->valuestring);
    else if (result->child)
        say("%s:", key);
    for (const cJSON *item = result->child; item; item = item->next)
        say("  %s", item->valuestring);
}

/* cJSON escapes only C0, and passes on any other bytes. All of those are within its strings. */
static void print_json(const char *text)
{
    char piece[LINE_SIZE];
    size_t length = 0;
    clear_progress();
    while (*text) {
        const char *letter = text;
        const uint32_t code = utf8_next(&text);
        char *end = piece + length;
        length += (size_t)(is_control(code) || code == NOT_UTF8
                               ? snprintf(end, NAME_SIZE, "\\u%04" PRIx32, code)
                               : snprintf(end, NAME_SIZE, "%.*s", (int)(text - letter), letter));
        if (!*text || length > sizeof piece - NAME_SIZE) {
            print_to(results_stream(), piece);
            length = 0;
        }
    }
    print_to(results_stream(), "\n");
}

void print_results(cJSON *results, const Arguments *arguments)
{
    if (arguments->given & WITH(JSON)) {
        char *text = cJSON_PrintUnformatted(results);
        print_json(text ? text : "null");
        cJSON_free(text);
    } else {
        for (const cJSON *result = results ? results->child : NULL; result; result = result->next)
            print_line(result);
    }
    cJSON_Delete(results);
}
