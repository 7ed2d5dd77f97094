/* The player's map: the visited rooms of one floor, as large as they fit. */
#include <math.h>

#include "atlas/map_painter.h"
#include "atlas/room_title.h"
#include "view/hues.h"
#include "view/lettering.h"

/* In pixels of the Spectrum's screen. */
enum { HEADER = 22, SIDE = 4, LARGEST_LOT = 40 };
/* In dots of the key's letters. */
enum { KEY_LINE = 11, KEY_SIGN = 13, KEY_GAP = 8 };
/* What the key explains. It lists only those that the floor shows. */
typedef enum {
    SIGN_HERO,
    SIGN_ROUTE,
    SIGN_UNTRIED,
    SIGN_STAIRS,
    SIGN_TRAPDOOR,
    SIGN_SECRET,
    SIGN_TELEPORTER,
    SIGN_LOCK,
    SIGN_GOAL,
    SIGN_FINISHED,
    SIGNS
} Sign;

/* Between the header and a key of some height. */
static void fit(MapPainter *painter, int32_t key_height)
{
    Dot least = {INFINITY, INFINITY};
    Dot most = {-INFINITY, -INFINITY};
    painter->size = 1;
    for (uint32_t room = 0; room < painter->map->layout.room_count; room++) {
        const Dot at = dot_in_lot(painter, room, 0, 0);
        if (!is_on_map(painter, room) && !is_on_route(painter, room))
            continue;
        least = (Dot){fminf(least.x, at.x), fminf(least.y, at.y)};
        most = (Dot){fmaxf(most.x, at.x), fmaxf(most.y, at.y)};
    }
    const Surface *surface = painter->surface;
    const int32_t scale = surface->scale;
    const float height = (float)(surface->height - (HEADER + SIDE) * scale - key_height);
    const float across = (float)(surface->width - 2 * SIDE * scale) / (most.x - least.x + 1.4F);
    const float down = height / (most.y - least.y + 1.1F);
    const Dot middle = {(float)surface->width / 2, (float)(HEADER * scale) + height / 2};
    painter->size = fmaxf(fminf(fminf(across, down), (float)(LARGEST_LOT * scale)), 1);
    painter->origin = (Dot){middle.x - (least.x + most.x) / 2 * painter->size,
                            middle.y - (least.y + most.y) / 2 * painter->size};
}

static void paint_brackets(const MapPainter *painter, uint32_t room)
{
    const float reach = 0.48F;
    for (int32_t i = 0; i < 4; i++) {
        const float east = i & 1 ? reach : -reach;
        const float south = i & 2 ? reach : -reach;
        const Dot corner = dot_in_lot(painter, room, east, south);
        const Dot ends[] = {dot_in_lot(painter, room, east * 0.4F, south),
                            dot_in_lot(painter, room, east, south * 0.4F)};
        for (size_t end = 0; end < COUNT(ends); end++)
            paint_line(painter->surface, corner, ends[end], map_thickness(painter, 0.07F),
                       shade_of(WHITE, SHADES));
    }
}

static EnumSet signs_of_passage(const MapPainter *painter, const Passage *passage)
{
    const bool known = map_has_visited(painter->game, passage->to);
    EnumSet signs = passage->type == BY_DOOR && !known ? ONLY(SIGN_UNTRIED) : 0;
    if (passage->type == BY_SECRET && known)
        signs |= ONLY(SIGN_SECRET);
    if (passage->type == BY_TELEPORTER)
        signs |= ONLY(SIGN_TELEPORTER);
    if (map_lock(painter->map, painter->game, passage))
        signs |= ONLY(SIGN_LOCK);
    else if (passage->climb)
        signs |= passage->type == BY_TRAPDOOR ? ONLY(SIGN_TRAPDOOR) : ONLY(SIGN_STAIRS);
    return signs;
}

static EnumSet signs_shown(const MapPainter *painter)
{
    const Layout *layout = &painter->map->layout;
    EnumSet signs = is_on_map(painter, game_status(painter->game).room) ? ONLY(SIGN_HERO) : 0;
    for (const Passage *passage = layout->passages;
         passage < layout->passages + layout->passage_count; passage++)
        if (is_on_map(painter, passage->from))
            signs |= signs_of_passage(painter, passage);
    for (uint32_t room = 0; room < layout->room_count; room++) {
        const RoomGoal goal = is_on_map(painter, room)
                                  ? goal_of_room(map_scene(painter->map, painter->game, room))
                                  : NO_GOAL;
        if (goal != NO_GOAL)
            signs |= goal == MET_GOAL ? ONLY(SIGN_FINISHED) : ONLY(SIGN_GOAL);
    }
    for (size_t i = 0; i < painter->map->route_length; i++)
        if (is_on_route(painter, painter->map->route[i]))
            signs |= ONLY(SIGN_ROUTE);
    return signs;
}

static void paint_sign(const Surface *surface, Sign sign, Dot at, float dot)
{
    const Dot left = {at.x - 3 * dot, at.y};
    const Dot right = {at.x + 3 * dot, at.y};
    const Dot room[] = {{at.x - 4 * dot, at.y},
                        {at.x, at.y - 3 * dot},
                        {at.x + 4 * dot, at.y},
                        {at.x, at.y + 3 * dot}};
    if (sign == SIGN_HERO) {
        paint_hero_ring(surface, at, 6 * dot);
    } else if (sign == SIGN_ROUTE) {
        paint_line(surface, left, right, 2 * dot, shade_of(YELLOW, SHADES - 2));
    } else if (sign == SIGN_UNTRIED) {
        paint_line(surface, left, right, 3 * dot, shade_of(STEEL, SHADE_PLAIN + 1));
    } else if (sign == SIGN_SECRET) {
        paint_line(surface, left, right, 2 * dot, shade_of(PINK, SHADE_PLAIN));
    } else if (sign == SIGN_STAIRS || sign == SIGN_TRAPDOOR) {
        paint_climb_arrow(surface, at, 3 * dot, sign == SIGN_STAIRS ? 1 : -1,
                          shade_of(sign == SIGN_STAIRS ? SKY : ORANGE, SHADE_PLAIN));
    } else if (sign == SIGN_TELEPORTER) {
        paint_line(surface, at, at, 5 * dot, shade_of(VIOLET, SHADE_PLAIN + 1));
    } else if (sign == SIGN_LOCK) {
        paint_padlock(surface, at, 3.5F * dot, WHITE);
    } else {
        const uint32_t fill = goal_room_colour(sign == SIGN_GOAL ? UNMET_GOAL : MET_GOAL);
        paint_polygon(surface, room, 4, fill);
        paint_loop(surface, room, 4, dot, sign == SIGN_GOAL ? shade_of(STEEL, SHADE_PLAIN) : fill);
    }
}

static int32_t small_letters(const Surface *surface)
{
    return (surface->scale * 2 + 2) / 3;
}

/* In lines from `top` down, unless that is negative. Returns its height. */
static int32_t write_key(const MapPainter *painter, EnumSet signs, int32_t top)
{
    const AtlasHooks *hooks = painter->map->hooks;
    const char *const words[SIGNS] = {
        "You",        "The hint's way", "Not yet taken", "Stairs",         "Trapdoor",
        "Secret way", "Teleporter",     "Locked",        hooks->goal_room, hooks->finished_room};
    const Surface *surface = painter->surface;
    const int32_t dot = small_letters(surface);
    int32_t x = SIDE * surface->scale;
    int32_t y = 0;
    for (Sign sign = 0; sign < SIGNS; sign++) {
        if (!is_among(sign, signs) || !words[sign])
            continue;
        const int32_t width = capitals_width(words[sign], dot);
        if (x + KEY_SIGN * dot + width > surface->width) {
            x = SIDE * surface->scale;
            y += KEY_LINE * dot;
        }
        const Dot at = {(float)x, (float)(top + y)};
        if (top >= 0) {
            paint_sign(surface, sign, (Dot){at.x + 5.F * (float)dot, at.y + 2.5F * (float)dot},
                       (float)dot);
            paint_capitals(surface, (Dot){at.x + (float)(KEY_SIGN * dot) + (float)width / 2, at.y},
                           words[sign], dot, shade_of(STEEL, SHADE_PLAIN));
        }
        x += width + (KEY_SIGN + KEY_GAP) * dot;
    }
    return y + KEY_LINE * dot;
}

static void write_centred(const Surface *surface, int32_t y, const char *text, int32_t size,
                          uint8_t hue)
{
    const int32_t fits = surface->width / larger(capitals_width(text, 1), 1);
    paint_capitals(surface, (Dot){(float)surface->width / 2, (float)(y * surface->scale)}, text,
                   larger(smaller(size, fits), 1), shade_of(hue, SHADE_PLAIN));
}

static MapPainter fitted_painter(Map *map, const Game *game, uint32_t chosen,
                                 const Surface *surface)
{
    MapPainter painter = {map, game, surface, .floor = map->layout.lots[chosen].floor};
    fit(&painter, write_key(&painter, signs_shown(&painter), -1));
    return painter;
}

void paint_player_map(Map *map, const Game *game, uint32_t chosen, const Surface *surface)
{
    const MapPainter painter = fitted_painter(map, game, chosen, surface);
    paint_all(surface, 0);
    paint_map_floor(&painter);
    if (is_on_map(&painter, chosen)) {
        paint_brackets(&painter, chosen);
        write_centred(surface, 4, room_title(game->world, chosen).text, surface->scale, WHITE);
    }
    char count[MAP_COUNT_SIZE];
    count_visited(map, game, painter.floor, count);
    write_centred(surface, 13, count, small_letters(surface), STEEL);
    const EnumSet signs = signs_shown(&painter);
    write_key(&painter, signs, larger(surface->height - write_key(&painter, signs, -1), 0));
}

/* A finger may cover several small rooms, so the nearest counts. */
uint32_t map_room_at(Map *map, const Game *game, uint32_t chosen, const Surface *surface, Dot at)
{
    const MapPainter painter = fitted_painter(map, game, chosen, surface);
    float nearest = fmaxf(painter.size, (float)(LARGEST_LOT * surface->scale) / 2);
    for (uint32_t room = 0; room < map->layout.room_count; room++) {
        const Dot middle = dot_in_lot(&painter, room, 0, 0);
        const float distance = hypotf(middle.x - at.x, middle.y - at.y);
        if (is_on_map(&painter, room) && distance < nearest) {
            nearest = distance;
            chosen = room;
        }
    }
    return chosen;
}
