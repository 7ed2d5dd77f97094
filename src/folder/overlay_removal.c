/* What goes with a room or a kind that a mod removes, so that the mod need not spell it out. */
#include <stdio.h>
#include <string.h>

#include "folder/overlay.h"
#include "folder/parts.h"

static void forget_doors_to(Node *doors, const char *room)
{
    for (Node *door = doors && doors->type != NODE_TEXT ? doors->first : NULL; door;
         door = door->next) {
        const Node *to = door->type == NODE_MAP ? entry_of(door, "to") : door;
        if (door->type == NODE_LIST)
            forget_doors_to(door, room);
        else if (to && same_word(to->text, room))
            tree_take_out(doors, door);
    }
}

/*
 * Takes a name out of a list. In a text it is overwritten with `sign` and spaces, which is safe
 * since the text is the tree's own copy, and the game's tree is not read again.
 */
static void forget_name(Node *list, const char *name, char sign)
{
    static const char GAPS[] = " \t\r\n,";
    for (Node *item = list && list->type == NODE_LIST ? list->first : NULL; item; item = item->next)
        if (same_word(item->text, name))
            tree_take_out(list, item);
    for (char *word = list ? (char *)list->text : ""; *word; word += strspn(word, GAPS)) {
        const size_t length = strcspn(word, GAPS);
        char copy[NAME_SIZE + 1];
        (void)snprintf(copy, sizeof copy, "%.*s", (int)length, word);
        if (length && same_word(copy, name))
            *(char *)memset(word, ' ', length) = sign;
        word += length;
    }
}

enum { MAP_SIDE = 16 }; /* after which it wraps */

/* A door is a wall's name, perhaps with a layer after it. */
static void forget_door_in(Node *doors, const char *wall)
{
    for (Node *door = doors && doors->type == NODE_LIST ? doors->first : NULL; door;
         door = door->next)
        if (after_name(door->text, wall))
            tree_take_out(doors, door);
}

/* Of the rooms beside it on the map, those that list their doors. */
static void forget_doors_towards(Tree *tree, const Node *top, const char *room)
{
    static const struct {
        size_t down, right;
        const char *wall;
    } SIDES[] = {
        {1, 0, "north"}, {MAP_SIDE - 1, 0, "south"}, {0, 1, "west"}, {0, MAP_SIDE - 1, "east"}};
    const char *names[MAP_SIDE][MAP_SIDE] = {0};
    const Node *map = entry_of(top, "map");
    size_t rows = 0;
    for (const Node *line = map ? parts_of(tree, map, BY_LINES) : NULL; line && rows < MAP_SIDE;
         line = line->next) {
        size_t columns = 0;
        for (const Node *word = parts_of(tree, line, BY_WORDS); word && columns < MAP_SIDE;
             word = word->next)
            names[rows][columns++] = word->text;
        rows += columns != 0;
    }
    for (size_t cell = 0; cell < rows * MAP_SIDE; cell++) {
        const char *name = names[cell / MAP_SIDE][cell % MAP_SIDE];
        for (size_t i = 0; name && same_word(name, room) && i < COUNT(SIDES); i++) {
            const char *beside = names[(cell / MAP_SIDE + SIDES[i].down) % MAP_SIDE]
                                      [(cell + SIDES[i].right) % MAP_SIDE];
            if (beside)
                forget_door_in(entry_of(entry_of(entry_of(top, "rooms"), beside), "doors"),
                               SIDES[i].wall);
        }
    }
}

static void forget_room(Tree *tree, Node *top, const char *room)
{
    Node *titles = entry_of(top, "room-titles");
    const Node *rooms = entry_of(top, "rooms");
    forget_doors_towards(tree, top, room);
    forget_name(entry_of(top, "map"), room, '.');
    forget_name(entry_of(top, "deal-order"), room, ' ');
    if (titles)
        tree_take_out(titles, entry_of(titles, room));
    for (const Node *other = rooms && rooms->type == NODE_MAP ? rooms->first : NULL; other;
         other = other->next) {
        Node *doors = entry_of(other, "doors");
        if (doors && doors->type == NODE_MAP)
            forget_doors_to(doors, room);
    }
}

static const Node *first_change(const Node *mod, const char *section)
{
    const Node *map = entry_of(mod, section);
    return map && map->type == NODE_MAP ? map->first : NULL;
}

void forget_what_is_removed(Tree *tree, Node *top, const Node *mod)
{
    for (const Node *room = first_change(mod, "rooms"); room; room = room->next)
        if (is_removal(room))
            forget_room(tree, top, room->key->text);
    for (const Node *kind = first_change(mod, "kinds"); kind; kind = kind->next) {
        if (!is_removal(kind))
            continue;
        forget_name(entry_of(top, "spawns"), kind->key->text, ' ');
        forget_name(entry_of(top, "regrowth"), kind->key->text, ' ');
    }
}
