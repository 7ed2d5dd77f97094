#include "editor/fields.h"

#include <stdio.h>
#include <string.h>

#include "editor/yaml_values.h"
#include "folder/keys.h"

KeptPath kept_path(YamlPath path)
{
    KeptPath kept = {0};
    while (*path)
        kept = longer_path(kept, *path++);
    return kept;
}

KeptPath longer_path(KeptPath path, const char *key)
{
    if (path.length < MAX_PATH_KEYS)
        (void)snprintf(path.keys[path.length++], NAME_SIZE, "%s", key);
    return path;
}

PathKeys path_to(const KeptPath *path, const char *key)
{
    PathKeys keys = {0};
    for (size_t i = 0; i < path->length; i++)
        keys.keys[i] = path->keys[i];
    keys.keys[path->length] = key;
    return keys;
}

static const Node *node_of(const FieldSet *set, const char *key)
{
    return document_node(set->editor->document, path_to(&set->map, key).keys);
}

static void write_field(const FieldSet *set, FieldWords words, const char *yaml)
{
    Document *document = set->editor->document;
    if (set->long_form)
        document_set_yaml(document, path_to(&set->map, NULL).keys, set->long_form);
    set_or_remove(document, path_to(&set->map, words.key).keys, yaml);
    name_edit(set->editor, false, "Change %s", words.label);
}

static void write_typed(const FieldSet *set, FieldWords words)
{
    YamlText yaml = {0};
    if (*set->editor->ui.entry.text)
        yaml_add_text(&yaml, set->editor->ui.entry.text);
    write_field(set, words, yaml.text);
}

/* A list's items, with commas between, and all on one line. */
static YamlText text_of(const Node *node)
{
    YamlText text = {0};
    if (node && node->type == NODE_TEXT)
        yaml_add(&text, "%s", node->text);
    for (const Node *item = node && node->type == NODE_LIST ? node->first : NULL; item;
         item = item->next)
        yaml_add(&text, "%s%s", item->text, item->next ? ", " : "");
    for (char *end; (end = strchr(text.text, '\n'));)
        *end = end[1] ? ' ' : '\0';
    return text;
}

void field_text(const FieldSet *set, FieldWords words)
{
    if (form_text(set->form, words.label, text_of(node_of(set, words.key)).text, words.help))
        write_typed(set, words);
}

void field_list(const FieldSet *set, FieldWords words)
{
    if (!form_text(set->form, words.label, text_of(node_of(set, words.key)).text, words.help))
        return;
    NameList list = {0};
    for (char *rest = set->editor->ui.entry.text; *(rest += strspn(rest, ", []"));) {
        list.names[list.count++] = rest;
        rest += strcspn(rest, ", []");
        if (*rest)
            *rest++ = '\0';
    }
    write_field(set, words,
                yaml_of_texts(NAMES_FROM("word", list.names, sizeof(char *), list.count)).text);
}

void field_choice(const FieldSet *set, FieldWords words, Names options, const char *none)
{
    if (form_choice(set->form, words.label, text_of(node_of(set, words.key)).text, options, none,
                    words.help))
        write_typed(set, words);
}

void field_name(const FieldSet *set, FieldWords words, const char *value, Names options)
{
    if (form_choice(set->form, words.label, value, options, NULL, words.help))
        write_typed(set, words);
}

void field_flag(const FieldSet *set, FieldWords words, bool value)
{
    if (node_of(set, words.key))
        value = flag_in(node_of(set, words.key)->text) == 1;
    if (form_flag(set->form, words.label, &value, words.help))
        write_field(set, words, value ? "yes" : "no");
}

void field_number(const FieldSet *set, FieldWords words, int32_t value, NumberRange range)
{
    if (form_number(set->form, words.label, &value, range, words.help)) {
        YamlText yaml = {0};
        yaml_add(&yaml, "%d", value);
        write_field(set, words, yaml.text);
    }
}

void field_colour(const FieldSet *set, FieldWords words)
{
    char names[2 * WHITE][NAME_SIZE];
    for (size_t i = 0; i < COUNT(names); i++)
        (void)snprintf(names[i], NAME_SIZE, "%s%s", i < WHITE ? "bright " : "",
                       INK_NAMES[BLUE + i % WHITE]);
    field_choice(set, words, (Names){"colour", names[0], NAME_SIZE, COUNT(names), false},
                 "(as usual)");
}

void field_says(const FieldSet *set, const char *help)
{
    SpokenLines says = spoken_lines_of(node_of(set, "says"));
    if (form_spoken_lines(set->form, &says, help))
        write_field(set, (FieldWords){"Says", "says", help}, yaml_of_spoken_lines(&says).text);
}

Names keys_of(const Node *map, NameList *list)
{
    list->count = 0;
    for (const Node *entry = map && map->type == NODE_MAP ? map->first : NULL;
         entry && list->count < MAX_OPTIONS; entry = entry->next)
        list->names[list->count++] = entry->key->text;
    return NAMES_FROM("name", list->names, sizeof(char *), list->count);
}

void free_name(Names taken, const char *stem, char name[NAME_SIZE])
{
    uint16_t number = 1;
    do
        (void)snprintf(name, NAME_SIZE, "%.24s-%d", stem, number++);
    while (find_name(taken, name) >= 0);
}

bool take_new_name(Editor *editor, const Node *map, char name[NAME_SIZE])
{
    const char *typed = editor->ui.entry.text + strspn(editor->ui.entry.text, " ");
    const bool fits = snprintf(name, NAME_SIZE, "%s", typed) < NAME_SIZE && *typed;
    for (char *space; (space = strrchr(name, ' '));)
        *space = space[1] ? '-' : '\0';
    if (fits && !entry_of(map, name))
        return true;
    editor_complain(editor, fits ? "That name is taken." : "A name has 1 to 31 letters.");
    return false;
}
