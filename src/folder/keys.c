#include "folder/keys.h"

#include "core/rules.h"

const char *const INK_NAMES[] = {"black", "blue",   "red",   "magenta", "green",
                                 "cyan",  "yellow", "white", NULL};

const char *const NOTE_NAMES[] = {"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};

const char CELL_LETTERS[] = "kbrmgcywKBRMGCYW";

static const Key palette_keys[] = {
    {"blue", AS_RGB, AT(Palette, inks[BLUE])},       {"red", AS_RGB, AT(Palette, inks[RED])},
    {"magenta", AS_RGB, AT(Palette, inks[MAGENTA])}, {"green", AS_RGB, AT(Palette, inks[GREEN])},
    {"cyan", AS_RGB, AT(Palette, inks[CYAN])},       {"yellow", AS_RGB, AT(Palette, inks[YELLOW])},
    {"white", AS_RGB, AT(Palette, inks[WHITE])},     END_OF_KEYS,
};

const Key about_keys[] = {
    {"title", AS_TEXT, AT(About, title)},
    {"author", AS_TEXT, AT(About, author)},
    {"licence", AS_TEXT, AT(About, licence)},
    {"goal", AS_TEXT, AT(About, goal)},
    {"palette", AS_GROUP, AT(About, palette), .keys = palette_keys},
    OWN("flipscreen"),
    OWN("rules"),
    OWN("base"),
    OWN("mod-of"),
    OWN("pictures"),
    OWN("kinds"),
    OWN("styles"),
    OWN("rooms"),
    OWN("room-titles"),
    END_OF_KEYS,
};
