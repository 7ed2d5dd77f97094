#include "folder/keys.h"

#include "core/rules.h"

const char *const INK_NAMES[] = {"black", "blue",   "red",   "magenta", "green",
                                 "cyan",  "yellow", "white", NULL};

const char *const NOTE_NAMES[] = {"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};

const char CELL_LETTERS[] = "kbrmgcywKBRMGCYW";

const Key about_keys[] = {
    {"title", AS_TEXT, AT(About, title)},
    {"author", AS_TEXT, AT(About, author)},
    {"licence", AS_TEXT, AT(About, licence)},
    {"goal", AS_TEXT, AT(About, goal)},
    OWN("flipscreen"),
    OWN("rules"),
    OWN("base"),
    OWN("pictures"),
    OWN("kinds"),
    OWN("styles"),
    OWN("rooms"),
    END_OF_KEYS,
};
