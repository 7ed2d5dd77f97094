/* `items` and `monsters`, in a room or outside any, read and written. */
#include "games/aticatac/format/castle.h"

enum { PATROL_HALF = 28 };

/* clang-format off */
#define HIDING(T) \
    {"rooms", AS_ROOM, COUNTED(T, hiding.rooms, hiding.count)}, \
    {"die", AS_NUMBER, AT(T, hiding.die), FROM(0, ATIC_DICE - 1)}, \
    {"at", AS_TUPLE, AT(T, at), .keys = place_keys}, \
    OWN("says")
/* clang-format on */

static const Key item_keys[] = {
    {"kind", AS_KIND, AT(AticItemPlan, kind), WANTS("an item", ATIC_ITEMS)},
    HIDING(AticItemPlan),
    {"colour", AS_COLOUR, AT(AticItemPlan, colour)},
    {"phase", AS_NUMBER, AT(AticItemPlan, phase), FROM(0, UINT8_MAX)},
    OWN("rank"),
    END_OF_KEYS,
};

static const Key monster_keys[] = {
    {"kind", AS_KIND, true, AT(AticMonsterPlan, kind), WANTS("a monster", ATIC_MONSTERS)},
    HIDING(AticMonsterPlan),
    {"patrol", AS_TUPLE, EACH(AticMonsterPlan, patrol), .keys = place_keys},
    {"cache", AS_ROOM, AT(AticMonsterPlan, cache)},
    END_OF_KEYS,
};

static AticItemPlan usual_item(const AticWorld *world, AticKindId id, int32_t room)
{
    const AticKind *kind = &world->kinds[id];
    return (AticItemPlan){.hiding = room < 0 ? (AticHiding){0} : atic_always_in((AticRoomId)room),
                          .colour = kind->colour_count ? kind->colours[0] : BRIGHT | WHITE};
}

static void assume_patrol(const AticWorld *world, AticKindId kind, AticPlace at,
                          AticPlace patrol[3])
{
    const uint8_t behaviour = world->kinds[kind].behaviour;
    if (behaviour == ATIC_GUARD || behaviour == ATIC_THIEF)
        patrol[0] = at;
    for (int32_t i = 1; behaviour == ATIC_GUARD && i < 3; i++)
        patrol[i] =
            (AticPlace){(uint8_t)(ATIC_CENTRE_X + (2 * i - 3) * PATROL_HALF), ATIC_CENTRE_Y};
}

static AticPlace on_floor_of(const AticWorld *world, const AticHiding *hiding, AticPlace at)
{
    for (size_t i = 0; i < hiding->count; i++)
        at = atic_nearest_floor(world, world->rooms[hiding->rooms[i]].shape, at);
    return at;
}

/* Items that are given no place stand round the middle, clear of the lines between the doors. */
static AticPlace free_place(const AticWorld *world, const AticHiding *hiding)
{
    static const int8_t SIDES[][2] = {{-1, -1}, {1, 1}, {1, -1}, {-1, 1},
                                      {0, -1},  {0, 1}, {-1, 0}, {1, 0}};
    size_t others = 0;
    for (size_t i = 0; i < world->item_count; i++)
        others +=
            world->items[i].hiding.count && world->items[i].hiding.rooms[0] == hiding->rooms[0];
    AticPlace half = {ATIC_MAX_HALF_FLOOR, ATIC_MAX_HALF_FLOOR};
    for (size_t i = 0; i < hiding->count; i++) {
        const AticShape *shape = &world->shapes[world->rooms[hiding->rooms[i]].shape];
        half = (AticPlace){(uint8_t)smaller(half.x, shape->half_width),
                           (uint8_t)smaller(half.y, shape->half_height)};
    }
    const int8_t *side = SIDES[others % COUNT(SIDES)];
    return on_floor_of(world, hiding,
                       (AticPlace){(uint8_t)(ATIC_CENTRE_X + side[0] * half.x / 2),
                                   (uint8_t)(ATIC_CENTRE_Y + side[1] * half.y / 2)});
}

static bool is_somewhere(Reader *reader, const Node *map, const AticHiding *hiding)
{
    return hiding->count ||
           complain(reader, map->at, "this is in no room; give it `rooms`, or write it in a room");
}

static void read_item(Reader *reader, AticWorld *world, const Ranked *ranked)
{
    const Node *map = spell_out(reader, ranked->node);
    AticItemPlan item = {0};
    if (map && !entry_of(map, "kind"))
        complain(reader, map->at, "`kind` is missing here; add it");
    read_key(reader, entry_of(map, "kind"), item_keys, &item);
    item = usual_item(world, item.kind, ranked->room);
    if (!map || !read_keys(reader, map, item_keys, &item))
        return;
    const uint8_t behaviour = world->kinds[item.kind].behaviour;
    remark_on_key(reader, map, "phase", behaviour == ATIC_MUSHROOM, "for a mushroom");
    remark_on_key(reader, map, "rooms", behaviour != ATIC_GRAVESTONE,
                  "for items other than gravestones");
    remark_on_key(reader, map, "die", item.hiding.count > 1, "with several `rooms`");
    if (behaviour == ATIC_GRAVESTONE)
        item.hiding = (AticHiding){0};
    else if (is_somewhere(reader, map, &item.hiding) && !entry_of(map, "at"))
        item.at = free_place(world, &item.hiding);
    reader->origins.loose[world->item_count] = ranked->node->at;
    read_says(reader, map, (Speech){.identity = ATIC_FIRST_ITEM + world->item_count});
    world->items[world->item_count++] = item;
}

static void read_monster(Reader *reader, AticWorld *world, const Ranked *ranked)
{
    const Node *map = spell_out(reader, ranked->node);
    AticMonsterPlan monster = {.hiding = usual_item(world, 0, ranked->room).hiding,
                               .at = {ATIC_CENTRE_X, ATIC_CENTRE_Y}};
    if (!map || !read_keys(reader, map, monster_keys, &monster) ||
        !is_somewhere(reader, map, &monster.hiding))
        return;
    const uint8_t behaviour = world->kinds[monster.kind].behaviour;
    remark_on_key(reader, map, "patrol", behaviour == ATIC_GUARD || behaviour == ATIC_THIEF,
                  "for a guard or a thief");
    remark_on_key(reader, map, "cache", behaviour == ATIC_GUARD, "for a guard");
    remark_on_key(reader, map, "die", monster.hiding.count > 1, "with several `rooms`");
    reader->origins.monsters[world->monster_count] = ranked->node->at;
    if (!entry_of(map, "at"))
        monster.at = on_floor_of(world, &monster.hiding, monster.at);
    if (!entry_of(map, "patrol"))
        assume_patrol(world, monster.kind, monster.at, monster.patrol);
    read_says(
        reader, map,
        (Speech){.identity = ATIC_FIRST_CREATURE + (uint32_t)world->crowd + world->monster_count});
    world->monsters[world->monster_count++] = monster;
}

/* A world that lists no gravestones has one for each spare life. */
static void dig_graves(AticWorld *world)
{
    const AticKindId stone = first_that_is(world, ATIC_GRAVESTONE);
    for (size_t i = 0; i < world->item_count; i++)
        if (world->kinds[world->items[i].kind].behaviour == ATIC_GRAVESTONE)
            return;
    for (size_t i = 0; stone && i < world->spare_lives && world->item_count < ATIC_MAX_ITEMS; i++) {
        world->items[world->item_count] = usual_item(world, stone, -1);
        world->items[world->item_count++].kind = stone;
    }
}

static void read_all(Reader *reader, AticWorld *world, const Node *const *entries, Ranking *ranking,
                     void (*read_one)(Reader *, AticWorld *, const Ranked *))
{
    for (int32_t room = -1; room < world->room_count; room++)
        rank_items(reader, ranking,
                   entry_of(room < 0 ? reader->top : entries[room], ranking->plural), room, 0);
    sort_by_rank(ranking);
    for (size_t i = 0; i < ranking->count; i++)
        read_one(reader, world, &ranking->list[i]);
}

void read_contents(Reader *reader, AticWorld *world, const Node *const *entries)
{
    read_all(reader, world, entries, &(Ranking){.plural = "items", .most = ATIC_MAX_ITEMS},
             read_item);
    read_all(reader, world, entries, &(Ranking){.plural = "monsters", .most = ATIC_MAX_MONSTERS},
             read_monster);
    dig_graves(world);
}

void write_items(Writer *writer, const AticWorld *world, int32_t room)
{
    bool begun = false;
    for (size_t i = 0; i < world->item_count; i++) {
        const AticItemPlan *item = &world->items[i];
        if ((item->hiding.count == 1 ? item->hiding.rooms[0] : -1) != room)
            continue;
        if (!begun)
            put_key(writer, "items");
        begun = true;
        AticItemPlan usual = usual_item(world, item->kind, room);
        usual.kind = !item->kind; /* so that it is always written */
        put_item(writer);
        begin_braces(writer);
        write_keys(writer, item_keys, item, &usual);
        put_key(writer, "rank");
        emit(writer, " %zu", i);
        end_braces(writer);
    }
}

void write_monsters(Writer *writer, const AticWorld *world)
{
    static const Key MONSTERS = {"monsters", AS_GROUP, COUNTED(AticWorld, monsters, monster_count),
                                 .keys = monster_keys};
    write_key(writer, &MONSTERS, world, NULL);
}
