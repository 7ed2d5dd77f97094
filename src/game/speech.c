#include "game/speech.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const Field speech_fields[] = {
    TEXTS(Speech, lines),   NUMBER(Speech, room), NUMBER(Speech, identity),
    NUMBERS(Speech, kinds), END_OF_FIELDS,
};

/* In the order of the controls, and then the other names for firing. */
const char *const PLACEHOLDERS[] = {"move",  "jump", "take", "map",   "hint", "rewind",
                                    "pause", "menu", "fire", "throw", NULL};

int32_t placeholder_at(const char *text, size_t *length)
{
    for (int32_t i = 0; *text == '{' && PLACEHOLDERS[i]; i++) {
        size_t same = 0;
        while (PLACEHOLDERS[i][same] && PLACEHOLDERS[i][same] == tolower((uint8_t)text[same + 1]))
            same++;
        *length = same + 2;
        if (!PLACEHOLDERS[i][same] && text[same + 1] == '}')
            return i < CONTROLS ? i : CONTROL_FIRE;
    }
    return -1;
}

FilledLine fill_in_controls(const char *line, const ControlNames *names)
{
    FilledLine filled = {0};
    for (size_t used = 0; *line && used < sizeof filled.text - 1; used = strlen(filled.text)) {
        size_t length = 0;
        const int32_t control = placeholder_at(line, &length);
        if (control < 0) {
            filled.text[used] = *line++;
            continue;
        }
        if (!*names->of[control])
            return (FilledLine){0};
        (void)snprintf(filled.text + used, sizeof filled.text - used, "%s", names->of[control]);
        line += length;
    }
    return filled;
}
