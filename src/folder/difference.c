#include "folder/difference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/overlay.h"
#include "folder/parts.h"

enum {
    FEWEST_WORDS = 8,     /* in a text that is changed word by word, such as a tune */
    LIGHTEST_COPY = 60,   /* an entry that is lighter is not looked for among the others */
    MOST_PAIRS = 1 << 20, /* of parts that are compared */
    WEIGHT_OF_KEY = 4,
};

typedef struct {
    Tree *tree;
    bool in_order;
} Differ;

size_t weight_of(const Node *node)
{
    size_t weight = node ? strlen(node->text) + 2 : 0;
    for (const Node *inner = node && node->type != NODE_TEXT ? node->first : NULL; inner;
         inner = inner->next)
        weight += weight_of(inner) + (node->type == NODE_MAP ? strlen(inner->key->text) + 2 : 0);
    return weight;
}

static Node *word(const Differ *differ, const char *text)
{
    return tree_add_text(differ->tree, (Position){0}, text, strlen(text));
}

/* Makes the map when it gets its first entry. */
static void put(const Differ *differ, Node **map, const char *key, const Node *value)
{
    const Node *kept = value ? word(differ, key) : NULL;
    if (kept && !*map)
        *map = tree_add_map(differ->tree, (Position){0});
    if (kept && *map)
        tree_add_entry(differ->tree, *map, kept->text, value);
}

/* A value as a mod gives it in the place of `game`, which may be NULL. */
static Node *whole(const Differ *differ, const Node *game, const Node *edited)
{
    const bool would_merge =
        game ? edited->type == NODE_MAP || (game->type == NODE_MAP && is_blank(edited))
             : edited->type == NODE_MAP && changes_parts(NULL, edited);
    if (!would_merge) {
        Node *copy = tree_add_node(differ->tree, *edited);
        if (copy)
            copy->is_quoted = true;
        return copy;
    }
    Node *map = NULL;
    put(differ, &map, REPLACE, word(differ, "yes"));
    for (const Node *entry = edited->type == NODE_MAP ? edited->first : NULL; map && entry;
         entry = entry->next)
        tree_add_copy(differ->tree, map, entry);
    return map;
}

static Node *difference(const Differ *differ, const Node *game, const Node *edited, Grain grain);

/* The weight of the difference, whose nodes are given back. */
static size_t distance(const Differ *differ, const Node *game, const Node *edited, Grain grain)
{
    const Tree before = *differ->tree;
    const size_t weight = weight_of(difference(differ, game, edited, grain));
    *differ->tree = before;
    return weight;
}

/* Two rows of parts, and the least weight that turns the rest of one into the rest of the other. */
typedef struct {
    const Differ *differ;
    Grain grain;
    const Node **game, **edited;
    size_t game_count, edited_count;
    uint32_t *costs;
} Alignment;

static uint32_t *cost_at(const Alignment *rows, size_t from, size_t to)
{
    return &rows->costs[from * (rows->edited_count + 1) + to];
}

typedef enum { EDIT_CHANGE, EDIT_REMOVE, EDIT_INSERT, EDITS } PartEdit;

static uint32_t cost_of(const Alignment *rows, size_t from, size_t to, PartEdit edit)
{
    if ((edit != EDIT_INSERT && from == rows->game_count) ||
        (edit != EDIT_REMOVE && to == rows->edited_count))
        return UINT32_MAX;
    if (edit == EDIT_REMOVE)
        return *cost_at(rows, from + 1, to) + WEIGHT_OF_KEY + (uint32_t)strlen(REMOVE);
    if (edit == EDIT_INSERT)
        return *cost_at(rows, from, to + 1) + WEIGHT_OF_KEY + (uint32_t)weight_of(rows->edited[to]);
    const size_t change = distance(rows->differ, rows->game[from], rows->edited[to],
                                   finer_grain(rows->grain, rows->game[from]));
    return *cost_at(rows, from + 1, to + 1) + (change ? WEIGHT_OF_KEY + (uint32_t)change : 0);
}

static PartEdit cheapest_edit(const Alignment *rows, size_t from, size_t to)
{
    PartEdit best = EDIT_CHANGE;
    uint32_t least = from == rows->game_count && to == rows->edited_count ? 0 : UINT32_MAX;
    for (PartEdit edit = 0; edit < EDITS; edit++) {
        const uint32_t cost = cost_of(rows, from, to, edit);
        best = cost < least ? edit : best;
        least = cost < least ? cost : least;
    }
    *cost_at(rows, from, to) = least;
    return best;
}

static void put_inserted(const Differ *differ, Node **change, const char *key, const Node *part)
{
    if (!entry_of(*change, key))
        put(differ, change, key, &(Node){.type = NODE_LIST, .text = ""});
    Node *list = entry_of(*change, key);
    Node *copy = list ? tree_add_node(differ->tree, *part) : NULL;
    if (!copy)
        return;
    Node **end = &list->first;
    while (*end)
        end = &(*end)->next;
    copy->next = NULL;
    *end = copy;
}

static Node *align(const Alignment *rows)
{
    const Differ *differ = rows->differ;
    for (size_t from = rows->game_count + 1; from--;)
        for (size_t to = rows->edited_count + 1; to--;)
            cheapest_edit(rows, from, to);
    Node *change = NULL;
    for (size_t from = 0, to = 0; from < rows->game_count || to < rows->edited_count;) {
        const PartEdit edit = cheapest_edit(rows, from, to);
        char key[NAME_SIZE];
        (void)snprintf(key, sizeof key, "%s%zu", edit == EDIT_INSERT ? BEFORE : "", from + 1);
        if (edit == EDIT_INSERT)
            put_inserted(differ, &change, from < rows->game_count ? key : ADD, rows->edited[to]);
        else if (edit == EDIT_REMOVE)
            put(differ, &change, key, word(differ, REMOVE));
        else
            put(differ, &change, key,
                difference(differ, rows->game[from], rows->edited[to],
                           finer_grain(rows->grain, rows->game[from])));
        from += edit != EDIT_INSERT;
        to += edit != EDIT_REMOVE;
    }
    return change;
}

static size_t count_from(const Node *first)
{
    size_t count = 0;
    for (; first; first = first->next)
        count++;
    return count;
}

/* A row of a grid keeps its length, so its signs are compared where they stand. */
static Node *compare_letters(const Differ *differ, const Node *game, const Node *edited)
{
    Node *change = NULL;
    for (size_t number = 1; game; game = game->next, edited = edited->next, number++) {
        char key[NAME_SIZE];
        (void)snprintf(key, sizeof key, "%zu", number);
        if (strcmp(game->text, edited->text) != 0)
            put(differ, &change, key, edited);
    }
    return change;
}

/* False if they are not to be compared so. */
static bool compare_parts(const Differ *differ, const Node *game, const Node *edited, Grain grain,
                          Node **change)
{
    const Node *firsts[] = {parts_of(differ->tree, game, grain),
                            parts_of(differ->tree, edited, grain)};
    Alignment rows = {differ, grain, .game_count = count_from(firsts[0]),
                      .edited_count = count_from(firsts[1])};
    if (grain == BY_LETTERS) {
        const bool fits = rows.game_count == rows.edited_count;
        *change = fits ? compare_letters(differ, firsts[0], firsts[1]) : NULL;
        return fits;
    }
    const uint64_t pairs = (uint64_t)(rows.game_count + 1) * (rows.edited_count + 1);
    rows.game = calloc(rows.game_count + rows.edited_count + 1, sizeof(Node *));
    rows.costs = pairs <= MOST_PAIRS ? calloc((size_t)pairs, sizeof *rows.costs) : NULL;
    const bool compared = rows.game && rows.costs;
    if (compared) {
        const Node **next = rows.game;
        for (size_t i = 0; i < COUNT(firsts); i++)
            for (const Node *part = firsts[i]; part; part = part->next)
                *next++ = part;
        rows.edited = rows.game + rows.game_count;
        *change = align(&rows);
    }
    free(rows.costs);
    free((void *)rows.game);
    return compared;
}

/* A text that is put together again from its words has lost any other spacing. */
static bool is_row_of_words(const Node *node)
{
    size_t words = 1;
    for (const char *gap = node->text; (gap = strchr(gap, ' ')); gap++, words++)
        if (gap == node->text || !gap[1] || gap[1] == ' ')
            return false;
    return words >= FEWEST_WORDS && !strpbrk(node->text, "\t\r\n");
}

/* A line or a word of a text always does, and is known by having no bytes of its own. */
static bool comes_apart(const Node *game, const Node *edited, Grain grain)
{
    if (game->type != edited->type || game->is_block != edited->is_block)
        return false;
    if (game->type == NODE_LIST || !game->span.end)
        return true;
    for (const Key *key = about_keys; game->key && key->name; key++)
        if (key->type == AS_TEXT && same_word(key->name, game->key->text))
            return false;
    return grain == BY_LINES ||
           (grain == BY_WORDS && is_row_of_words(game) && is_row_of_words(edited));
}

/* What the entry is as a copy of `model`. */
static Node *as_copy(const Differ *differ, const Node *section, const Node *model,
                     const Node *entry)
{
    const Node *rest = difference(differ, long_form(differ->tree, section, model), entry, BY_ITEMS);
    Node *map = NULL;
    put(differ, &map, COPY_OF, model->key);
    for (const Node *inner = rest ? rest->first : NULL; map && inner; inner = inner->next)
        tree_add_copy(differ->tree, map, inner);
    return map;
}

/* An entry that was renamed or copied must not bring the game's own with it. */
static const Node *find_model(const Differ *differ, const Node *section, const Node *entry,
                              size_t weight)
{
    const Node *best = NULL;
    size_t least = entry->type == NODE_MAP && weight >= LIGHTEST_COPY ? weight * 2 / 3 : 0;
    for (const Node *model = section->first; least && model; model = model->next) {
        const size_t own =
            model->type == NODE_MAP ? distance(differ, model, entry, BY_ITEMS) : least;
        best = own < least ? model : best;
        least = own < least ? own : least;
    }
    return best;
}

static Node *compare_entry(const Differ *differ, const Node *section, const Node *entry)
{
    const Node *own = entry_of(section, entry->key->text);
    const Node *longer = long_form(differ->tree, section, entry);
    if (own && longer->type == NODE_MAP && strcmp(own->key->text, entry->key->text) != 0)
        return as_copy(differ, section, own, longer);
    const bool as_maps = own && (own->type == NODE_MAP || entry->type == NODE_MAP);
    Node *change = own ? difference(differ, as_maps ? long_form(differ->tree, section, own) : own,
                                    as_maps ? longer : entry, grain_of(own))
                       : whole(differ, NULL, entry);
    const Node *model = section->key ? find_model(differ, section, entry, weight_of(change)) : NULL;
    return model && model != own ? as_copy(differ, section, model, entry) : change;
}

/* Where an overlay leaves an entry: as in the game, and after those if it is new. */
static size_t place_of(const Node *game, const Node *edited, const Node *entry)
{
    const Node *own = entry_of(game, entry->key->text);
    return own ? count_from(game->first) - count_from(own)
               : count_from(game->first) + count_from(edited->first) - count_from(entry);
}

/* The most entries that are in order already stay. The rest are moved, last to first. */
static Node *compare_order(const Differ *differ, const Node *game, const Node *edited)
{
    struct {
        const Node *entry;
        size_t place, run,
            before; /* the longest run in order that ends here, and its last but one */
    } *all = calloc(count_from(edited->first) + 1, sizeof *all);
    size_t count = 0;
    size_t staying = 0;
    for (const Node *entry = edited->first; all && entry; entry = entry->next) {
        all[++count].entry = entry;
        all[count].place = place_of(game, edited, entry);
        for (size_t i = 1; i < count; i++)
            if (all[i].place < all[count].place && all[i].run > all[all[count].before].run)
                all[count].before = i;
        all[count].run = all[all[count].before].run + 1;
        staying = all[count].run > all[staying].run ? count : staying;
    }
    Node *moves = NULL;
    for (; count; count--) {
        const Node *entry = all[count].entry;
        if (count == staying)
            staying = all[count].before;
        else
            put(differ, &moves, entry->key->text,
                entry->next ? entry->next->key : word(differ, ""));
    }
    free(all);
    return moves;
}

static Node *compare_maps(const Differ *differ, const Node *game, const Node *edited)
{
    Node *change = NULL;
    for (const Node *entry = edited->first; entry; entry = entry->next)
        put(differ, &change, entry->key->text, compare_entry(differ, game, entry));
    for (const Node *own = game->first; own; own = own->next)
        if (!entry_of(edited, own->key->text))
            put(differ, &change, own->key->text, word(differ, REMOVE));
    if (differ->in_order && game->key)
        put(differ, &change, PLACE_BEFORE, compare_order(differ, game, edited));
    return change;
}

/* Such a grid still has the game's signs, and written whole, it would carry them into the mod. */
static bool changes_within_lines(const Node *change)
{
    const Node *line = change->first;
    while (line && line->type != NODE_MAP)
        line = line->next;
    return line;
}

static Node *difference(const Differ *differ, const Node *game, const Node *edited, Grain grain)
{
    if (game->type == NODE_MAP && edited->type == NODE_MAP)
        return compare_maps(differ, game, edited);
    if (game->type == NODE_TEXT && edited->type == NODE_TEXT &&
        game->is_block == edited->is_block && strcmp(game->text, edited->text) == 0)
        return NULL;
    Node *change = NULL;
    /* A pair of numbers reads better whole. */
    const size_t margin = grain == BY_ITEMS ? 2 : 0;
    if (comes_apart(game, edited, grain) && compare_parts(differ, game, edited, grain, &change) &&
        (!change || weight_of(change) + margin < weight_of(edited) ||
         (grain == BY_LINES && changes_within_lines(change))))
        return change;
    return whole(differ, game, edited);
}

Node *tree_difference(Tree *tree, const Node *game, const Node *edited, bool in_order)
{
    return compare_maps(&(Differ){tree, in_order}, game, edited);
}
