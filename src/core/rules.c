#include "core/rules.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const Field palette_fields[] = {NUMBERS_UP_TO(Palette, inks, 0xFFFFFF), END_OF_FIELDS};

const Field about_fields[] = {
    TEXT(About, title),
    TEXT(About, author),
    TEXT(About, licence),
    TEXT(About, goal),
    GROUP(About, palette, palette_fields),
    END_OF_FIELDS,
};

const Field clock_fields[] = {NUMBER(Clock, now), NUMBER(Clock, seed), END_OF_FIELDS};

bool same_name(const char *a, const char *b)
{
    for (; tolower((uint8_t)*a) == tolower((uint8_t)*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

bool next_name(const char **list, char name[NAME_SIZE])
{
    const char *first = *list + strspn(*list, ", ");
    size_t length = strcspn(first, ",");
    *list = first + length;
    while (length && first[length - 1] == ' ')
        length--;
    (void)snprintf(name, NAME_SIZE, "%.*s", (int32_t)length, first);
    return length > 0;
}
