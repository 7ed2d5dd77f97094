/*
 * Takes in what earlier pages kept in localStorage, and leaves it there for them. A note of each
 * item's last text keeps a game that the player deletes from coming back.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/places.h"
#include "hosts/web/exports.h"
#include "play/store.h"
#include "shell/settings.h"

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool hashed_path(char path[PATH_SIZE], const char *start, const char *text,
                        const char *ending, Error *error)
{
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s%016" PRIx64 "%s", start, source_key(text), ending);
    return data_path(path, name, error);
}

static bool is_noted(const char *name, const char *text)
{
    char path[PATH_SIZE];
    Bytes note = {0};
    Error none;
    const uint64_t key = source_key(text);
    const bool noted = hashed_path(path, "taken/", name, "", &none) &&
                       disk_read(path, sizeof key, &note, &none) && note.size == sizeof key &&
                       memcmp(note.data, &key, sizeof key) == 0;
    free(note.data);
    return noted;
}

void host_note_old_item(const char *name, const char *text)
{
    char path[PATH_SIZE];
    Error taken_again;
    const uint64_t key = source_key(text);
    if (!is_noted(name, text) && hashed_path(path, "taken/", name, "", &taken_again))
        write_file(path, &key, sizeof key, &taken_again);
}

static void take_setting(const char *name, const char *text)
{
    static const struct {
        const char *name, *text;
        ChoiceId id;
        uint32_t value;
    } MEANINGS[] = {
        {"setting/look", "Enhanced", CHOICE_LOOK, LOOK_ENHANCED},
        {"setting/look", "Classic", CHOICE_LOOK, LOOK_CLASSIC},
        {"setting/steering", "Along the grid", CHOICE_STEERING, STEERING_GRID},
        {"setting/steering", "By the screen", CHOICE_STEERING, STEERING_SCREEN},
        {"setting/steering", "Turn and walk", CHOICE_STEERING, STEERING_TURN},
        {"setting/sound", "false", CHOICE_VOLUME, 0},
        {"setting/sound", "true", CHOICE_VOLUME, FULL_VOLUME},
        {"setting/calm", "false", CHOICE_FLASHING, false},
        {"setting/calm", "true", CHOICE_FLASHING, true},
    };
    for (size_t i = 0; i < COUNT(MEANINGS); i++) {
        Settings settings;
        Error told_by_shell;
        if (strcmp(name, MEANINGS[i].name) != 0 || strcmp(text, MEANINGS[i].text) != 0 ||
            !settings_read(&settings, false, &told_by_shell))
            continue;
        settings.values[MEANINGS[i].id] = MEANINGS[i].value;
        /* It was chosen, so it is written even if it is the usual. */
        settings.former_values[MEANINGS[i].id] = UINT32_MAX;
        settings_write(&settings, &told_by_shell);
    }
}

/* Version 0.1.0 had save/WORLD, and later pages had the data folder's own names. */
void host_take_old_item(const char *name, const char *text, const uint8_t *bytes, size_t size)
{
    char path[PATH_SIZE];
    Error error;
    bool wanted = false;
    if (begins_with(name, "worlds/") || begins_with(name, "sources/"))
        wanted = data_path(path, name, &error);
    else if (begins_with(name, "save") && !is_noted(name, text))
        wanted = hashed_path(path, "saves/page-", text, ".save", &error);
    else if (begins_with(name, "setting/") && !is_noted(name, text))
        take_setting(name, text);
    if (wanted && size && !path_exists(path))
        write_file(path, bytes, size, &error);
}
