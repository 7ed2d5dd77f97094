#include "shell/settings.h"

#include <stdio.h>
#include <string.h>

#include "shell/typeface.h"

enum { PERCENT_STEP = 10 };

/* clang-format off */
const SettingChoice CHOICE_LIST[CHOICES] = {
    [CHOICE_LOOK] = {"look", "Look",
        "Enhanced is smooth, in colour and at a steady pace. Classic is the Spectrum's screen and "
        "pace. CRT is that on a television.",
        .highest = LOOKS - 1, .words = {LOOK_WORDS}},
    [CHOICE_PIXELS] = {"pixels", "Pixels",
        "In the enhanced look, one-bit pictures are smoothed, or keep the Spectrum's square pixels.",
        .highest = 1, .words = {"smoothed", "square"}},
    [CHOICE_SPEED] = {"speed", "Speed",
        "How fast the game runs. The rules and the pitch of its sounds stay the same.",
        .usual = 100, .lowest = SLOWEST_SPEED, .highest = FASTEST_SPEED},
    [CHOICE_STEERING] = {"steering", "Steering",
        "For isometric games.\nGrid: " SIGN_UP " goes up and to the right.\n"
        "Screen: go the way you hold.\nTurn: " SIGN_LEFT " " SIGN_RIGHT " turn; " SIGN_UP " walks.",
        .highest = STEERINGS - 1, .words = {"grid", "screen", "turn"}},
    [CHOICE_VOLUME] = {"volume", "Volume", "How loud the game is.",
        .usual = FULL_VOLUME, .highest = FULL_VOLUME},
    [CHOICE_SOUND] = {"sound", "Sound",
        "Soft is mellow, and in stereo. Beeper is the Spectrum's own. Auto is soft in the enhanced "
        "look only.",
        .highest = VOICES - 1, .words = {VOICE_WORDS}},
    [CHOICE_FLASHING] = {"flashing", "Flashing",
        "Reduced, nothing flashes as often as three times a second.",
        .highest = 1, .words = {"full", "reduced"}},
    [CHOICE_FULL_SCREEN] = {"full-screen", "Full screen",
        "Every pixel has the same size, on a screen of any size.",
        .highest = 1, .words = {"off", "on"}},
    [CHOICE_WINDOW] = {"window", "Window",
        "The window's size, as far as the desktop allows. You can also drag its edge.",
        .highest = MAX_WINDOW_SCALE,
        .words = {"largest", "1x", "2x", "3x", "4x", "5x", "6x", "7x", "8x"}},
    [CHOICE_SIDE_BARS] = {"side-bars", "Side bars",
        "The map and the pockets beside the game, where the window is wide enough.",
        .usual = 1, .highest = 1, .words = {"off", "on"}},
};
/* clang-format on */

void settings_change(Settings *settings, ChoiceId id, int32_t by)
{
    const SettingChoice *choice = &CHOICE_LIST[id];
    const int32_t value = (int32_t)settings->values[id];
    const int32_t highest = (int32_t)choice->highest;
    const int32_t percent = smaller(value + by * PERCENT_STEP, highest);
    settings->values[id] = (uint32_t)(choice->words[0] ? (value + by + highest + 1) % (highest + 1)
                                                       : larger(percent, (int32_t)choice->lowest));
}

void settings_override(Settings *settings, ChoiceId id, uint32_t value)
{
    settings->values[id] = settings->former_values[id] = value;
}

/* `skin_count` if there is none. */
static size_t find_skin_choice(const Settings *settings, const char *title,
                               char game[SKIN_NAME_SIZE])
{
    name_plainly(game, title);
    size_t place = 0;
    while (place < settings->skin_count && strcmp(settings->skins[place].game, game) != 0)
        place++;
    return place;
}

const char *settings_skin(const Settings *settings, const char *title)
{
    char game[SKIN_NAME_SIZE];
    const size_t place = find_skin_choice(settings, title, game);
    return place < settings->skin_count ? settings->skins[place].skin : OWN_SKIN;
}

/* Once the list is full, its last place serves for the game in hand. */
void settings_choose_skin(Settings *settings, const char *title, const char *skin)
{
    SkinChoice choice = {.changed = true};
    const size_t place = find_skin_choice(settings, title, choice.game);
    (void)snprintf(choice.skin, sizeof choice.skin, "%s", skin);
    settings->skin_count += place == settings->skin_count && place < MAX_SKIN_CHOICES;
    settings->skins[place < MAX_SKIN_CHOICES ? place : place - 1] = choice;
}

void settings_describe(const Settings *settings, ChoiceId id, char text[NAME_SIZE])
{
    const SettingChoice *choice = &CHOICE_LIST[id];
    if (choice->words[0])
        (void)snprintf(text, NAME_SIZE, "%s", choice->words[settings->values[id]]);
    else
        (void)snprintf(text, NAME_SIZE, "%u%%", settings->values[id]);
}

Preferences settings_preferences(const Settings *settings)
{
    const uint32_t *values = settings->values;
    return (Preferences){.look = (Look)values[CHOICE_LOOK],
                         .steering = (Steering)values[CHOICE_STEERING],
                         .speed = values[CHOICE_SPEED],
                         .volume = values[CHOICE_VOLUME],
                         .voice = (Voice)values[CHOICE_SOUND],
                         .less_flashing = values[CHOICE_FLASHING]};
}

void settings_restore_bindings(Settings *settings)
{
    settings->bindings = USUAL_BINDINGS;
    /* All count as changed, since the file may have come to differ in any of them. */
    memset(&settings->former_bindings, UINT8_MAX, sizeof settings->former_bindings);
}
