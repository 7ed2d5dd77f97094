/* The player's map: the visited rooms of one floor, as large as they fit. */
#include <math.h>

#include "atlas/map.h"
#include "atlas/room_title.h"
#include "filmation/rules/space.h"
#include "view/faces.h"
#include "view/figures.h"
#include "view/hues.h"
#include "view/lettering.h"

/* In pixels of the Spectrum's screen. */
enum { HEADER = 22, SIDE = 4, LARGEST_LOT = 40 };
/* In dots of the key's letters. */
enum { KEY_LINE = 11, KEY_SIGN = 13, KEY_GAP = 8 };
/* A lot's side in a scene's own units, and the middle of an overhead room. */
enum { ISOMETRIC_LOT = 168, OVERHEAD_LOT = 224, OVERHEAD_MIDDLE = 96, MOST_ICONS = 4 };

/* An isometric map is turned as its rooms are, but less flattened, to use the screen's height. */
static const Dot ISOMETRIC_EAST = {0.7F, 0.48F};

/* What the key explains. It lists only those that the floor shows. */
typedef enum {
    SIGN_HERO,
    SIGN_ROUTE,
    SIGN_UNTRIED,
    SIGN_STAIRS,
    SIGN_TRAPDOOR,
    SIGN_SECRET,
    SIGN_LOCK,
    SIGN_GOAL,
    SIGN_FINISHED,
    SIGNS
} Sign;

typedef struct {
    Map *map;
    const Game *game;
    const Surface *surface;
    uint32_t floor;
    EnumSet signs;
    Dot origin; /* of the middle of the first lot */
    float size; /* of a lot, in pixels */
} MapPainter;

static bool is_shown(const MapPainter *painter, uint32_t room)
{
    return painter->map->layout.lots[room].floor == painter->floor &&
           map_has_visited(painter->game, room);
}

static bool is_on_route(const MapPainter *painter, uint32_t room)
{
    const Map *map = painter->map;
    for (size_t i = 0; i < map->route_length; i++)
        if (map->route[i] == room)
            return map->layout.lots[room].floor == painter->floor;
    return false;
}

static Dot dot_in(const MapPainter *painter, uint32_t room, float east, float south)
{
    const Lot lot = painter->map->layout.lots[room];
    Dot at = {(float)lot.column + east, (float)lot.row + south};
    if (painter->map->layout.isometric)
        at = (Dot){(at.x - at.y) * ISOMETRIC_EAST.x, (at.x + at.y) * ISOMETRIC_EAST.y};
    return (Dot){painter->origin.x + at.x * painter->size,
                 painter->origin.y + at.y * painter->size};
}

/* From a place in a room's scene. */
static Dot dot_of(const MapPainter *painter, uint32_t room, int32_t x, int32_t y)
{
    if (painter->map->layout.isometric)
        return dot_in(painter, room, (float)(x - ROOM_CENTRE) / ISOMETRIC_LOT,
                      (float)(ROOM_CENTRE - y) / ISOMETRIC_LOT);
    return dot_in(painter, room, (float)(x - OVERHEAD_MIDDLE) / OVERHEAD_LOT,
                  (float)(y - OVERHEAD_MIDDLE) / OVERHEAD_LOT);
}

/* Between the header and a key of some height. */
static void fit(MapPainter *painter, int32_t key_height)
{
    Dot least = {INFINITY, INFINITY};
    Dot most = {-INFINITY, -INFINITY};
    painter->size = 1;
    for (uint32_t room = 0; room < painter->map->layout.room_count; room++) {
        const Dot at = dot_in(painter, room, 0, 0);
        if (!is_shown(painter, room) && !is_on_route(painter, room))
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

static float thickness(const MapPainter *painter, float share)
{
    return fmaxf(painter->size * share, 1);
}

static const Figure *marked(const Scene *scene, Mark mark)
{
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count;
         figure++)
        if (figure->mark == mark)
            return figure;
    return NULL;
}

static uint32_t fill_of(Sign goal)
{
    return goal == SIGN_FINISHED ? shade_of(WHITE, SHADE_PLAIN - 2) : shade_of(STEEL, 1);
}

/* SIGNS for a room without a goal. */
static Sign goal_in(const Scene *scene)
{
    if (!marked(scene, MARK_GOAL))
        return SIGNS;
    return marked(scene, MARK_DELIVERED) ? SIGN_FINISHED : SIGN_GOAL;
}

/* A room with a goal has a rim in its hue until it has what it wants, and is then alight. */
static void paint_isometric_room(const MapPainter *painter, const Scene *scene)
{
    const Extent floor = scene->floors[0];
    const Sign goal = goal_in(scene);
    const Dot corners[] = {dot_of(painter, scene->room, floor.low.x, floor.low.y),
                           dot_of(painter, scene->room, floor.low.x, floor.high.y),
                           dot_of(painter, scene->room, floor.high.x, floor.high.y),
                           dot_of(painter, scene->room, floor.high.x, floor.low.y)};
    paint_polygon(painter->surface, corners, 4,
                  goal == SIGNS ? shade_of(scene->hue, 4) : fill_of(goal));
    if (goal == SIGN_GOAL)
        paint_loop(painter->surface, corners, 4, thickness(painter, 0.06F),
                   shade_of(marked(scene, MARK_GOAL)->hue, SHADE_PLAIN));
    else
        paint_loop(painter->surface, corners, 4, thickness(painter, 0.025F),
                   goal == SIGNS ? shade_of(scene->hue, 8) : fill_of(goal));
}

static void paint_overhead_room(const MapPainter *painter, const Scene *scene)
{
    Outline outline;
    mend_outline(&outline, scene);
    paint_faces(painter->surface, scene, &outline, dot_of(painter, scene->room, 0, 0),
                painter->size / OVERHEAD_LOT);
    for (const Stroke *line = outline.strokes; line < outline.strokes + outline.count; line++)
        paint_line(painter->surface, dot_of(painter, scene->room, line->from_x, line->from_y),
                   dot_of(painter, scene->room, line->to_x, line->to_y),
                   fminf(painter->size * 0.012F, 2), shade_of(scene->hue, 9));
}

/* An item is its own picture where there is room for that, and otherwise a spot of its hue. */
static void paint_icon(const MapPainter *painter, const Figure *figure, Dot middle)
{
    const int8_t shade = figure->mark == MARK_WANTED ? SHADE_PLAIN - 4 : SHADE_PLAIN;
    Surface small = *painter->surface;
    small.scale = (int32_t)(painter->size * 0.62F) / figure_width(figure);
    if (!small.scale) {
        paint_line(&small, middle, middle, thickness(painter, 0.3F) + 2, 0);
        paint_line(&small, middle, middle, thickness(painter, 0.3F), shade_of(figure->hue, shade));
        return;
    }
    small.scale = (small.scale + 1) / 2 + small.scale / 4;
    paint_figure(&small, figure, pixel_from(middle.x) - figure_width(figure) / 2 * small.scale,
                 pixel_from(middle.y) - figure_height(figure) / 2 * small.scale,
                 &(Appearance){.shading = {.hue = figure->hue, .shade = shade}});
}

static void paint_items(const MapPainter *painter, const Scene *scene)
{
    const Figure *items[MOST_ICONS];
    int32_t count = 0;
    for (size_t i = 0; i < scene->figure_count && count < MOST_ICONS; i++)
        if (scene->figures[i].mark != NO_MARK && scene->figures[i].mark != MARK_GOAL)
            items[count++] = &scene->figures[i];
    const Dot middle = dot_in(painter, scene->room, 0, 0);
    for (int32_t i = 0; i < count; i++)
        paint_icon(painter, items[i],
                   (Dot){middle.x + (float)(2 * i + 1 - count) * painter->size * 0.14F, middle.y});
}

static void paint_arrow(const Surface *surface, Dot at, float size, int32_t climb, uint32_t colour)
{
    const float tip = -(float)climb * size;
    const Dot corners[] = {
        {at.x, at.y + tip}, {at.x - size, at.y - tip * 0.7F}, {at.x + size, at.y - tip * 0.7F}};
    paint_loop(surface, corners, 3, size * 0.6F, 0);
    paint_polygon(surface, corners, 3, colour);
    paint_loop(surface, corners, 3, 1, colour);
}

/* A door that has not been taken is a bright stub. */
static void paint_corridor(const MapPainter *painter, const Passage *passage)
{
    const Dot here = dot_of(painter, passage->from, passage->here.x, passage->here.y);
    const bool known = map_has_visited(painter->game, passage->to);
    if (known && is_direct(&painter->map->layout, passage)) {
        paint_line(painter->surface, here,
                   dot_of(painter, passage->to, passage->there.x, passage->there.y),
                   thickness(painter, passage->type == BY_DOOR ? 0.12F : 0.05F),
                   shade_of(map_passage_hue(passage), 7));
    } else if (passage->type == BY_DOOR || (passage->type == BY_SECRET && known)) {
        const Dot middle = dot_in(painter, passage->from, 0, 0);
        const Dot out = dot_in(painter, passage->from, (float)passage->east * 0.15F,
                               (float)passage->south * 0.15F);
        paint_line(painter->surface, here,
                   (Dot){here.x + out.x - middle.x, here.y + out.y - middle.y},
                   thickness(painter, 0.1F),
                   shade_of(map_passage_hue(passage),
                            known && passage->type == BY_DOOR ? 7 : SHADE_PLAIN + 1));
    }
}

static void paint_padlock(const Surface *surface, Dot at, float size, uint8_t hue)
{
    const uint32_t colour = shade_of(hue, SHADE_PLAIN);
    const Dot bow = {at.x, at.y - size * 0.45F};
    paint_line(surface, at, at, size * 2.6F, 0);
    paint_line(surface, bow, bow, size * 1.2F, colour);
    paint_line(surface, bow, bow, size * 0.55F, 0);
    paint_box(surface, pixel_from(at.x - size * 0.8F), pixel_from(at.y - size * 0.3F),
              pixel_from(size * 1.6F), pixel_from(size * 1.2F), colour);
}

static void paint_door_mark(const MapPainter *painter, const Passage *passage)
{
    const Dot here = dot_of(painter, passage->from, passage->here.x, passage->here.y);
    const uint8_t lock = map_lock(painter->map, painter->game, passage);
    const float size = thickness(painter, 0.1F);
    const bool joined = is_shown(painter, passage->to) && is_direct(&painter->map->layout, passage);
    const Dot there =
        joined ? dot_of(painter, passage->to, passage->there.x, passage->there.y) : here;
    if (lock)
        paint_padlock(painter->surface, (Dot){(here.x + there.x) / 2, (here.y + there.y) / 2}, size,
                      lock);
    else if (passage->climb)
        paint_arrow(painter->surface, here, size, passage->climb,
                    shade_of(map_passage_hue(passage), SHADE_PLAIN));
}

static void paint_brackets(const MapPainter *painter, uint32_t room)
{
    const float reach = 0.48F;
    for (int32_t i = 0; i < 4; i++) {
        const float east = i & 1 ? reach : -reach;
        const float south = i & 2 ? reach : -reach;
        const Dot corner = dot_in(painter, room, east, south);
        const Dot ends[] = {dot_in(painter, room, east * 0.4F, south),
                            dot_in(painter, room, east, south * 0.4F)};
        for (size_t end = 0; end < COUNT(ends); end++)
            paint_line(painter->surface, corner, ends[end], thickness(painter, 0.07F),
                       shade_of(WHITE, SHADES));
    }
}

static EnumSet signs_of_passage(const MapPainter *painter, const Passage *passage)
{
    const bool known = map_has_visited(painter->game, passage->to);
    EnumSet signs = passage->type == BY_DOOR && !known ? ONLY(SIGN_UNTRIED) : 0;
    if (passage->type == BY_SECRET && known)
        signs |= ONLY(SIGN_SECRET);
    if (map_lock(painter->map, painter->game, passage))
        signs |= ONLY(SIGN_LOCK);
    else if (passage->climb)
        signs |= passage->type == BY_TRAPDOOR ? ONLY(SIGN_TRAPDOOR) : ONLY(SIGN_STAIRS);
    return signs;
}

static EnumSet signs_shown(const MapPainter *painter)
{
    const Layout *layout = &painter->map->layout;
    EnumSet signs = is_shown(painter, game_status(painter->game).room) ? ONLY(SIGN_HERO) : 0;
    for (const Passage *passage = layout->passages;
         passage < layout->passages + layout->passage_count; passage++)
        if (is_shown(painter, passage->from))
            signs |= signs_of_passage(painter, passage);
    for (uint32_t room = 0; room < layout->room_count; room++)
        if (is_shown(painter, room))
            signs |= ONLY(goal_in(map_scene(painter->map, painter->game, room)));
    for (size_t i = 0; i < painter->map->route_length; i++)
        if (is_on_route(painter, painter->map->route[i]))
            signs |= ONLY(SIGN_ROUTE);
    return signs;
}

/* A ring, since a small item is a spot. */
static void paint_ring(const Surface *surface, Dot at, float width)
{
    paint_line(surface, at, at, width * 1.35F, 0);
    paint_line(surface, at, at, width, shade_of(WHITE, SHADES));
    paint_line(surface, at, at, width * 0.5F, 0);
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
        paint_ring(surface, at, 6 * dot);
    } else if (sign == SIGN_ROUTE) {
        paint_line(surface, left, right, 2 * dot, shade_of(YELLOW, SHADES - 2));
    } else if (sign == SIGN_UNTRIED) {
        paint_line(surface, left, right, 3 * dot, shade_of(STEEL, SHADE_PLAIN + 1));
    } else if (sign == SIGN_SECRET) {
        paint_line(surface, left, right, 2 * dot, shade_of(PINK, SHADE_PLAIN));
    } else if (sign == SIGN_STAIRS || sign == SIGN_TRAPDOOR) {
        paint_arrow(surface, at, 3 * dot, sign == SIGN_STAIRS ? 1 : -1,
                    shade_of(sign == SIGN_STAIRS ? SKY : ORANGE, SHADE_PLAIN));
    } else if (sign == SIGN_LOCK) {
        paint_padlock(surface, at, 3.5F * dot, WHITE);
    } else {
        paint_polygon(surface, room, 4, fill_of(sign));
        paint_loop(surface, room, 4, dot,
                   sign == SIGN_GOAL ? shade_of(STEEL, SHADE_PLAIN) : fill_of(sign));
    }
}

static int32_t small_letters(const Surface *surface)
{
    return (surface->scale * 2 + 2) / 3;
}

/* In lines from `top` down, unless that is negative. Returns its height. */
static int32_t write_key(const MapPainter *painter, int32_t top)
{
    const AtlasHooks *hooks = painter->map->hooks;
    const char *const words[SIGNS] = {"You",    "The hint's way", "Not yet taken",
                                      "Stairs", "Trapdoor",       "Secret way",
                                      "Locked", hooks->goal_room, hooks->finished_room};
    const Surface *surface = painter->surface;
    const int32_t dot = small_letters(surface);
    int32_t x = SIDE * surface->scale;
    int32_t y = 0;
    for (Sign sign = 0; sign < SIGNS; sign++) {
        if (!is_among(sign, painter->signs) || !words[sign])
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
    painter.signs = signs_shown(&painter);
    fit(&painter, write_key(&painter, -1));
    return painter;
}

/* It is a line from room to room, with a ring at its goal and an arrow where it leaves the floor.
 */
static void paint_route(const MapPainter *painter, float width, uint32_t colour)
{
    const Map *map = painter->map;
    for (size_t i = 0; i < map->route_length; i++) {
        const uint32_t room = map->route[i];
        if (!is_on_route(painter, room))
            continue;
        const bool is_last = i + 1 == map->route_length;
        const uint32_t next = is_last ? room : map->route[i + 1];
        const Dot here = dot_in(painter, room, 0, 0);
        const float size = thickness(painter, 0.2F);
        if (is_last) {
            const Dot ring[] = {
                dot_in(painter, room, -0.3F, -0.3F), dot_in(painter, room, 0.3F, -0.3F),
                dot_in(painter, room, 0.3F, 0.3F), dot_in(painter, room, -0.3F, 0.3F)};
            paint_loop(painter->surface, ring, COUNT(ring), width, colour);
        } else if (is_on_route(painter, next)) {
            paint_line(painter->surface, here, dot_in(painter, next, 0, 0), width, colour);
            paint_line(painter->surface, here, here, 2 * width, colour);
        } else {
            paint_arrow(painter->surface, here, size,
                        map->layout.lots[next].floor < painter->floor ? 1 : -1, colour);
        }
    }
}

/* By the room's northern wall, clear of its items. */
static void paint_hero(const MapPainter *painter, uint32_t room)
{
    const bool turned = painter->map->layout.isometric;
    const Dot at = dot_in(painter, room, turned ? -0.22F : 0, -0.22F);
    paint_ring(painter->surface, at,
               fmaxf(thickness(painter, 0.24F), 5.F * (float)painter->surface->scale));
}

void paint_player_map(Map *map, const Game *game, uint32_t chosen, const Surface *surface)
{
    const Layout *layout = &map->layout;
    const Passage *end = layout->passages + layout->passage_count;
    const MapPainter painter = fitted_painter(map, game, chosen, surface);
    paint_all(surface, 0);
    for (const Passage *passage = layout->passages; passage < end; passage++)
        if (is_shown(&painter, passage->from))
            paint_corridor(&painter, passage);
    for (uint32_t room = 0; room < layout->room_count; room++) {
        if (!is_shown(&painter, room))
            continue;
        const Scene *scene = map_scene(map, game, room);
        (layout->isometric ? paint_isometric_room : paint_overhead_room)(&painter, scene);
        paint_items(&painter, scene);
    }
    for (const Passage *passage = layout->passages; passage < end; passage++)
        if (is_shown(&painter, passage->from))
            paint_door_mark(&painter, passage);
    const float width = fmaxf(thickness(&painter, 0.06F), (float)surface->scale);
    paint_route(&painter, 2 * width, 0);
    paint_route(&painter, width, shade_of(YELLOW, SHADES - 2));
    if (is_among(SIGN_HERO, painter.signs))
        paint_hero(&painter, game_status(game).room);
    if (is_shown(&painter, chosen)) {
        paint_brackets(&painter, chosen);
        write_centred(surface, 4, room_title(game->world, chosen).text, surface->scale, WHITE);
    }
    char count[MAP_COUNT_SIZE];
    count_visited(map, game, painter.floor, count);
    write_centred(surface, 13, count, small_letters(surface), STEEL);
    write_key(&painter, larger(surface->height - write_key(&painter, -1), 0));
}

/* A finger may cover several small rooms, so the nearest counts. */
uint32_t map_room_at(Map *map, const Game *game, uint32_t chosen, const Surface *surface, Dot at)
{
    const MapPainter painter = fitted_painter(map, game, chosen, surface);
    float nearest = fmaxf(painter.size, (float)(LARGEST_LOT * surface->scale) / 2);
    for (uint32_t room = 0; room < map->layout.room_count; room++) {
        const Dot middle = dot_in(&painter, room, 0, 0);
        const float distance = hypotf(middle.x - at.x, middle.y - at.y);
        if (is_shown(&painter, room) && distance < nearest) {
            nearest = distance;
            chosen = room;
        }
    }
    return chosen;
}
