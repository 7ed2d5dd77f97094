#include "folder/names.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/letters.h"
#include "folder/tree.h"

enum { MOST_LISTED = 12 };

Names names_of_words(const char *noun, const char *const *words)
{
    size_t count = 0;
    while (words[count])
        count++;
    return NAMES_FROM(noun, words, sizeof *words, count);
}

const char *name_at(Names names, size_t index)
{
    const char *at = names.first + index * names.stride;
    return names.by_pointer ? *(const char *const *)at : at;
}

int32_t find_name(Names names, const char *name)
{
    /* Two bytes that are one plain letter differ in no bit but that of case, or are both gaps. */
    const bool begins_with_gap = plain_letter(*name) == '-';
    for (size_t i = 0; *name && i < names.count; i++) {
        const char *other = name_at(names, i);
        if ((begins_with_gap || !((*other ^ *name) & ~('a' - 'A'))) && same_word(other, name))
            return (int32_t)i;
    }
    return -1;
}

static int32_t find_frame(Names names, const char *name, size_t frame)
{
    char numbered[2 * NAME_SIZE];
    (void)snprintf(numbered, sizeof numbered, "%.*s-%zu", NAME_SIZE, name, frame + 1);
    return find_name(names, numbered);
}

/* Where there are both, the earlier wins: a world's own pictures come before its base's. */
size_t find_series(Names names, const char *name, uint16_t found[MAX_FRAMES])
{
    const int32_t alone = find_name(names, name);
    int32_t index = find_frame(names, name, 0);
    if (alone >= 0 && (index < 0 || alone < index)) {
        found[0] = (uint16_t)alone;
        return 1;
    }
    size_t count = 0;
    for (; index >= 0 && count < MAX_FRAMES; index = find_frame(names, name, count))
        found[count++] = (uint16_t)index;
    return count;
}

const char *after_name(const char *text, const char *name)
{
    while (*text && *name) {
        const char *const starts[] = {text, name};
        const Spelling a = next_spelling(&text);
        const Spelling b = next_spelling(&name);
        if (a.known && b.known ? a.accent != b.accent || !same_word(a.plain, b.plain)
                               : text - starts[0] != name - starts[1] ||
                                     memcmp(starts[0], starts[1], (size_t)(text - starts[0])) != 0)
            return NULL;
    }
    return *name ? NULL : text;
}

int32_t find_respelt(Names names, const char *name)
{
    for (size_t i = 0; *name && i < names.count; i++) {
        const char *rest = after_name(name_at(names, i), name);
        if (rest && !*rest)
            return (int32_t)i;
    }
    return -1;
}

void series_name(const char *name, char *series, size_t size)
{
    size_t length = strlen(name);
    while (length && isdigit((uint8_t)name[length - 1]))
        length--;
    while (length && strchr("-_ .", name[length - 1]))
        length--;
    (void)snprintf(series, size, "%.*s", (int)length, name);
}

int32_t frame_number(const char *text, const char *name)
{
    enum { MOST_DIGITS = 6 };
    const char *rest = *name ? after_name(text, name) : NULL;
    if (!rest || (isdigit((uint8_t)*rest) && isdigit((uint8_t)rest[-1])))
        return -1;
    rest += strspn(rest, "-_ .");
    const size_t digits = strspn(rest, "0123456789");
    return digits && digits <= MOST_DIGITS && !rest[digits] ? (int32_t)strtol(rest, NULL, 10) : -1;
}

size_t find_loose_series(Names names, const char *name, uint16_t found[MAX_FRAMES])
{
    size_t count = 0;
    for (int32_t last = -1; count < MAX_FRAMES; count++) {
        int32_t next = INT32_MAX;
        for (size_t i = 0; i < names.count; i++) {
            const int32_t number = frame_number(name_at(names, i), name);
            if (number > last && number < next) {
                next = number;
                found[count] = (uint16_t)i;
            }
        }
        if (next == INT32_MAX)
            break;
        last = next;
    }
    return count;
}

/* The edits that make one name the other, where swapping two neighbours is one edit. */
static int32_t edits_between(const char *a, const char *b)
{
    int32_t edits[NAME_SIZE + 1][NAME_SIZE + 1];
    const int32_t rows = (int32_t)strnlen(a, NAME_SIZE);
    const int32_t columns = (int32_t)strnlen(b, NAME_SIZE);
    for (int32_t i = 0; i <= rows; i++) {
        for (int32_t j = 0; j <= columns; j++) {
            edits[i][j] = i + j;
            if (!i || !j)
                continue;
            const bool differ = plain_letter(a[i - 1]) != plain_letter(b[j - 1]);
            edits[i][j] = smaller(smaller(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits[i][j] = smaller(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[rows][columns];
}

static void list_names(Names names, char *advice, size_t size)
{
    size_t used = (size_t)snprintf(advice, size, "the world has none");
    for (size_t i = 0, listed = 0; i < names.count && listed <= MOST_LISTED && used < size; i++) {
        if (find_name(names, name_at(names, i)) != (int32_t)i)
            continue;
        used = listed ? used : 0;
        used += (size_t)snprintf(advice + used, size - used, "%s %s", listed ? "," : "choose from",
                                 listed < MOST_LISTED ? name_at(names, i) : "...");
        listed++;
    }
}

const char *closest_name(Names names, const char *wrong)
{
    const char *best = NULL;
    int32_t fewest = (int32_t)strnlen(wrong, NAME_SIZE) / 3 + 2;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = name_at(names, i);
        const int32_t edits = edits_between(name, wrong);
        if (*name && edits < fewest && edits < (int32_t)strlen(name)) {
            best = name;
            fewest = edits;
        }
    }
    return best;
}

void suggest_name(Names names, const char *wrong, char *advice, size_t size)
{
    const char *best = closest_name(names, wrong);
    if (best)
        (void)snprintf(advice, size, "did you mean '%s'?", best);
    else
        list_names(names, advice, size);
}
