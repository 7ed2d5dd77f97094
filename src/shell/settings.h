/* What the player has chosen, kept as settings.yaml in the settings folder. */
#pragma once

#include "core/error.h"
#include "library/kept_skins.h"
#include "play/preferences.h"
#include "shell/bindings.h"

typedef enum {
    CHOICE_LOOK,
    CHOICE_PIXELS,
    CHOICE_SPEED,
    CHOICE_STEERING,
    CHOICE_VOLUME,
    CHOICE_SOUND,
    CHOICE_FLASHING,
    CHOICE_FULL_SCREEN,
    CHOICE_WINDOW,
    CHOICE_SIDE_BARS,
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

enum { MAX_SKIN_CHOICES = 200 };

/* The name of the skin that has been picked for a game, which goes by its title, named plainly. */
typedef struct {
    char game[SKIN_NAME_SIZE], skin[SKIN_NAME_SIZE];
    bool changed; /* since the last reading or writing */
} SkinChoice;

typedef struct {
    uint32_t values[CHOICES];
    Bindings bindings;
    size_t skin_count;
    SkinChoice skins[MAX_SKIN_CHOICES];

    bool less_flashing; /* where the file does not say */

    /* As they were at the last reading or writing, to tell what has changed. */
    uint32_t former_values[CHOICES];
    Bindings former_bindings;
} Settings;

/* What the file lacks or has wrong stays as usual. False, naming the first mistake, if any. */
bool settings_read(Settings *settings, bool less_flashing, Error *error);

/* Writes what has changed, and only that, into the file as it now is, unless that has a mistake. */
bool settings_write(Settings *settings, Error *error);

void settings_restore_bindings(Settings *settings);

/* To the next value, for 1, or the one before, for -1. */
void settings_change(Settings *settings, ChoiceId id, int32_t by);

/* For this run alone: the file is left as it is. */
void settings_override(Settings *settings, ChoiceId id, uint32_t value);

/* A kept skin's name, NO_SKIN, or if none has been picked, OWN_SKIN. Only compare their letters. */
const char *settings_skin(const Settings *settings, const char *title);
void settings_choose_skin(Settings *settings, const char *title, const char *skin);

/* As the file and the menu have it. */
void settings_describe(const Settings *settings, ChoiceId id, char text[NAME_SIZE]);

Preferences settings_preferences(const Settings *settings);
