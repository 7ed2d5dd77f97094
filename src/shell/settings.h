/* What the player has chosen, kept as settings.yaml in the settings folder. */
#pragma once

#include "core/error.h"
#include "play/preferences.h"
#include "shell/bindings.h"

typedef enum {
    CHOICE_LOOK,
    CHOICE_SPEED,
    CHOICE_STEERING,
    CHOICE_VOLUME,
    CHOICE_SOUND,
    CHOICE_FLASHING,
    CHOICE_FULL_SCREEN,
    CHOICE_WINDOW,
    CHOICES,
} ChoiceId;

enum { MAX_WINDOW_SCALE = 8 };

/* A value is a percentage, or the place of one of `words`. */
typedef struct {
    const char *key, *label, *help;
    uint32_t usual, lowest, highest;
    const char *words[MAX_WINDOW_SCALE + 1];
} SettingChoice;

extern const SettingChoice CHOICE_LIST[CHOICES];

typedef struct {
    uint32_t values[CHOICES];
    Bindings bindings;

    bool less_flashing; /* where the file does not say */

    /* As they were at the last reading or writing, to tell what has changed. */
    uint32_t former_values[CHOICES];
    Bindings former_bindings;
} Settings;

/* What the file lacks or has wrong stays as usual. False, naming the first mistake, if it has one.
 */
bool settings_read(Settings *settings, bool less_flashing, Error *error);

/* Writes what has changed, and only that, into the file as it now is, unless that has a mistake. */
bool settings_write(Settings *settings, Error *error);

void settings_restore_bindings(Settings *settings);

/* To the next value, for 1, or the one before, for -1. */
void settings_change(Settings *settings, ChoiceId id, int32_t by);

/* As the file and the menu have it. */
void settings_describe(const Settings *settings, ChoiceId id, char text[NAME_SIZE]);

Preferences settings_preferences(const Settings *settings);
