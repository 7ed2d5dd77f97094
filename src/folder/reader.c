#include "folder/reader.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/notation.h"
#include "folder/sheets.h"

enum { MOST_KEYS = 64 };

const char IN_THE_BASE[] = "(base)";

bool reader_open(Reader *reader, bool checking, Findings *findings)
{
    reader->findings = findings;
    reader->checking = checking;
    reader->sheets = sheets_new();
    return (tree_open(&reader->tree, findings) && reader->sheets) ||
           complain(reader, (Position){0}, "out of memory");
}

void reader_close(Reader *reader)
{
    findings_sort(reader->findings);
    sheets_free(reader->sheets);
    free(reader->kind_table);
    tree_close(&reader->tree);
}

bool complain(Reader *reader, Position at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_with(reader->findings, AN_ERROR, at, format, arguments);
    va_end(arguments);
    return false;
}

void remark(Reader *reader, Severity severity, Position at, const char *format, ...)
{
    if (!reader->checking)
        return;
    const size_t errors_before = reader->findings->errors;
    va_list arguments;
    va_start(arguments, format);
    report_with(reader->findings, severity, at, format, arguments);
    va_end(arguments);
    reader->spoilers += reader->findings->errors - errors_before;
}

void remark_on_key(Reader *reader, const Node *map, const char *key, bool applies, const char *when)
{
    const Node *entry = applies ? NULL : entry_of(map, key);
    if (entry)
        remark(reader, A_WARNING, heading_of(entry),
               "`%s` does nothing here, since it counts only %s; remove it", key, when);
}

void remark_on_files(Reader *reader, const FileSet *files)
{
    for (size_t i = 0; i < files->count; i++)
        if (!is_read(&files->list[i]) && !is_past_limit(&files->list[i]))
            remark(reader, A_WARNING, (Position){files->list[i].name, 1, 1},
                   "this is not read, since %s", why_not_read(&files->list[i]));
}

static bool expect_map(Reader *reader, const Node *node)
{
    return is_blank(node) || node->type == NODE_MAP ||
           complain(reader, node->at, "expected keys here, each written as `key: value`");
}

static bool expect_text(Reader *reader, const Node *node)
{
    return node->type == NODE_TEXT ||
           complain(reader, node->at, "expected one value here, not a %s",
                    node->type == NODE_MAP ? "map" : "list");
}

Node *entries_of(Reader *reader, const Node *map)
{
    return !is_blank(map) && expect_map(reader, map) ? map->first : NULL;
}

bool check_own_name(Reader *reader, const Node *entry, int32_t longest)
{
    const char *text = entry->key->text;
    bool sound = *text && strlen(text) <= (size_t)longest && !strpbrk(text, " ,");
    for (const char *letter = text; *letter; letter++)
        sound = sound && (uint8_t)*letter > ' ';
    return sound || complain(reader, entry->key->at,
                             "a name is 1 to %d letters, without spaces or commas; rename '%.*s'",
                             longest, longest, text);
}

bool read_own_name(Reader *reader, const Node *entry, char name[NAME_SIZE])
{
    (void)snprintf(name, NAME_SIZE, "%s", entry->key->text);
    return check_own_name(reader, entry, NAME_SIZE - 1);
}

static bool is_reported(const Findings *findings, Position at, const char *noun)
{
    for (const Remark *one = findings->list; one < findings->list + findings->count; one++)
        if (one->line == at.line && one->column == at.column && strcmp(one->file, at.file) == 0 &&
            strstr(one->text, noun))
            return true;
    return false;
}

bool complain_of_name(Reader *reader, const Node *node, Names names)
{
    /* A legend's entry is read for each of its cells, and guessing is too slow to repeat. */
    if (is_reported(reader->findings, node->at, names.noun))
        return false;
    char advice[256] = "";
    if (reader->findings->count < MAX_FINDINGS)
        suggest_name(names, node->text, advice, sizeof advice);
    if (!*node->text)
        return expect_text(reader, node) &&
               complain(reader, node->at, "a %s is missing here; %s", names.noun, advice);
    return complain(reader, node->at, "unknown %s '%.40s'; %s", names.noun, node->text, advice);
}

int32_t read_name(Reader *reader, const Node *node, Names names)
{
    const int32_t index = find_name(names, node->text);
    if (index < 0)
        complain_of_name(reader, node, names);
    return index;
}

bool read_number(Reader *reader, const Node *node, int32_t lowest, int32_t highest, int32_t *value)
{
    char *end = NULL;
    const long long number = strtoll(node->text, &end, 10);
    if (end == node->text || *end || number < lowest || number > highest)
        return expect_text(reader, node) &&
               complain(reader, node->at, "expected a whole number from %d to %d, not '%.40s'",
                        lowest, highest, node->text);
    *value = (int32_t)number;
    return true;
}

bool read_measure(Reader *reader, const Node *node, int32_t scale, int32_t highest, int32_t *value)
{
    char *end = NULL;
    const double number = strtod(node->text, &end);
    if (end == node->text || *end || !(fabs(number) <= highest))
        return expect_text(reader, node) &&
               complain(reader, node->at, "expected a number up to %d, not '%.40s'", highest,
                        node->text);
    *value = (int32_t)lround(number * scale);
    return true;
}

int32_t flag_in(const char *text)
{
    static const char *const ANSWERS[] = {"no", "yes", "false", "true", "off", "on", NULL};
    return find_name(names_of_words("answer", ANSWERS), text) % 2;
}

static bool read_flag(Reader *reader, const Node *node, int32_t *value)
{
    *value = flag_in(node->text);
    return *value >= 0 || complain(reader, node->at, "expected yes or no, not '%.40s'", node->text);
}

/* A text that is folded over several lines ends in a line break, which is no part of it. */
static bool read_text(Reader *reader, const Node *node, char *text, size_t size)
{
    size_t length = strlen(node->text);
    while (length && node->text[length - 1] == '\n')
        length--;
    if (length >= size)
        return complain(reader, node->at, "this is longer than %zu bytes; shorten it", size - 1);
    memset(text, 0, size);
    memcpy(text, node->text, length);
    return true;
}

static bool suits(const Lexicon *lexicon, const Key *key, size_t kind)
{
    return !key->noun || is_among((uint8_t)name_at(lexicon->kinds, kind)[lexicon->behaviour_offset],
                                  key->behaviours);
}

static bool read_kind(Reader *reader, const Node *node, const Key *key, int32_t *kind)
{
    const Lexicon *lexicon = &reader->lexicon;
    *kind = 0;
    if (!key->needed && same_word(node->text, "none"))
        return true;
    *kind = find_name(lexicon->kinds, node->text);
    if (*kind >= 0)
        return suits(lexicon, key, (size_t)*kind) ||
               complain(reader, node->at, "'%s' is not %s; name a kind that is", node->text,
                        key->noun);
    const char *suited[SCENE_KINDS];
    size_t count = 0;
    for (size_t i = 0; i < lexicon->kinds.count && count < COUNT(suited); i++)
        if (suits(lexicon, key, i))
            suited[count++] = name_at(lexicon->kinds, i);
    complain_of_name(reader, node, NAMES_FROM("kind", suited, sizeof *suited, count));
    return false;
}

static bool read_rgb(Reader *reader, const Node *node, uint32_t *colour)
{
    const char *digits = node->text + (node->text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return complain(
            reader, node->at,
            "expected six hexadecimal digits, as in 40c080; with a #, put them in quotes");
    *colour = (uint32_t)strtoul(digits, NULL, 16);
    return *colour ||
           complain(reader, node->at, "an ink or a light cannot be black; make it lighter");
}

/* Reads whatever comes to a number. */
static bool read_scalar(Reader *reader, Node *node, const Key *key, int32_t *number)
{
    switch (key->type) {
    case AS_NUMBER:
        return read_number(reader, node, key->lowest, key->highest, number);
    case AS_FLAG:
        return read_flag(reader, node, number);
    case AS_COLOUR:
        return read_colour(reader, node, number);
    case AS_KIND:
        return read_kind(reader, node, key, number);
    case AS_PICTURE:
        *number = read_picture(reader, node);
        return *number > 0;
    case AS_ROOM:
        *number = read_name(reader, node, reader->lexicon.rooms);
        return *number >= 0;
    case AS_SHAPE:
        *number = read_name(reader, node, reader->lexicon.shapes);
        return *number >= 0;
    default:
        *number = read_name(reader, node, names_of_words(key->name, key->words));
        return *number >= 0;
    }
}

static bool read_value(Reader *reader, Node *node, const Key *key, uint8_t *value);

static bool read_tuple(Reader *reader, Node *node, const Key *keys, uint8_t *value)
{
    Node *word = words_of(&reader->tree, node);
    const Key *key = keys;
    bool sound = true;
    for (; key->name && word; key++, word = word->next)
        sound &= read_value(reader, word, key, value + key->offset);
    if (!key->name && !word)
        return sound;
    char form[128] = "";
    for (key = keys; key->name; key++)
        (void)snprintf(form + strlen(form), sizeof form - strlen(form), "%s%s", *form ? ", " : "",
                       key->name);
    return complain(reader, node->at, "expected [%s] here", form);
}

static bool read_value(Reader *reader, Node *node, const Key *key, uint8_t *value)
{
    if (key->type == AS_GROUP)
        return read_keys(reader, node, key->keys, value);
    if (key->type == AS_TUPLE)
        return read_tuple(reader, node, key->keys, value);
    if (key->type == AS_TUNE)
        return read_tune(reader, node, (Tune *)value);
    if (key->type == AS_RGB)
        return read_rgb(reader, node, (uint32_t *)value);
    if (!expect_text(reader, node))
        return false;
    if (key->type == AS_TEXT)
        return read_text(reader, node, (char *)value, key->size);
    if (key->type == AS_LETTERING)
        return read_lettering(reader, node, (char *)value, value + key->accents, key->size);
    int32_t number = 0;
    if (!read_scalar(reader, node, key, &number))
        return false;
    if (key->size == 1)
        *value = (uint8_t)number;
    else
        *(uint16_t *)value = (uint16_t)number;
    return true;
}

/* A list of names or numbers may be written as words in a row. */
static Node *first_value(Reader *reader, Node *node, KeyType type)
{
    const bool has_spaces =
        type == AS_LETTERING || type == AS_COLOUR || type == AS_TUPLE || type == AS_GROUP;
    return has_spaces ? items_of(&reader->tree, node) : words_of(&reader->tree, node);
}

bool read_key(Reader *reader, Node *node, const Key *key, void *into)
{
    uint8_t *values = (uint8_t *)into + key->offset;
    if (!node || key->type == AS_OWN)
        return true;
    if (!key->most)
        return read_value(reader, node, key, values);
    bool sound = true;
    size_t count = 0;
    memset(values, 0, key->most * key->size);
    Node *item = first_value(reader, node, key->type);
    for (; item && count < key->most; item = item->next, count++) {
        if (key->usual)
            memcpy(values + count * key->size, key->usual, key->size);
        sound &= read_value(reader, item, key, values + count * key->size);
    }
    if (key->counter)
        ((uint8_t *)into)[key->counter - 1] = (uint8_t)count;
    if (!count && key->needed)
        return complain(reader, node->at, "`%s` is empty; give it a value", key->name);
    return item ? complain(reader, item->at, "`%s` takes at most %zu; remove the rest", key->name,
                           key->most)
                : sound;
}

bool read_known_keys(Reader *reader, const Node *map, const Key *keys, void *into)
{
    if (!expect_map(reader, map))
        return false;
    bool sound = true;
    for (const Key *key = keys; key->name; key++) {
        Node *entry = entry_of(map, key->name);
        if (!entry && key->needed && map)
            sound = complain(reader, heading_of(map), "`%s` is missing here; add it", key->name);
        sound &= read_key(reader, entry, key, into);
    }
    return sound;
}

void check_keys(Reader *reader, const Node *map, const Key *const *tables)
{
    const char *known[MOST_KEYS + 1] = {0};
    for (size_t count = 0; *tables; tables++)
        for (const Key *key = *tables; key->name && count < MOST_KEYS; key++)
            known[count++] = key->name;
    for (const Node *entry = entries_of(reader, map); entry; entry = entry->next)
        read_name(reader, entry->key, names_of_words("key", known));
}

bool read_keys(Reader *reader, const Node *map, const Key *keys, void *into)
{
    check_keys(reader, map, (const Key *const[]){keys, NULL});
    return read_known_keys(reader, map, keys, into);
}

Node *entry_named(Reader *reader, const char *section, const char *noun, const Node *name)
{
    const Node *map = entry_of(reader->top, section);
    Node *found = entry_of(map, name->text);
    if (!found) {
        const char *names[MAX_ENTRIES + 1] = {0};
        size_t count = 0;
        for (const Node *entry = entries_of(reader, map); entry; entry = entry->next)
            names[count++] = entry->key->text;
        complain_of_name(reader, name, names_of_words(noun, names));
    }
    return found;
}

Node *style_of(Reader *reader, const Node *room)
{
    const Node *name = entry_of(room, "style");
    return name ? entry_named(reader, "styles", "style", name) : NULL;
}
