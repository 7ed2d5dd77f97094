/* Reading settings.yaml, and writing changes into it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/utf8.h"
#include "files/places.h"
#include "folder/splice.h"
#include "shell/settings.h"

#define VERSION "1"

static const char FILE_NAME[] = "settings.yaml";
static const char SKINS_KEY[] = "skins";
static const char *const DEVICE_KEYS[DEVICES] = {"keys", "pad", "joystick"};

static void read_percentage(Tree *tree, const Node *node, const SettingChoice *choice,
                            uint32_t *value)
{
    char *end = NULL;
    const long number = strtol(node->text, &end, 10);
    if (end != node->text && !end[strspn(end, " %")] && number >= (long)choice->lowest &&
        number <= (long)choice->highest)
        *value = (uint32_t)number;
    else
        report(tree->findings, AN_ERROR, node->at, "%s is a percentage from %u to %u", choice->key,
               choice->lowest, choice->highest);
}

static void read_word(Tree *tree, const Node *node, const SettingChoice *choice, uint32_t *value)
{
    char all[4 * NAME_SIZE] = "";
    for (uint32_t word = 0; word <= choice->highest; word++) {
        if (same_word(node->text, choice->words[word])) {
            *value = word;
            return;
        }
        (void)snprintf(all + strlen(all), NAME_SIZE, "%s%s", word ? ", " : "", choice->words[word]);
    }
    report(tree->findings, AN_ERROR, node->at, "%s is one of: %s", choice->key, all);
}

static void read_codes(Tree *tree, Node *node, Device device, Code codes[CODES_PER_ACTION])
{
    static const char *const EXAMPLES[DEVICES] = {"[Space, Left Shift]", "[a, leftshoulder]",
                                                  "[button 1, axis 3+] or [hat 1 up]"};
    Code named[CODES_PER_ACTION] = {0};
    size_t count = 0;
    for (const Node *item = items_of(tree, node); item; item = item->next) {
        const Code code = code_named(device, item->text);
        if (!code || count == CODES_PER_ACTION) {
            report(tree->findings, AN_ERROR, item->at, "expected up to two names, such as %s",
                   EXAMPLES[device]);
            return;
        }
        named[count++] = code;
    }
    memcpy(codes, named, sizeof named);
}

/* A file may give its own use to a key that became usual only after version 0.1.0. */
static void yield_newer_keys(const Node *map, Bindings *bindings)
{
    static const KeyPlace NEWER[] = {KEY_F6, KEY_F7, KEY_F8, KEY_T, KEY_H};
    for (Action action = 0; action < BOUND_ACTIONS; action++) {
        Code *usual = bindings->codes[action][KEYBOARD];
        for (size_t i = 0; i < COUNT(NEWER) && !entry_of(map, ACTION_KEYS[action]); i++) {
            if (usual[0] == NEWER[i] && actions_of(bindings, KEYBOARD, NEWER[i]) != JUST(action)) {
                usual[0] = usual[1];
                usual[1] = 0;
            }
        }
    }
}

static void read_bindings(Tree *tree, const Node *map, Device device, Bindings *bindings)
{
    if (map->type != NODE_MAP && !is_blank(map)) {
        report(tree->findings, AN_ERROR, map->at, "expected lines such as \"fire: [Space, Z]\"");
        return;
    }
    for (Node *entry = map->first; entry; entry = entry->next) {
        Action action = 0;
        while (action < BOUND_ACTIONS && !same_word(entry->key->text, ACTION_KEYS[action]))
            action++;
        if (action < BOUND_ACTIONS)
            read_codes(tree, entry, device, bindings->codes[action][device]);
        else
            report(tree->findings, AN_ERROR, entry->key->at, "there is no control '%s'",
                   entry->key->text);
    }
    if (device == KEYBOARD)
        yield_newer_keys(map, bindings);
}

static void read_skins(Tree *tree, const Node *map, Settings *settings)
{
    bool sound = map->type == NODE_MAP || is_blank(map);
    for (const Node *entry = sound ? map->first : NULL; entry; entry = entry->next) {
        sound &= entry->type == NODE_TEXT;
        settings_choose_skin(settings, entry->key->text, entry->text);
    }
    if (!sound)
        report(tree->findings, AN_ERROR, map->at, "expected lines such as \"my-game: %s\"",
               NO_SKIN);
}

static void read_entry(Tree *tree, const Node *entry, Settings *settings)
{
    const char *key = entry->key->text;
    for (ChoiceId id = 0; id < CHOICES; id++) {
        const SettingChoice *choice = &CHOICE_LIST[id];
        if (same_word(key, choice->key)) {
            (choice->words[0] ? read_word : read_percentage)(tree, entry, choice,
                                                             &settings->values[id]);
            return;
        }
    }
    for (Device device = 0; device < DEVICES; device++) {
        if (same_word(key, DEVICE_KEYS[device])) {
            read_bindings(tree, entry, device, &settings->bindings);
            return;
        }
    }
    if (same_word(key, SKINS_KEY))
        read_skins(tree, entry, settings);
    else if (!same_word(key, "version"))
        report(tree->findings, AN_ERROR, entry->key->at, "there is no setting '%s'", key);
    else if (!same_word(entry->text, VERSION))
        report(tree->findings, AN_ERROR, entry->at, "this release reads version %s", VERSION);
}

static Settings usual_settings(bool less_flashing)
{
    Settings settings = {.bindings = USUAL_BINDINGS, .less_flashing = less_flashing};
    for (ChoiceId id = 0; id < CHOICES; id++)
        settings.values[id] = CHOICE_LIST[id].usual;
    settings.values[CHOICE_FLASHING] = less_flashing;
    return settings;
}

/* The file as it now is, and what it says. Start with zeros. */
typedef struct {
    char path[PATH_SIZE];
    Bytes text;
    Findings *findings;
    Tree tree;
    const Node *top;
    Settings says;
    bool edited;
} SettingsFile;

static bool parse(SettingsFile *file, Error *error)
{
    file->says = usual_settings(file->says.less_flashing);
    tree_close(&file->tree);
    if (!tree_open(&file->tree, file->findings))
        return refuse(error, "out of memory");
    file->top = tree_parse(&file->tree, &(WorldFile){file->path, file->text.data, file->text.size});
    for (const Node *entry = file->top ? file->top->first : NULL; entry; entry = entry->next)
        read_entry(&file->tree, entry, &file->says);
    const Remark *first = &file->findings->list[0];
    return !file->findings->count ||
           refuse(error, "%s:%u:%u: %s", file->path, first->line, first->column, first->text);
}

static bool begin_text(Bytes *text, Error *error)
{
    static const char FIRST_LINE[] = "version: " VERSION "\n";
    *text = (Bytes){(uint8_t *)strdup(FIRST_LINE), strlen(FIRST_LINE)};
    return text->data || refuse(error, "out of memory");
}

/* A splice needs UTF-8, and Notepad can save as UTF-16. What is neither is left to the parser. */
static bool read_utf8(const char *path, Bytes *text, Error *error)
{
    if (!read_file(path, MIB, text, error))
        return false;
    Bytes utf8;
    if (utf8_from_utf16(text, &utf8)) {
        free(text->data);
        *text = utf8;
    }
    return true;
}

static bool open_file(SettingsFile *file, Error *error)
{
    file->findings = calloc(1, sizeof *file->findings);
    if (!file->findings)
        return refuse(error, "out of memory");
    return (path_exists(file->path) ? read_utf8(file->path, &file->text, error)
                                    : begin_text(&file->text, error)) &&
           parse(file, error);
}

static void close_file(SettingsFile *file)
{
    tree_close(&file->tree);
    free(file->findings);
    free(file->text.data);
}

static void forget_changes(Settings *settings)
{
    memcpy(settings->former_values, settings->values, sizeof settings->values);
    settings->former_bindings = settings->bindings;
    for (size_t i = 0; i < settings->skin_count; i++)
        settings->skins[i].changed = false;
}

bool settings_read(Settings *settings, bool less_flashing, Error *error)
{
    SettingsFile file = {.says = usual_settings(less_flashing)};
    const bool read = !config_path(file.path, FILE_NAME, error) || open_file(&file, error);
    *settings = file.says;
    forget_changes(settings);
    close_file(&file);
    return read;
}

/* The text is read again after each splice, and one that does not say what was meant is dropped. */
static bool check_edit(SettingsFile *file, const void *said, const void *meant, size_t size,
                       Error *error)
{
    file->edited = true;
    return (parse(file, error) && memcmp(said, meant, size) == 0) ||
           refuse(error, "%s is laid out in a way that this change cannot be written into",
                  file->path);
}

static bool write_choice(SettingsFile *file, const Settings *settings, ChoiceId id, Error *error)
{
    const uint32_t *value = &settings->values[id];
    const uint32_t *said = &file->says.values[id];
    if (*value == settings->former_values[id] || *value == *said)
        return true;
    char text[NAME_SIZE];
    settings_describe(settings, id, text);
    return splice_text(&file->text, file->top, (const char *[]){CHOICE_LIST[id].key, NULL}, text,
                       error) &&
           check_edit(file, said, value, sizeof *value, error);
}

static bool write_codes(SettingsFile *file, const Settings *settings, Device device, Action action,
                        Error *error)
{
    const Code *codes = settings->bindings.codes[action][device];
    const Code *said = file->says.bindings.codes[action][device];
    const size_t size = CODES_PER_ACTION * sizeof *codes;
    if (memcmp(codes, settings->former_bindings.codes[action][device], size) == 0 ||
        memcmp(codes, said, size) == 0)
        return true;
    const char *items[CODES_PER_ACTION + 1] = {0};
    for (size_t i = 0; i < CODES_PER_ACTION && codes[i]; i++)
        items[i] = code_name(device, codes[i]);
    return splice_list(&file->text, file->top,
                       (const char *[]){DEVICE_KEYS[device], ACTION_KEYS[action], NULL}, items,
                       error) &&
           check_edit(file, said, codes, size, error);
}

static bool write_skin(SettingsFile *file, const SkinChoice *choice, Error *error)
{
    if (!choice->changed || strcmp(settings_skin(&file->says, choice->game), choice->skin) == 0)
        return true;
    return splice_text(&file->text, file->top, (const char *[]){SKINS_KEY, choice->game, NULL},
                       choice->skin, error) &&
           check_edit(file, "", "", 0, error);
}

static bool write_changes(SettingsFile *file, const Settings *settings, Error *error)
{
    Error mistake;
    if (!open_file(file, &mistake))
        return refuse(error, "%s; until that is mended, changes are not kept", mistake.text);
    for (ChoiceId id = 0; id < CHOICES; id++)
        if (!write_choice(file, settings, id, error))
            return false;
    for (Device device = 0; device < DEVICES; device++)
        for (Action action = 0; action < BOUND_ACTIONS; action++)
            if (!write_codes(file, settings, device, action, error))
                return false;
    for (size_t i = 0; i < settings->skin_count; i++)
        if (!write_skin(file, &settings->skins[i], error))
            return false;
    return !file->edited ||
           write_file_and_folders(file->path, file->text.data, file->text.size, error);
}

bool settings_write(Settings *settings, Error *error)
{
    SettingsFile file = {.says.less_flashing = settings->less_flashing};
    const bool written =
        config_path(file.path, FILE_NAME, error) && write_changes(&file, settings, error);
    forget_changes(settings);
    close_file(&file);
    return written;
}
