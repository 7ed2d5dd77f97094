/* A room's `order`, read: the order in which its things take their turns. */
#include <string.h>

#include "filmation/format/read_rooms.h"

/* Walls that are put up for a room come first, and so its sills do too. */
static bool is_named(const RoomReading *room, const RoomThing *thing, const char *word)
{
    if (thing->from != FROM_LAYERS)
        return ORDER_WORDS[thing->from] && same_word(word, ORDER_WORDS[thing->from]) &&
               (thing->from == FROM_LIST || room->has_wall_pieces);
    const Point corner = first_cell(room->grid->kinds, &room->settings);
    const int32_t feet = thing->at.z - height_of_lead(room->grid->kinds, thing->kind);
    return strlen(word) == AXES && word[X] - '0' == (thing->at.x - corner.x) / CELL &&
           word[Y] - '0' == (thing->at.y - corner.y) / CELL &&
           word[Z] - '0' == (feet - corner.z) / LAYER;
}

/* Moves what a word of `order` names to the end of `named`. A cell may have since been emptied. */
static void take_named(const RoomReading *room, const Node *word, bool taken[MAX_LISTED_THINGS],
                       RoomThings *named)
{
    const size_t before = named->count;
    for (size_t i = 0; i < room->things.count; i++) {
        const RoomThing *thing = &room->things.list[i];
        if (taken[i] || !is_named(room, thing, word->text))
            continue;
        taken[i] = true;
        add_room_thing(named, *thing);
        named->list[named->count - 1].in_order = true;
        if (thing->from == FROM_LAYERS || thing->from == FROM_LIST)
            break;
    }
    if (named->count == before)
        remark(room->grid->reader, A_WARNING, word->at,
               "'%.40s' names nothing that is left to put in order; remove it", word->text);
}

void put_things_in_order(const RoomReading *room, Node *order, RoomThings *all)
{
    bool taken[MAX_LISTED_THINGS] = {0};
    RoomThings named = {0};
    for (const Node *word = words_of(&room->grid->reader->tree, order); word; word = word->next)
        take_named(room, word, taken, &named);
    for (ThingOrigin from = FROM_DOORS; from < ORIGINS; from++) {
        for (size_t i = 0; from == FROM_LAYERS && i < named.count; i++)
            add_room_thing(all, named.list[i]);
        for (size_t i = 0; i < room->things.count; i++)
            if (!taken[i] && room->things.list[i].from == from)
                add_room_thing(all, room->things.list[i]);
    }
    all->beyond = room->things.beyond;
}
