#include "folder/overlay.h"

#include "folder/parts.h"
#include "folder/sheets.h"

const char REMOVE[] = "remove", REPLACE[] = "replace", COPY_OF[] = "copy-of",
           PLACE_BEFORE[] = "place-before";

static bool is_instruction(const Node *entry)
{
    const char *key = entry->key->text;
    return same_word(key, PLACE_BEFORE) ||
           (entry->type == NODE_TEXT && (same_word(key, REPLACE) || same_word(key, COPY_OF)));
}

const Node *long_form(Tree *tree, const Node *section, const Node *entry)
{
    static const char *const SHORT_FORMS[][2] = {{"kinds", "behaviour"}, {"doors", "to"}};
    for (size_t i = 0; i < COUNT(SHORT_FORMS); i++) {
        if (entry->type != NODE_TEXT || is_blank(entry) || !section->key ||
            !same_word(section->key->text, SHORT_FORMS[i][0]))
            continue;
        Node *map = tree_add_map(tree, entry->at);
        if (!map)
            break;
        tree_add_entry(tree, map, SHORT_FORMS[i][1], entry);
        map->key = entry->key;
        return map;
    }
    return entry;
}

/* The entry that a mod names, or NULL if it has reported that the map lacks it. */
static Node *entry_called(Reader *reader, const Node *map, const Node *name)
{
    const char *keys[MAX_ENTRIES + 1] = {0};
    Node *found = entry_of(map, name->text);
    size_t count = 0;
    for (const Node *entry = map->first; !found && entry && count < MAX_ENTRIES;
         entry = entry->next)
        keys[count++] = entry->key->text;
    char advice[256] = "there is nothing at all";
    if (count)
        suggest_name(names_of_words("key", keys), name->text, advice, sizeof advice);
    if (!found)
        complain(reader, name->at, "the game has no '%.40s' here; %s", name->text, advice);
    return found;
}

static bool replaces(Reader *reader, const Node *change)
{
    static const Key FLAG = {REPLACE, AS_FLAG, .size = sizeof(bool)};
    Node *flag = entry_of(change, REPLACE);
    bool says_so = false;
    return flag && is_instruction(flag) && read_key(reader, flag, &FLAG, &says_so) && says_so;
}

/* A kind shows the pictures of its own name, so a copy with none must be told of its model's. */
static void keep_picture(Reader *reader, const Node *section, Node *copy, const Node *model)
{
    if (section->key && same_word(section->key->text, "kinds") && copy->type == NODE_MAP &&
        !entry_of(copy, "picture") && !has_pictures_named_for(reader, copy->key->text) &&
        has_pictures_named_for(reader, model->text))
        tree_add_entry(&reader->tree, copy, "picture", model);
}

/* Adds what a change makes of the section's entry `own`, which is NULL if the game lacks it. */
static void add_changed(Reader *reader, Node *map, const Node *section, const Node *own,
                        const Node *change)
{
    Tree *tree = &reader->tree;
    const Node *model = entry_of(change, COPY_OF);
    const Node *game = model && is_instruction(model) ? entry_called(reader, section, model) : own;
    if (game && (game->type == NODE_MAP || change->type == NODE_MAP)) {
        game = long_form(tree, section, game);
        change = long_form(tree, section, change);
    }
    Node *entry = overlay(reader, game, change);
    Node *key = entry ? tree_add_node(tree, *change->key) : NULL;
    if (!key)
        return;
    /* A name's spelling is part of a world's id, so only a copy can change it. */
    if (own && !model)
        key->text = own->key->text;
    entry->key = key;
    if (model)
        keep_picture(reader, section, entry, model);
    tree_add_copy(tree, map, entry);
}

static void place_entries(Reader *reader, Node *map, const Node *moves)
{
    for (const Node *move = entries_of(reader, moves); move; move = move->next) {
        Node *entry = tree_take_out(map, entry_called(reader, map, move->key));
        const Node *next = entry && !is_blank(move) ? entry_called(reader, map, move) : NULL;
        Node **link = &map->first;
        while (*link != next)
            link = &(*link)->next;
        if (entry) {
            entry->next = *link;
            *link = entry;
        }
    }
}

static Node *overlay_map(Reader *reader, const Node *game, const Node *change)
{
    Node *map = tree_add_node(&reader->tree, *change);
    if (!map)
        return NULL;
    map->first = NULL;
    for (const Node *own = game->first; own; own = own->next) {
        const Node *entry = entry_of(change, own->key->text);
        if (!entry || is_instruction(entry))
            tree_add_copy(&reader->tree, map, own);
        else if (!is_removal(entry))
            add_changed(reader, map, game, own, entry);
    }
    for (const Node *entry = change->first; entry; entry = entry->next) {
        if (is_instruction(entry) || entry_of(game, entry->key->text))
            continue;
        if (is_removal(entry))
            entry_called(reader, game, entry->key);
        else
            add_changed(reader, map, game, NULL, entry);
    }
    place_entries(reader, map, entry_of(change, PLACE_BEFORE));
    return map;
}

/* What is in a new map is taken as it is written. */
static Node *without_instructions(Tree *tree, const Node *change)
{
    Node *map = tree_add_node(tree, *change);
    if (!map)
        return NULL;
    map->first = NULL;
    for (const Node *entry = change->first; entry; entry = entry->next)
        if (!is_instruction(entry))
            tree_add_copy(tree, map, entry);
    return map;
}

Node *overlay(Reader *reader, const Node *game, const Node *change)
{
    const bool is_map = game && game->type == NODE_MAP;
    /* As a section is whose lines have all been made comments. */
    if (is_map && is_blank(change))
        return tree_add_node(&reader->tree, *game);
    if (change->type != NODE_MAP)
        return tree_add_node(&reader->tree, *change);
    if (replaces(reader, change))
        return without_instructions(&reader->tree, change);
    if (changes_parts(game, change))
        return overlay_parts(reader, game, change);
    return is_map ? overlay_map(reader, game, change) : without_instructions(&reader->tree, change);
}
