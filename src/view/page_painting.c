#include "view/page_painting.h"

#include "view/page_rasters.h"
#include "view/paint_cache.h"
#include "view/pixels.h"

enum { DIM_LIGHT = 0x787C90 };

typedef struct {
    const Surface *surface;
    const Moment *moment;
    const PageContent *content;
    Whereabouts where;
    bool covered; /* by one picture of the whole, which stands in for the background */
} PagePainter;

static bool is_swapping(const Moment *moment)
{
    return moment->now / FLASH_TSTATES % 2;
}

static void paint_at(const Surface *surface, const Raster *raster, int32_t x, int32_t y,
                     bool dimmed)
{
    paint_raster(surface, raster, surface->left + x * surface->scale,
                 surface->top + y * surface->scale, dimmed ? DIM_LIGHT : WHITE_LIGHT, FULL_OPACITY);
}

/* The part of a surface that shows an area of the screen. */
static Surface within(const Surface *surface, PixelArea area)
{
    const int32_t scale = surface->scale;
    return surface_within(surface, surface->left + area.x * scale, surface->top + area.y * scale,
                          area.width * scale, area.height * scale);
}

static void fill_area(const Surface *surface, int32_t x, int32_t y, int32_t width, int32_t height,
                      uint32_t colour)
{
    const int32_t scale = surface->scale;
    paint_box(surface, surface->left + x * scale, surface->top + y * scale, width * scale,
              height * scale, colour);
}

/* A skin's picture is a figure's, so the two share it in the cache. */
static Raster raster_of(const PagePainter *painter, const PagePicture *picture)
{
    Surface surface = *painter->surface;
    surface.scale <<= picture->doubled;
    if (!skin_picture(surface.skin, picture->id, picture->kind, painter->where))
        return *picture_raster(painter->surface, picture, painter->content);
    const Figure figure = {.kind = picture->kind,
                           .picture = &picture->gallery->pictures[picture->id],
                           .picture_id = picture->id,
                           .flips = picture->flips};
    return likeness_of(&surface, &figure,
                       &(Appearance){.where = painter->where, .now = painter->moment->now})
        .raster;
}

static void paint_picture(const PagePainter *painter, const PagePicture *picture)
{
    const Surface *whole = painter->surface;
    const Surface surface = picture->window.width ? within(whole, picture->window) : *whole;
    const Raster raster = raster_of(painter, picture);
    paint_at(&surface, &raster, picture->x, picture->y, picture->dimmed);
}

void paint_page_picture(const Surface *surface, const PagePicture *picture)
{
    PagePicture coloured = *picture;
    coloured.colour = picture->colour ? picture->colour : BRIGHT | WHITE;
    paint_picture(&(PagePainter){surface, .moment = &(Moment){0}}, &coloured);
}

static uint8_t colour_of(const PagePainter *painter, const PageLetter *letter)
{
    return letter->colour ? letter->colour
                          : colour_at(painter->content, letter->x + 4, letter->y + GLYPH_ROWS / 2);
}

/* Its author counts on a letter to wipe what is under it, as on the classic screen. */
static bool is_on_one_bit_picture(const PagePainter *painter, const PageLetter *letter)
{
    const PageContent *content = painter->content;
    for (uint32_t i = 0; i < content->picture_count && !painter->covered; i++) {
        const PagePicture *picture = &content->pictures[i];
        const Picture *size = &picture->gallery->pictures[picture->id];
        if (picture->background && letter->x + 8 > picture->x &&
            letter->x < picture->x + 8 * size->columns && letter->y + GLYPH_ROWS > picture->y &&
            letter->y < picture->y + size->height &&
            !skin_picture(painter->surface->skin, picture->id, picture->kind, painter->where))
            return true;
    }
    return false;
}

/* Letters that flash only dim, which leaves them legible. */
static void paint_letters(const PagePainter *painter)
{
    const Surface *surface = painter->surface;
    const PageContent *content = painter->content;
    const PageLetter *first =
        content->letters + (painter->covered ? content->background_letters : 0);
    const PageLetter *end = content->letters + content->letter_count;
    for (const PageLetter *letter = first; letter < end; letter++) {
        const uint8_t paper = paper_as_ink(colour_of(painter, letter));
        const int32_t size = 1 << letter->doubled;
        if (paper & INK || is_on_one_bit_picture(painter, letter))
            fill_area(surface, letter->x, letter->y, 8 * size, GLYPH_ROWS * size,
                      ink_colour(surface, paper, 0));
        else
            paint_at(surface, letter_rim_raster(surface, letter), letter->x - size,
                     letter->y - size, false);
    }
    for (const PageLetter *letter = first; letter < end; letter++) {
        const uint8_t colour = colour_of(painter, letter);
        paint_at(surface, letter_raster(surface, letter, colour & (BRIGHT | INK)), letter->x,
                 letter->y, colour & FLASH && is_swapping(painter->moment));
    }
}

static void paint_paper(const Surface *surface, const PageContent *content)
{
    for (int32_t y = 0; y < SCREEN_HEIGHT; y += 8) {
        for (int32_t x = 0; x < SCREEN_WIDTH; x += 8) {
            const uint8_t paper = paper_as_ink(content->cells[y / 8][x / 8]);
            if (paper & INK)
                fill_area(surface, x, y, 8, 8, ink_colour(surface, paper, 0));
        }
    }
}

static const SkinImage *whole_picture(const Surface *surface, const PageContent *content)
{
    const SkinImage *first = skin_page(surface->skin, content->name);
    return first ? first : skin_page(surface->skin, content->second_name);
}

static void paint_content(PagePainter painter, const PageContent *content)
{
    const Surface *surface = painter.surface;
    const SkinImage *whole = whole_picture(surface, content);
    painter.content = content;
    painter.covered |= whole != NULL;
    for (int32_t y = 0; whole && y < SCREEN_HEIGHT; y += PAGE_TILE_HEIGHT)
        for (int32_t x = 0; x < SCREEN_WIDTH; x += PAGE_TILE_WIDTH)
            paint_at(surface, page_tile_raster(surface, whole, x, y), x, y, false);
    if (!painter.covered)
        paint_paper(surface, content);
    for (uint32_t i = 0; i < content->picture_count; i++) {
        const PagePicture *picture = &content->pictures[i];
        if (!(picture->background && painter.covered) &&
            (!picture->blinked || painter.moment->less_flashing))
            paint_picture(&painter, picture);
    }
    paint_letters(&painter);
}

/* A loading screen gives way only to a skin's title. */
static bool shows_canvas(const Scene *scene, const Moment *moment, bool skinned)
{
    return moment->pictured ? !skinned : scene->setting == SETTING_PAGE && !scene->page.shown;
}

void paint_page_or_panel(const Scene *scene, const Moment *moment, const Surface *surface)
{
    PaintCache spare = {0};
    const Surface screen =
        with_cache(within(surface, (PixelArea){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}), &spare);
    const bool paged = scene->page.shown && (!scene->leaves_room || moment->progress >= 1);
    const bool skinned = paged && whole_picture(surface, &scene->page);
    const bool page_alone = skinned || (paged && scene->leaves_room);
    const PagePainter painter = {&screen, moment, .where = {scene->room, scene->lit},
                                 .covered = shows_canvas(scene, moment, skinned)};
    if (page_alone && scene->setting != SETTING_PAGE)
        paint_all(surface, 0);
    if (painter.covered)
        paint_at(&screen, canvas_raster(&screen, moment->page, is_swapping(moment)), 0, 0, false);
    else if (scene->panel.shown && !page_alone)
        paint_content(painter, &scene->panel);
    if (paged)
        paint_content(painter, &scene->page);
    paint_cache_free(&spare);
}
