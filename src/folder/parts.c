#include "folder/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/overlay.h"

const char ADD[] = "add", BEFORE[] = "before-";

static const char BLANKS[] = " \t\r\n", DIGITS[] = "0123456789";
static const char *const NOUNS[] = {"item", "line", "word", "letter"}; /* by Grain */

/* Under these keys a lone value is a list of one, though it has words. */
static bool is_list_key(const Node *key)
{
    static const char *const KEYS[] = {"things", "wall-pieces", "doors", "furniture",
                                       "items",  "monsters",    "north", "east",
                                       "south",  "west",        NULL};
    return key && find_name(names_of_words("key", KEYS), key->text) >= 0;
}

Grain grain_of(const Node *node)
{
    if (node->is_block)
        return BY_LINES;
    return node->type != NODE_TEXT || is_blank(node) || is_list_key(node->key) ? BY_ITEMS
                                                                               : BY_WORDS;
}

Grain finer_grain(Grain grain, const Node *part)
{
    if (grain == BY_ITEMS)
        return grain_of(part);
    return grain == BY_LINES ? BY_WORDS : BY_LETTERS;
}

static size_t length_of_part(const char *text, Grain grain)
{
    if (grain != BY_LETTERS)
        return strcspn(text, grain == BY_LINES ? "\n" : BLANKS);
    size_t length = 1;
    while ((uint8_t)text[length] >> 6 == 2)
        length++;
    return length;
}

const Node *parts_of(Tree *tree, const Node *node, Grain grain)
{
    if (grain == BY_ITEMS)
        return items_of(tree, (Node *)node);
    Node *first = NULL;
    const char *gaps = grain == BY_WORDS ? BLANKS : "";
    const char *text = node->text + strspn(node->text, gaps);
    for (Node **end = &first; *text; end = &(*end)->next) {
        const size_t length = length_of_part(text, grain);
        *end = tree_add_text(tree, node->at, text, length);
        if (!*end)
            break;
        text += length;
        text += grain == BY_LINES ? *text == '\n' : strspn(text, gaps);
    }
    return first;
}

/* As "3" and "before-3" are. */
static bool is_numbered(const char *key)
{
    const char *rest = after_name(key, BEFORE);
    key = rest ? rest : key;
    return *key && !key[strspn(key, DIGITS)];
}

bool changes_parts(const Node *game, const Node *change)
{
    bool adds = true;
    for (const Node *entry = change->first; entry; entry = entry->next) {
        const bool is_add = same_word(entry->key->text, ADD);
        if (!is_add && !is_numbered(entry->key->text))
            return false;
        adds &= is_add;
    }
    if (!game)
        return change->first && adds;
    return game->type != NODE_MAP || (change->first && is_list_key(game->key));
}

/* The parts of the result, as they are gathered. */
typedef struct {
    Reader *reader;
    Grain grain;
    Node *first, **end;
} Gathering;

static void gather(Gathering *parts, const Node *part)
{
    if (part && parts->grain != BY_ITEMS && part->type != NODE_TEXT) {
        complain(parts->reader, part->at, "expected a %s here; put signs in quotes",
                 NOUNS[parts->grain]);
        return;
    }
    Node *copy = part ? tree_add_node(&parts->reader->tree, *part) : NULL;
    if (!copy)
        return;
    copy->key = copy->next = NULL;
    *parts->end = copy;
    parts->end = &copy->next;
}

static void gather_new(Gathering *parts, Node *news)
{
    for (const Node *part = items_of(&parts->reader->tree, news); part; part = part->next)
        gather(parts, part);
}

/* A changed block is in no file, so a mistake in it is placed by its own lines, after the change's.
 */
static Position place_of_block(Tree *tree, const Node *change)
{
    char name[sizeof MEMBER_(Remark, file)];
    (void)snprintf(name, sizeof name, "%.200s:%u (as changed)", change->at.file,
                   heading_of(change).line);
    const Node *kept = tree_add_text(tree, change->at, name, strlen(name));
    return (Position){kept ? kept->text : change->at.file, 1, 1};
}

static Node *join_parts(const Gathering *parts, const Node *change)
{
    static const char *const GAPS[] = {[BY_LINES] = "\n", [BY_WORDS] = " ", [BY_LETTERS] = ""};
    Tree *tree = &parts->reader->tree;
    if (parts->grain == BY_ITEMS)
        return tree_add_node(tree, (Node){.type = NODE_LIST,
                                          .at = change->at,
                                          .span = change->span,
                                          .text = "",
                                          .first = parts->first});
    size_t size = 1;
    for (const Node *part = parts->first; part; part = part->next)
        size += strlen(part->text) + 1;
    char *text = malloc(size);
    size_t length = 0;
    for (const Node *part = parts->first; text && part; part = part->next)
        length +=
            (size_t)snprintf(text + length, size - length, "%s%s", part->text,
                             part->next || parts->grain == BY_LINES ? GAPS[parts->grain] : "");
    const Position at = parts->grain == BY_LINES ? place_of_block(tree, change) : change->at;
    Node *joined = text ? tree_add_text(tree, at, text, length) : NULL;
    if (joined) {
        joined->is_block = parts->grain == BY_LINES;
        joined->span = change->span;
    } else if (!text) {
        complain(parts->reader, change->at, "out of memory");
    }
    free(text);
    return joined;
}

static Node *overlay_by(Reader *reader, const Node *game, const Node *change, Grain grain);

static void gather_changed(Gathering *parts, const Node *part, const Node *change)
{
    if (!change)
        gather(parts, part);
    else if (change->type == NODE_MAP && parts->grain != BY_ITEMS && changes_parts(part, change))
        gather(parts, overlay_by(parts->reader, part, change, finer_grain(parts->grain, part)));
    else if (!is_removal(change))
        gather(parts, overlay(parts->reader, part, change));
}

static Node *overlay_by(Reader *reader, const Node *game, const Node *change, Grain grain)
{
    Gathering parts = {reader, grain, NULL, &parts.first};
    size_t count = 0;
    for (const Node *part = game ? parts_of(&reader->tree, game, grain) : NULL; part;
         part = part->next) {
        char key[NAME_SIZE];
        (void)snprintf(key, sizeof key, "%s%zu", BEFORE, ++count);
        gather_new(&parts, entry_of(change, key));
        gather_changed(&parts, part, entry_of(change, key + strlen(BEFORE)));
    }
    gather_new(&parts, entry_of(change, ADD));
    for (const Node *entry = change->first; entry; entry = entry->next) {
        const char *key = entry->key->text;
        const char *digits = key + strcspn(key, DIGITS);
        if (*digits == '0' || strtoul(digits, NULL, 10) > count)
            complain(reader, entry->key->at,
                     "the game has %zu %s%s here, numbered from 1; `%s` puts more after them",
                     count, NOUNS[grain], count == 1 ? "" : "s", ADD);
    }
    return join_parts(&parts, change);
}

Node *overlay_parts(Reader *reader, const Node *game, const Node *change)
{
    return overlay_by(reader, game, change, game ? grain_of(game) : BY_ITEMS);
}
