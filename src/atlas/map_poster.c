/* The whole world from its rooms' own pictures: isometric as one plan, else floor by floor. */
#include <stdio.h>

#include "atlas/map.h"
#include "view/enhanced.h"
#include "view/hues.h"
#include "view/isometric.h"
#include "view/lettering.h"

/* From one room to the next. Isometric ones are far enough apart to show over the walls. */
enum { ISOMETRIC_PITCH = 208, OVERHEAD_PITCH = 224, OVERHEAD_ROOM = 192 };
enum { MARGIN = 48, TITLE_SIZE = 6, TITLE_HEIGHT = 72, HEADING_SIZE = 4, HEADING_HEIGHT = 56 };
enum { NAME_SCALE = 2, LETTER_GAP = 12, CORRIDOR_HALF = 8, LEAST_WIDTH = 640 };

typedef struct {
    int32_t x, y;
} Corner;

/* Where each room's screen begins, and each floor's heading. */
typedef struct {
    Corner rooms[MAX_GRAPH_ROOMS], floors[MAX_GRAPH_ROOMS];
    Corner size;
} Poster;

static void arrange_isometric(const Layout *layout, Poster *poster)
{
    Corner least = {INT32_MAX, INT32_MAX};
    for (uint32_t i = 0; i < layout->room_count; i++) {
        const Lot lot = layout->lots[i];
        poster->rooms[i] = (Corner){(lot.column - lot.row) * ISOMETRIC_PITCH,
                                    (lot.column + lot.row) * ISOMETRIC_PITCH / 2};
        least =
            (Corner){smaller(least.x, poster->rooms[i].x), smaller(least.y, poster->rooms[i].y)};
    }
    for (Corner *room = poster->rooms; room < poster->rooms + layout->room_count; room++) {
        *room = (Corner){room->x - least.x + MARGIN, room->y - least.y + MARGIN + TITLE_HEIGHT};
        poster->size = (Corner){larger(poster->size.x, room->x + SCREEN_WIDTH + MARGIN),
                                larger(poster->size.y, room->y + SCREEN_HEIGHT + MARGIN)};
    }
}

/* Floors follow each other like words, in lines that make the poster about square. */
static void arrange_overhead(const Layout *layout, Poster *poster)
{
    int32_t lots = 0;
    for (const Storey *floor = layout->floors; floor < layout->floors + layout->floor_count;
         floor++)
        lots += (floor->columns + 1) * (floor->rows + 1);
    Corner next = {MARGIN, MARGIN + TITLE_HEIGHT};
    for (uint32_t i = 0; i < layout->floor_count; i++) {
        const Storey *floor = &layout->floors[i];
        const int32_t reach = next.x / OVERHEAD_PITCH + floor->columns;
        if (next.x > MARGIN && reach * reach > 2 * lots)
            next = (Corner){MARGIN, poster->size.y + MARGIN};
        poster->floors[i] = next;
        next.x += floor->columns * OVERHEAD_PITCH + MARGIN;
        poster->size.x = larger(poster->size.x, next.x);
        poster->size.y = larger(poster->size.y, next.y + HEADING_HEIGHT +
                                                    floor->rows * OVERHEAD_PITCH + MARGIN / 2);
        next.x += 2 * MARGIN;
    }
    for (uint32_t i = 0; i < layout->room_count; i++) {
        const Lot lot = layout->lots[i];
        const Corner floor = poster->floors[lot.floor];
        const int32_t gap = (OVERHEAD_PITCH - OVERHEAD_ROOM) / 2;
        poster->rooms[i] = (Corner){floor.x + lot.column * OVERHEAD_PITCH + gap,
                                    floor.y + HEADING_HEIGHT + lot.row * OVERHEAD_PITCH + gap};
    }
}

static void arrange(const Layout *layout, Poster *poster)
{
    *poster = (Poster){.size.x = LEAST_WIDTH};
    if (layout->isometric)
        arrange_isometric(layout, poster);
    else
        arrange_overhead(layout, poster);
}

Surface poster_size(const Map *map)
{
    Poster poster;
    arrange(&map->layout, &poster);
    return (Surface){.stride = (size_t)poster.size.x,
                     .width = poster.size.x,
                     .height = poster.size.y,
                     .scale = 1};
}

static Surface part_for(const Surface *surface, Corner room)
{
    Surface part = *surface;
    part.left = room.x;
    part.top = room.y;
    return part;
}

static Dot beside(const Surface *room, const Passage *passage, Vector at, int32_t offset)
{
    return project_dot(room, (float)(at.x + passage->south * offset),
                       (float)(at.y + passage->east * offset), at.z);
}

static void paint_corridor(const Surface *surface, const Poster *poster, const Passage *passage,
                           bool isometric)
{
    const Surface from = part_for(surface, poster->rooms[passage->from]);
    const Surface to = part_for(surface, poster->rooms[passage->to]);
    const uint32_t colour = shade_of(map_passage_hue(passage), 6);
    if (!isometric) {
        paint_line(surface, dot_at(&from, passage->here.x, passage->here.y),
                   dot_at(&to, passage->there.x, passage->there.y),
                   passage->type == BY_DOOR ? 14 : 6, colour);
        return;
    }
    const Dot corners[] = {beside(&from, passage, passage->here, -CORRIDOR_HALF),
                           beside(&from, passage, passage->here, CORRIDOR_HALF),
                           beside(&to, passage, passage->there, CORRIDOR_HALF),
                           beside(&to, passage, passage->there, -CORRIDOR_HALF)};
    paint_polygon(surface, corners, COUNT(corners), colour);
}

/* A passage that no corridor shows says where it leads. */
static void paint_signpost(const Surface *room, const World *world, const Passage *passage,
                           bool isometric)
{
    static const char *const CLIMBS[] = {"down to", "to", "up to"};
    char text[2 * NAME_SIZE];
    (void)snprintf(text, sizeof text, "%s %s", CLIMBS[passage->climb + 1],
                   world_room_name(world, passage->to));
    const Dot at = isometric ? beside(room, passage, passage->here, 0)
                             : dot_at(room, passage->here.x, (float)passage->here.y + 14);
    paint_capitals(room, at, text, 1, shade_of(map_passage_hue(passage), SHADE_PLAIN + 1));
}

static void paint_heading(const Surface *surface, Corner at, const char *text, int32_t size)
{
    const Dot middle = {(float)at.x + (float)capitals_width(text, size) / 2, (float)at.y};
    paint_capitals(surface, middle, text, size, shade_of(WHITE, SHADE_PLAIN));
}

static void paint_names(Map *map, const Game *game, const Poster *poster, const Surface *surface)
{
    const Layout *layout = &map->layout;
    const World *world = game->world;
    for (uint32_t i = 0; i < layout->room_count; i++) {
        const Surface room = part_for(surface, poster->rooms[i]);
        const char *name = world_room_name(world, i);
        const int32_t size =
            capitals_width(name, NAME_SCALE) <= OVERHEAD_PITCH - LETTER_GAP ? NAME_SCALE : 1;
        const uint32_t colour = shade_of(i == game_status(game).room ? YELLOW : WHITE, SHADE_PLAIN);
        const Extent floor = map_scene(map, game, i)->floors[0];
        const Dot at = layout->isometric
                           ? project_dot(&room, floor.high.x, floor.low.y, (float)floor.low.z - 6)
                           : dot_at(&room, (float)capitals_width(name, size) / 2, -12);
        paint_capitals(surface, at, name, size, colour);
    }
    for (const Passage *passage = layout->passages;
         passage < layout->passages + layout->passage_count; passage++) {
        const Surface room = part_for(surface, poster->rooms[passage->from]);
        if (!is_direct(layout, passage))
            paint_signpost(&room, world, passage, layout->isometric);
    }
    for (uint32_t i = 0; i < layout->floor_count && layout->floor_count > 1; i++) {
        char name[NAME_SIZE];
        name_floor(layout, i, name);
        paint_heading(surface, (Corner){poster->floors[i].x, poster->floors[i].y + 12}, name,
                      HEADING_SIZE);
    }
    const char *title = world_about(world)->title;
    const int32_t fitting = (surface->width - 2 * MARGIN) / larger(capitals_width(title, 1), 1);
    paint_heading(surface, (Corner){MARGIN, MARGIN}, title, smaller(TITLE_SIZE, fitting));
}

void paint_poster(Map *map, const Game *game, const Surface *surface)
{
    const Layout *layout = &map->layout;
    Poster poster;
    arrange(layout, &poster);
    for (const Passage *passage = layout->passages;
         passage < layout->passages + layout->passage_count; passage++)
        if (is_direct(layout, passage))
            paint_corridor(surface, &poster, passage, layout->isometric);
    /* From the top down, so that a tall room stands in front of the one behind it. */
    for (int32_t y = 0; y < poster.size.y; y++) {
        for (uint32_t i = 0; i < layout->room_count; i++) {
            if (poster.rooms[i].y != y)
                continue;
            const Surface room = part_for(surface, poster.rooms[i]);
            paint_scene(&room, map_scene(map, game, i));
        }
    }
    paint_names(map, game, &poster, surface);
}
