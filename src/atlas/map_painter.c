#include "atlas/map_painter.h"

#include <math.h>

#include "filmation/rules/space.h"
#include "view/faces.h"
#include "view/figures.h"
#include "view/hues.h"

/* A lot's side in a scene's own units, and the middle of an overhead room. */
enum { ISOMETRIC_LOT = 168, OVERHEAD_LOT = 224, OVERHEAD_MIDDLE = 96, MOST_ICONS = 4 };

/* An isometric map is turned as its rooms are, but less flattened, to use the screen's height. */
static const Dot ISOMETRIC_EAST = {0.7F, 0.48F};

bool is_on_map(const MapPainter *painter, uint32_t room)
{
    if (painter->map->layout.lots[room].floor != painter->floor ||
        !map_has_visited(painter->game, room))
        return false;
    const Dot at = dot_in_lot(painter, room, 0, 0);
    const Dot half = {(float)painter->surface->width / 2, (float)painter->surface->height / 2};
    return !painter->near_only || (fabsf(at.x - half.x) < half.x + painter->size &&
                                   fabsf(at.y - half.y) < half.y + painter->size);
}

bool is_on_route(const MapPainter *painter, uint32_t room)
{
    const Map *map = painter->map;
    for (size_t i = 0; i < map->route_length; i++)
        if (map->route[i] == room)
            return map->layout.lots[room].floor == painter->floor;
    return false;
}

Dot dot_in_lot(const MapPainter *painter, uint32_t room, float east, float south)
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
        return dot_in_lot(painter, room, (float)(x - ROOM_CENTRE) / ISOMETRIC_LOT,
                          (float)(ROOM_CENTRE - y) / ISOMETRIC_LOT);
    return dot_in_lot(painter, room, (float)(x - OVERHEAD_MIDDLE) / OVERHEAD_LOT,
                      (float)(y - OVERHEAD_MIDDLE) / OVERHEAD_LOT);
}

float map_thickness(const MapPainter *painter, float share)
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

uint32_t goal_room_colour(RoomGoal goal)
{
    return goal == MET_GOAL ? shade_of(WHITE, SHADE_PLAIN - 2) : shade_of(STEEL, 1);
}

RoomGoal goal_of_room(const Scene *scene)
{
    if (!marked(scene, MARK_GOAL))
        return NO_GOAL;
    return marked(scene, MARK_DELIVERED) ? MET_GOAL : UNMET_GOAL;
}

/* A room with a goal has a rim in its hue until it has what it wants, and is then alight. */
static void paint_isometric_room(const MapPainter *painter, const Scene *scene)
{
    const Extent floor = scene->floors[0];
    const RoomGoal goal = goal_of_room(scene);
    const Dot corners[] = {dot_of(painter, scene->room, floor.low.x, floor.low.y),
                           dot_of(painter, scene->room, floor.low.x, floor.high.y),
                           dot_of(painter, scene->room, floor.high.x, floor.high.y),
                           dot_of(painter, scene->room, floor.high.x, floor.low.y)};
    paint_polygon(painter->surface, corners, 4,
                  goal == NO_GOAL ? shade_of(scene->hue, 4) : goal_room_colour(goal));
    if (goal == UNMET_GOAL)
        paint_loop(painter->surface, corners, 4, map_thickness(painter, 0.06F),
                   shade_of(marked(scene, MARK_GOAL)->hue, SHADE_PLAIN));
    else
        paint_loop(painter->surface, corners, 4, map_thickness(painter, 0.025F),
                   goal == NO_GOAL ? shade_of(scene->hue, 8) : goal_room_colour(goal));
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
        paint_line(&small, middle, middle, map_thickness(painter, 0.3F) + 2, 0);
        paint_line(&small, middle, middle, map_thickness(painter, 0.3F),
                   shade_of(figure->hue, shade));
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
    const Dot middle = dot_in_lot(painter, scene->room, 0, 0);
    for (int32_t i = 0; i < count; i++)
        paint_icon(painter, items[i],
                   (Dot){middle.x + (float)(2 * i + 1 - count) * painter->size * 0.14F, middle.y});
}

void paint_climb_arrow(const Surface *surface, Dot at, float size, int32_t climb, uint32_t colour)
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
                   map_thickness(painter, passage->type == BY_DOOR ? 0.12F : 0.05F),
                   shade_of(map_passage_hue(passage), 7));
    } else if (passage->type == BY_DOOR || (passage->type == BY_SECRET && known)) {
        const Dot middle = dot_in_lot(painter, passage->from, 0, 0);
        const Dot out = dot_in_lot(painter, passage->from, (float)passage->east * 0.15F,
                                   (float)passage->south * 0.15F);
        paint_line(painter->surface, here,
                   (Dot){here.x + out.x - middle.x, here.y + out.y - middle.y},
                   map_thickness(painter, 0.1F),
                   shade_of(map_passage_hue(passage),
                            known && passage->type == BY_DOOR ? 7 : SHADE_PLAIN + 1));
    }
}

void paint_padlock(const Surface *surface, Dot at, float size, uint8_t hue)
{
    const uint32_t colour = shade_of(hue, SHADE_PLAIN);
    const Dot bow = {at.x, at.y - size * 0.45F};
    paint_line(surface, at, at, size * 2.6F, 0);
    paint_line(surface, bow, bow, size * 1.2F, colour);
    paint_line(surface, bow, bow, size * 0.55F, 0);
    paint_box(surface, pixel_from(at.x - size * 0.8F), pixel_from(at.y - size * 0.3F),
              pixel_from(size * 1.6F), pixel_from(size * 1.2F), colour);
}

/* A spot, with a dotted line to the room that it leads to, once that is known. */
static void paint_teleporter(const MapPainter *painter, const Passage *passage, Dot here)
{
    const uint32_t colour = shade_of(map_passage_hue(passage), SHADE_PLAIN + 1);
    const Dot there = dot_of(painter, passage->to, passage->there.x, passage->there.y);
    const float length =
        is_on_map(painter, passage->to) ? hypotf(there.x - here.x, there.y - here.y) : 0;
    const int32_t dots = (int32_t)(length / map_thickness(painter, 0.14F));
    for (int32_t i = 1; i < dots; i++) {
        const float along = (float)i / (float)dots;
        const Dot at = {here.x + (there.x - here.x) * along, here.y + (there.y - here.y) * along};
        paint_line(painter->surface, at, at, map_thickness(painter, 0.05F), colour);
    }
    paint_line(painter->surface, here, here, map_thickness(painter, 0.2F), colour);
}

static void paint_door_mark(const MapPainter *painter, const Passage *passage)
{
    const Dot here = dot_of(painter, passage->from, passage->here.x, passage->here.y);
    const uint8_t lock = map_lock(painter->map, painter->game, passage);
    const float size = map_thickness(painter, 0.1F);
    const bool joined =
        is_on_map(painter, passage->to) && is_direct(&painter->map->layout, passage);
    const Dot there =
        joined ? dot_of(painter, passage->to, passage->there.x, passage->there.y) : here;
    if (passage->type == BY_TELEPORTER)
        paint_teleporter(painter, passage, here);
    if (lock)
        paint_padlock(painter->surface, (Dot){(here.x + there.x) / 2, (here.y + there.y) / 2}, size,
                      lock);
    else if (passage->climb)
        paint_climb_arrow(painter->surface, here, size, passage->climb,
                          shade_of(map_passage_hue(passage), SHADE_PLAIN));
}

/* A ring, since a small item is a spot. */
void paint_hero_ring(const Surface *surface, Dot at, float width)
{
    paint_line(surface, at, at, width * 1.35F, 0);
    paint_line(surface, at, at, width, shade_of(WHITE, SHADES));
    paint_line(surface, at, at, width * 0.5F, 0);
}

/* A line from room to room, with a ring at its goal and an arrow where it leaves the floor. */
static void paint_route(const MapPainter *painter, float width, uint32_t colour)
{
    const Map *map = painter->map;
    for (size_t i = 0; i < map->route_length; i++) {
        const uint32_t room = map->route[i];
        if (!is_on_route(painter, room))
            continue;
        const bool is_last = i + 1 == map->route_length;
        const uint32_t next = is_last ? room : map->route[i + 1];
        const Dot here = dot_in_lot(painter, room, 0, 0);
        const float size = map_thickness(painter, 0.2F);
        if (is_last) {
            const Dot ring[] = {
                dot_in_lot(painter, room, -0.3F, -0.3F), dot_in_lot(painter, room, 0.3F, -0.3F),
                dot_in_lot(painter, room, 0.3F, 0.3F), dot_in_lot(painter, room, -0.3F, 0.3F)};
            paint_loop(painter->surface, ring, COUNT(ring), width, colour);
        } else if (is_on_route(painter, next)) {
            paint_line(painter->surface, here, dot_in_lot(painter, next, 0, 0), width, colour);
            paint_line(painter->surface, here, here, 2 * width, colour);
        } else {
            paint_climb_arrow(painter->surface, here, size,
                              map->layout.lots[next].floor < painter->floor ? 1 : -1, colour);
        }
    }
}

/* By the room's northern wall, clear of its items. */
static void paint_hero(const MapPainter *painter, uint32_t room)
{
    const bool turned = painter->map->layout.isometric;
    const Dot at = dot_in_lot(painter, room, turned ? -0.22F : 0, -0.22F);
    paint_hero_ring(painter->surface, at,
                    fmaxf(map_thickness(painter, 0.24F), 5.F * (float)painter->surface->scale));
}

void paint_map_floor(const MapPainter *painter)
{
    const Layout *layout = &painter->map->layout;
    const Passage *end = layout->passages + layout->passage_count;
    for (const Passage *passage = layout->passages; passage < end; passage++)
        if (is_on_map(painter, passage->from))
            paint_corridor(painter, passage);
    for (uint32_t room = 0; room < layout->room_count; room++) {
        if (!is_on_map(painter, room))
            continue;
        const Scene *scene = map_scene(painter->map, painter->game, room);
        (layout->isometric ? paint_isometric_room : paint_overhead_room)(painter, scene);
        paint_items(painter, scene);
    }
    for (const Passage *passage = layout->passages; passage < end; passage++)
        if (is_on_map(painter, passage->from))
            paint_door_mark(painter, passage);
    const float width = fmaxf(map_thickness(painter, 0.06F), (float)painter->surface->scale);
    paint_route(painter, 2 * width, 0);
    paint_route(painter, width, shade_of(YELLOW, SHADES - 2));
    if (is_on_map(painter, game_status(painter->game).room))
        paint_hero(painter, game_status(painter->game).room);
}
