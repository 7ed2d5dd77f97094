#include "filmation/editor/list_changes.h"

#include <string.h>

YamlText *add_item_key(ItemYaml *item, const char *key)
{
    item->entries[item->count].key = key;
    return &item->entries[item->count++].value;
}

void add_wiring_keys(ItemYaml *item, const CircuitNames *wiring)
{
    const YamlText circuits = yaml_of_texts(circuits_of(wiring));
    *add_item_key(item, "circuit") = circuits;
    yaml_add(add_item_key(item, "inverted"), "%s", wiring->inverted && *circuits.text ? "yes" : "");
}

bool has_item_keys(const ItemYaml *item, size_t first)
{
    while (first < item->count && !*item->entries[first].value.text)
        first++;
    return first < item->count;
}

static ItemYaml described(const ListChange *change, const void *any)
{
    ItemYaml item = {0};
    change->describe(any, &item);
    return item;
}

static YamlText whole_item(const ItemYaml *item)
{
    YamlText yaml = {""};
    if (!item->needs_map) {
        yaml_add_text(&yaml, item->words.text);
        return yaml;
    }
    for (size_t i = 0; i < item->count; i++)
        if (*item->entries[i].value.text)
            yaml_add(&yaml, "%s%s: %s", i ? ", " : "{", item->entries[i].key,
                     item->entries[i].value.text);
    yaml_add(&yaml, "}");
    return yaml;
}

static bool is_changed(const ListChange *change, const ListedItem *item)
{
    const ItemYaml before = described(change, item->before);
    const ItemYaml after = described(change, item->after);
    return strcmp(whole_item(&before).text, whole_item(&after).text) != 0;
}

static void change_item(Document *document, const ListChange *change, const ListedItem *item,
                        size_t place)
{
    const ItemYaml before = described(change, item->before);
    const ItemYaml after = described(change, item->after);
    const ItemKey was = item_key((size_t)item->was);
    const ItemKey now = item_key(place);
    const Node *node =
        document_node(document, YAML_PATH("rooms", change->room, change->key, was.text));
    if (node->type != NODE_MAP || (before.needs_map && !after.needs_map)) {
        document_set_yaml(document, YAML_PATH("rooms", change->room, change->key, now.text),
                          whole_item(&after).text);
        return;
    }
    for (size_t i = 0; i < after.count; i++) {
        const char *value = after.entries[i].value.text;
        YamlPath path =
            YAML_PATH("rooms", change->room, change->key, now.text, after.entries[i].key);
        if (strcmp(value, before.entries[i].value.text) == 0)
            continue;
        if (*value)
            document_set_yaml(document, path, value);
        else
            document_remove(document, path);
    }
}

/* Whether each of its items is one of a YAML list, and not a lone value or one of several words. */
static bool is_itemised(const Node *list, const ListChange *change)
{
    if (!list)
        return !change->is_implied;
    size_t count = 0;
    for (const Node *item = list->first; item; item = item->next)
        count++;
    return list->type == NODE_LIST && count == change->had;
}

static bool is_any_changed(const ListChange *change)
{
    bool changed = change->count != change->had || change->is_implied;
    for (size_t i = 0; i < change->count && !changed; i++)
        changed = change->items[i].was != (int32_t)i || is_changed(change, &change->items[i]);
    return changed;
}

void change_list(Document *document, const ListChange *change)
{
    YamlPath list = YAML_PATH("rooms", change->room, change->key);
    if (!is_any_changed(change))
        return;
    const bool afresh = !is_itemised(document_node(document, list), change);
    const int32_t had = afresh ? 0 : (int32_t)change->had;
    if (afresh)
        document_set_yaml(document, list, "[]");
    int32_t passed = 0; /* of those that it had */
    for (size_t place = 0; place <= change->count; place++) {
        const ItemKey key = item_key(place);
        YamlPath path = YAML_PATH("rooms", change->room, change->key, key.text);
        const ListedItem *item = place < change->count ? &change->items[place] : NULL;
        const bool stays = item && item->was >= passed && item->was < had;
        for (const int32_t next = item ? (stays ? item->was : 0) : had; passed < next; passed++)
            document_remove(document, path);
        passed += stays;
        if (stays && is_changed(change, item))
            change_item(document, change, item, place);
        if (stays || !item)
            continue;
        const ItemYaml added = described(change, item->after);
        if (passed < had)
            document_insert(document, path, whole_item(&added).text);
        else
            document_append(document, list, whole_item(&added).text);
    }
}

const char *line_of_text(const char *text, uint32_t line)
{
    for (; line && *text; text++)
        line -= *text == '\n';
    return text;
}
