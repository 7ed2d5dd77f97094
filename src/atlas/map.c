#include "atlas/map.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/catalogue.h"

bool map_open(Map *map, const World *world, Error *error)
{
    map->hooks = atlas_hooks(world->rules);
    if (!map->hooks || !map->hooks->lay_out)
        return refuse_lacking(world->rules, "map", error);
    lay_out(&map->layout, world);
    map->world_id = world->id;
    map->route_length = 0;
    return true;
}

bool map_has_visited(const Game *game, uint32_t room)
{
    return game->world->rules->has_visited(&game->state, room);
}

uint32_t map_room_on_next_floor(const Map *map, const Game *game, uint32_t chosen)
{
    const Layout *layout = &map->layout;
    const uint32_t current = game_status(game).room;
    for (uint32_t down = 1; down < layout->floor_count; down++) {
        const uint32_t floor = (layout->lots[chosen].floor + down) % layout->floor_count;
        if (layout->lots[current].floor == floor)
            return current;
        for (uint32_t room = 0; room < layout->room_count; room++)
            if (layout->lots[room].floor == floor && map_has_visited(game, room))
                return room;
    }
    return chosen;
}

/* Along the grid, as the hero's own directions are. A step aside counts for more than one ahead. */
uint32_t map_room_towards(const Map *map, const Game *game, uint32_t chosen, int32_t east,
                          int32_t south)
{
    const Lot from = map->layout.lots[chosen];
    int32_t nearest = INT32_MAX;
    for (uint32_t room = 0; room < map->layout.room_count; room++) {
        const Lot lot = map->layout.lots[room];
        const int32_t ahead = (lot.column - from.column) * east + (lot.row - from.row) * south;
        const int32_t aside = abs((lot.column - from.column) * south + (lot.row - from.row) * east);
        if (lot.floor == from.floor && map_has_visited(game, room) && ahead > 0 &&
            ahead + 3 * aside < nearest) {
            nearest = ahead + 3 * aside;
            chosen = room;
        }
    }
    return chosen;
}

void count_visited(const Map *map, const Game *game, uint32_t floor, char text[MAP_COUNT_SIZE])
{
    const Layout *layout = &map->layout;
    uint32_t seen = 0;
    uint32_t seen_here = 0;
    uint32_t here = 0;
    for (uint32_t room = 0; room < layout->room_count; room++) {
        seen += map_has_visited(game, room);
        seen_here += map_has_visited(game, room) && layout->lots[room].floor == floor;
        here += layout->lots[room].floor == floor;
    }
    char name[NAME_SIZE];
    name_floor(layout, floor, name);
    if (layout->floor_count > 1)
        (void)snprintf(text, MAP_COUNT_SIZE, "%s: %u of %u rooms, %u of %u in all", name, seen_here,
                       here, seen, layout->room_count);
    else
        (void)snprintf(text, MAP_COUNT_SIZE, "%u of %u rooms", seen, layout->room_count);
}

const Scene *map_scene(Map *map, const Game *game, uint32_t room)
{
    game->world->rules->room_scene(game->world->data, &game->state, room, &map->scene);
    return &map->scene;
}

uint8_t map_lock(const Map *map, const Game *game, const Passage *passage)
{
    const AtlasHooks *hooks = map->hooks;
    return hooks->lock ? hooks->lock(game->world->data, &game->state, passage) : BLACK;
}

uint8_t map_passage_hue(const Passage *passage)
{
    static const uint8_t HUE[] = {[BY_DOOR] = STEEL,
                                  [BY_STAIRS] = SKY,
                                  [BY_TRAPDOOR] = ORANGE,
                                  [BY_SECRET] = PINK,
                                  [BY_TELEPORTER] = VIOLET};
    return HUE[passage->type];
}
