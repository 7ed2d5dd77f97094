/* The small map of the rooms round the hero. */
#include "atlas/map_painter.h"
#include "core/key.h"

/* In pixels of the Spectrum's screen. */
enum { NEARBY_LOT = 14 };

static MapPainter centred_painter(Map *map, const Game *game, const Surface *surface)
{
    const uint32_t room = game_status(game).room;
    MapPainter painter = {map,
                          game,
                          surface,
                          map->layout.lots[room].floor,
                          .size = (float)(NEARBY_LOT * surface->scale),
                          .near_only = true};
    const Dot at = dot_in_lot(&painter, room, 0, 0);
    painter.origin = (Dot){(float)surface->width / 2 - at.x, (float)surface->height / 2 - at.y};
    return painter;
}

void paint_nearby_map(Map *map, const Game *game, const Surface *surface)
{
    const MapPainter painter = centred_painter(map, game, surface);
    paint_map_floor(&painter);
}

uint64_t nearby_map_key(Map *map, const Game *game, const Surface *surface)
{
    const MapPainter painter = centred_painter(map, game, surface);
    const Layout *layout = &map->layout;
    SearchKey key = EMPTY_KEY;
    key_add(&key, map->world_id);
    key_add(&key, game_status(game).room);
    for (size_t i = 0; i < map->route_length; i++)
        key_add(&key, map->route[i]);
    for (const Passage *way = layout->passages; way < layout->passages + layout->passage_count;
         way++)
        if (is_on_map(&painter, way->from))
            KEY_ADD_EACH(&key, way->from, map_has_visited(game, way->to), map_lock(map, game, way));
    for (uint32_t room = 0; room < layout->room_count; room++) {
        const Scene *scene = is_on_map(&painter, room) ? map_scene(map, game, room) : NULL;
        for (uint32_t i = 0; scene && i < scene->figure_count; i++)
            if (scene->figures[i].mark != NO_MARK)
                KEY_ADD_EACH(&key, (uint8_t)room, scene->figures[i].kind);
    }
    return key_value(&key);
}
