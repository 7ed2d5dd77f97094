/* A castle's part in `solve --all`. */
#include "games/aticatac/solve/castle.h"
#include "games/aticatac/solve/search.h"
#include "solve/visited.h"

static const AticWorld *castle_of(const void *search)
{
    return ((const CastleSearch *)search)->chart->world;
}

/* Which doors are timed costs only time, so it makes no case of its own. */
uint64_t castle_case_key(const void *search, const Game *game)
{
    const AticWorld *world = castle_of(search);
    uint64_t key = 0;
    for (size_t i = 0; i < world->item_count; i++)
        if (world->items[i].hiding.count > 1)
            key = key_with(key, state_of(game)->item_rooms[i]);
    for (size_t i = 0; i < world->monster_count; i++)
        key = key_with(key, state_of(game)->creatures[world->crowd + i].room);
    return key;
}

static void name_hidden(const AticWorld *world, AticKindId kind, const AticHiding *hiding,
                        AticRoomId room, CaseName *name)
{
    if (hiding->count > 1)
        case_name_add(name, ", the %s in %s", world->kinds[kind].name, world->rooms[room].name);
}

void castle_name_case(const void *search, const Game *game, CaseName *name)
{
    const AticWorld *world = castle_of(search);
    const AticState *state = state_of(game);
    case_name_add(name, "the start in %s", world->rooms[state->room].name);
    for (size_t i = 0; i < world->item_count; i++)
        name_hidden(world, world->items[i].kind, &world->items[i].hiding, state->item_rooms[i],
                    name);
    for (size_t i = 0; i < world->monster_count; i++)
        name_hidden(world, world->monsters[i].kind, &world->monsters[i].hiding,
                    state->creatures[world->crowd + i].room, name);
}

/* A locked or wired door is used once he is through, and counts in the room it is written in. */
void castle_note_puzzles(const void *search, const Game *game, Puzzles *puzzles)
{
    const AticWorld *world = castle_of(search);
    const AticState *state = state_of(game);
    const AticRoom *room = &world->rooms[state->room];
    for (const AticFixture *door = room->fixtures; door < room->fixtures + room->fixture_count;
         door++) {
        const AticDoorEnd written = world->doors[door->door].ends[0];
        const AticKindId kind = atic_door_end(world, written)->kind;
        if (!door->is_door || !(keys_asked(&world->kinds[kind]) || door->circuit))
            continue;
        const AticPlace arrival = arrival_at(door);
        put_bit(puzzles->offered[written.room], kind, true);
        if (state->hero.forced_steps && state->hero.sprite.at.x == arrival.x &&
            state->hero.sprite.at.y == arrival.y)
            put_bit(puzzles->used[written.room], kind, true);
    }
}
