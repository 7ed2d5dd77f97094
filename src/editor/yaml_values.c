#include "editor/yaml_values.h"

#include <stdio.h>
#include <string.h>

#include "folder/splice.h"

void yaml_add(YamlText *yaml, const char *format, ...)
{
    const size_t length = strlen(yaml->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(yaml->text + length, sizeof yaml->text - length, format, arguments);
    va_end(arguments);
}

void yaml_add_text(YamlText *yaml, const char *text)
{
    const char *quote = needs_quotes(text) ? "'" : "";
    yaml_add(yaml, "%s", quote);
    for (; *text; text++)
        yaml_add(yaml, *text == '\'' ? "%c'" : "%c", *text);
    yaml_add(yaml, "%s", quote);
}

YamlText yaml_of_texts(Names texts)
{
    YamlText items = {""};
    size_t count = 0;
    for (size_t i = 0; i < texts.count; i++) {
        if (!*name_at(texts, i))
            continue;
        yaml_add(&items, "%s", count++ ? ", " : "");
        yaml_add_text(&items, name_at(texts, i));
    }
    YamlText yaml = {""};
    yaml_add(&yaml, count > 1 ? "[%s]" : "%s", items.text);
    return yaml;
}

void set_or_remove(Document *document, YamlPath path, const char *yaml)
{
    if (*yaml)
        document_set_yaml(document, path, yaml);
    else if (document_node(document, path))
        document_remove(document, path);
}

SpokenLines spoken_lines_of(const Node *says)
{
    SpokenLines spoken = {0};
    const bool is_list = says && says->type == NODE_LIST;
    const Node *line = is_list ? says->first : says;
    for (size_t i = 0; line && i < SPEECH_LINES; i++, line = is_list ? line->next : NULL) {
        (void)snprintf(spoken.lines[i], SPEECH_LINE_SIZE, "%s", line->text);
        for (char *end = spoken.lines[i]; (end = strchr(end, '\n'));)
            *end = end[1] ? ' ' : '\0';
    }
    return spoken;
}

YamlText yaml_of_spoken_lines(const SpokenLines *says)
{
    return yaml_of_texts((Names){"line", says->lines[0], SPEECH_LINE_SIZE, SPEECH_LINES, false});
}

bool form_spoken_lines(EditorForm *form, SpokenLines *says, const char *help)
{
    static const char *const LABELS[SPEECH_LINES] = {"Says", "Line 2", "Line 3", "Line 4"};
    const char *typed = form->ui->entry.text;
    bool changed = false;
    for (size_t i = 0; i < SPEECH_LINES && (!i || *says->lines[i - 1]); i++) {
        if (!form_text(form, LABELS[i], says->lines[i], help))
            continue;
        /* What is too long for a line goes on in the next ones, from a space. */
        for (size_t line = i; line < SPEECH_LINES && (line == i || *typed); line++) {
            size_t length = strnlen(typed, SPEECH_LINE_SIZE - 1);
            for (size_t space = length; typed[length] && space; space--)
                length = typed[length] == ' ' ? length : space;
            (void)snprintf(says->lines[line], SPEECH_LINE_SIZE, "%.*s", (int)length, typed);
            typed += length + (typed[length] == ' ');
        }
        changed = true;
    }
    return changed;
}

ItemKey item_key(size_t place)
{
    ItemKey key;
    (void)snprintf(key.text, sizeof key.text, "%zu", place);
    return key;
}

static void replace_in_items(Document *document, YamlPath list, const char *name, const char *by,
                             size_t kept)
{
    const char *path[MAX_YAML_DEPTH + 2] = {0};
    size_t depth = 0;
    for (; list[depth]; depth++)
        path[depth] = list[depth];
    size_t place = 0;
    size_t seen = 0;
    for (const Node *item = document_node(document, list)->first; item; item = item->next) {
        const ItemKey key = item_key(place);
        const bool goes = same_word(item->text, name) && seen++ >= kept;
        path[depth] = key.text;
        if (goes && by)
            document_set(document, path, by);
        else if (goes)
            document_remove(document, path);
        place += !goes || by;
    }
    if (seen && !place)
        document_remove(document, list);
}

void replace_in_list(Document *document, YamlPath list, const char *name, const char *by,
                     size_t kept)
{
    static const char GAPS[] = " \t\n,";
    const Node *node = document_node(document, list);
    if (node && node->type == NODE_LIST)
        replace_in_items(document, list, name, by, kept);
    if (!node || node->type != NODE_TEXT)
        return;
    char text[MAX_LOOSE_THINGS * (NAME_SIZE + 2)] = "";
    size_t seen = 0;
    for (const char *next = node->text; *next;) {
        const int gap = (int)strspn(next, GAPS);
        const int length = (int)strcspn(next + gap, GAPS);
        const size_t used = strlen(text);
        char word[NAME_SIZE];
        (void)snprintf(word, sizeof word, "%.*s", length, next + gap);
        const bool goes = same_word(word, name) && seen++ >= kept;
        if (!goes || by)
            (void)snprintf(text + used, sizeof text - used, "%.*s%s", used ? gap : 0, next,
                           goes ? by : word);
        next += gap + length;
    }
    if (seen > kept && *text)
        document_set(document, list, text);
    else if (seen > kept)
        document_remove(document, list);
}

typedef struct {
    Document *document;
    const char *key, *name, *by;
    const char *path[MAX_YAML_DEPTH + 2];
} Replacing;

static void replace_within(Replacing *replacing, const Node *collection, size_t depth)
{
    size_t place = 0;
    for (const Node *node = collection->first; node; node = node->next) {
        const ItemKey number = item_key(place++);
        const char *key = collection->type == NODE_MAP ? node->key->text : number.text;
        replacing->path[depth] = key;
        replacing->path[depth + 1] = NULL;
        if (node->type != NODE_TEXT)
            replace_within(replacing, node, depth + 1);
        else if (same_word(key, replacing->key) && same_word(node->text, replacing->name))
            document_set(replacing->document, replacing->path, replacing->by);
    }
    replacing->path[depth] = NULL;
}

void replace_under_key(Document *document, const char *key, const char *name, const char *by)
{
    replace_within(&(Replacing){document, key, name, by, {0}}, document_view(document)->top, 0);
}
