/* Changes a room's `things` or `doors` item by item, and an item key by key. */
#pragma once

#include "filmation/editor/written_world.h"

enum { MAX_ITEM_KEYS = 7 };

/* An item in both its forms: `crate 3 4 0`, and `{kind: crate, at: 3 4 0}`. */
typedef struct {
    YamlText words;
    bool needs_map;
    size_t count;
    struct {
        const char *key;
        YamlText value; /* empty if it is left out */
    } entries[MAX_ITEM_KEYS];
} ItemYaml;

/* Returns its value, to fill. */
YamlText *add_item_key(ItemYaml *item, const char *key);
void add_wiring_keys(ItemYaml *item, const CircuitNames *wiring);

/* Whether any key from the `first` on has a value. */
bool has_item_keys(const ItemYaml *item, size_t first);

typedef struct {
    int32_t was;                /* its place in the list as that is written, or -1 */
    const void *before, *after; /* the first is not used for a new one */
} ListedItem;

typedef struct {
    const char *room, *key;
    void (*describe)(const void *any, ItemYaml *item); /* fills one of zeros */
    bool is_implied;                                   /* it has items, though it is not written */
    size_t had, count;
    ListedItem items[MAX_LISTED_THINGS];
} ListChange;

void change_list(Document *document, const ListChange *change);

/* The start of a text's line, counted from 0; or its end. */
const char *line_of_text(const char *text, uint32_t line);
