/* What a wide display shows either side of the game: the rooms nearby, and the pockets. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "atlas/room_title.h"
#include "core/key.h"
#include "shell/widgets.h"
#include "view/page_painting.h"
#include "view/paint_cache.h"

enum { PADDING = 3, HEADING = 14, FOOTING = 2 * LINE + 5, POCKET_SIDE = 28 };

typedef struct {
    App *app;
    const Game *game;
    Surface looks; /* with the size of the map */
} NearbyMap;

static bool make_nearby_map(const void *recipe, Raster *raster)
{
    const NearbyMap *nearby = recipe;
    if (!raster_new(raster, nearby->looks.width, nearby->looks.height))
        return false;
    const Surface surface = surface_on(raster, nearby->looks);
    paint_nearby_map(&nearby->app->map, nearby->game, &surface);
    for (uint32_t *pixel = raster->pixels; pixel < raster_row(raster, raster->height); pixel++)
        *pixel |= *pixel ? OPAQUE_BLACK : 0;
    return true;
}

static void paint_map_in(App *app, const Surface *surface, Box box)
{
    const int32_t scale = surface->scale;
    NearbyMap nearby = {app, &shown_session(app)->timeline.game, *surface};
    nearby.looks.width = box.width * scale;
    nearby.looks.height = box.height * scale;
    SearchKey key = EMPTY_KEY;
    key_add(&key, nearby_map_key(&app->map, nearby.game, &nearby.looks));
    key_add(&key, skin_fingerprint(surface->skin));
    KEY_ADD_EACH(&key, (uint8_t)box.width, (uint8_t)scale, surface->square_pixels);
    paint_raster(surface, cached_raster(surface->cache, key_value(&key), make_nearby_map, &nearby),
                 box.x * scale, box.y * scale, WHITE_LIGHT, FULL_OPACITY);
}

/* Returns what is left between the heading and the count at the foot. */
static Box begin_bar(ShellPage *page, Box bar, const char *heading, Progress count)
{
    const Box inside = grown(bar, -PADDING);
    char numbers[NAME_SIZE];
    (void)snprintf(numbers, sizeof numbers, "%u of %u", count.done, count.total);
    page_plate(page, bar, COLOUR_PAGE);
    page_line(page, below(inside, inside.y + 1), ALIGN_MIDDLE, heading, COLOUR_DIM);
    page_line(page, below(inside, bottom_of(inside) - 2 * LINE + 1), ALIGN_MIDDLE, numbers,
              COLOUR_TEXT);
    page_line(page, below(bar, bottom_of(inside) - LINE + 1), ALIGN_MIDDLE, count.things,
              COLOUR_DIM);
    return (Box){bar.x + 1, bar.y + HEADING, bar.width - 2, bar.height - HEADING - FOOTING};
}

static void paint_map_bar(App *app, ShellPage *page, const Surface *surface)
{
    const Game *game = &shown_session(app)->timeline.game;
    const Layout *layout = &app->map.layout;
    const Box bar = page->layout.bars[0];
    Progress seen = {0, layout->room_count, "rooms"};
    for (uint32_t room = 0; room < layout->room_count; room++)
        seen.done += map_has_visited(game, room);
    char heading[NAME_SIZE] = "Map";
    if (layout->floor_count > 1)
        name_floor(layout, layout->lots[game_status(game).room].floor, heading);
    const Box box =
        begin_bar(page, bar, text_width(heading) > bar.width - 2 * PADDING ? "Map" : heading, seen);
    page_box(page, box, 0);
    if (is_painted(page))
        paint_map_in(app, surface, box);
    add_target(page, bar, "Map", (TargetEffect){.actions = JUST(ACTION_MAP)});
}

/* On two lines if need be, of which the second may be cut short. */
static void write_name(ShellPage *page, Box box, const char *name)
{
    char words[NAME_SIZE];
    name_in_words(words, name);
    words[0] = (char)toupper((uint8_t)words[0]);
    char *gap = text_width(words) > box.width ? strrchr(words, ' ') : NULL;
    if (gap)
        *gap = '\0';
    page_line(page, box, ALIGN_MIDDLE, words, COLOUR_TEXT);
    page_line(page, below(box, box.y + LINE - 1), ALIGN_MIDDLE, gap ? gap + 1 : "", COLOUR_TEXT);
}

static void paint_pocket(ShellPage *page, const Surface *surface, const World *world, Box box,
                         const PagePicture *carried)
{
    const Box frame = {box.x + (box.width - POCKET_SIDE) / 2, box.y, POCKET_SIDE, POCKET_SIDE};
    page_plate(page, frame, carried ? COLOUR_RAISED : COLOUR_PANEL);
    page_plate(page, grown(frame, -1), 0);
    if (!carried)
        return;
    const Picture *size = &carried->gallery->pictures[carried->id];
    PagePicture picture = *carried;
    picture.x = (int16_t)(frame.x + (POCKET_SIDE - 8 * size->columns) / 2 - page->layout.game.x);
    picture.y = (int16_t)(frame.y + (POCKET_SIDE - size->height) / 2 - page->layout.game.y);
    if (is_painted(page))
        paint_page_picture(surface, &picture);
    write_name(page, below(box, bottom_of(frame) + 2),
               world->rules->kind_name(world->data, carried->kind));
}

static void paint_pockets_bar(ShellPage *page, const Surface *surface, const Session *session)
{
    const World *world = session->world;
    const PageContent *panel = &session->enhanced.scene.panel;
    const Progress progress = (world->rules->quest ? world->rules->quest : world->rules->progress)(
        world->data, &session->timeline.game.state);
    Box box = begin_bar(page, page->layout.bars[1], "Pockets", progress);
    box.height /= POCKETS;
    for (uint32_t pocket = 1; pocket <= POCKETS; pocket++, box.y += box.height) {
        const PagePicture *carried = NULL;
        for (uint32_t i = 0; i < panel->picture_count; i++)
            carried = panel->pictures[i].pocket == pocket ? &panel->pictures[i] : carried;
        paint_pocket(page, surface, world, box, carried);
    }
}

void paint_side_bars(App *app, ShellPage *page)
{
    const Session *session = shown_session(app);
    const Scene *scene = &session->enhanced.scene;
    if (!page->layout.bars[0].width || session->phase == PHASE_TITLE || !scene->panel.shown ||
        scene->page.shown)
        return;
    Surface surface = game_surface(app, page->surface);
    if (session->preferences.look != LOOK_ENHANCED) {
        surface.skin = NULL;
        surface.square_pixels = true;
    }
    Error has_no_map;
    if (ready_map(app, &has_no_map))
        paint_map_bar(app, page, &surface);
    paint_pockets_bar(page, &surface, session);
}
