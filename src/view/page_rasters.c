#include "view/page_rasters.h"

#include "core/key.h"
#include "view/clash.h"
#include "view/hues.h"
#include "view/paint_cache.h"
#include "view/pixels.h"
#include "view/smoothing.h"

static const uint32_t RIM = 0xD0000000;

/* The makers below each use some of it. */
typedef struct {
    const Surface *surface;
    int32_t scale;
    const PagePicture *picture;
    const PageContent *content;
    const PageLetter *letter;
    const Canvas *canvas;
    const Raster *image;
    int32_t x, y;
    uint8_t colour;
    bool swapping;
} PageRecipe;

static const Raster *made_by(RasterMaker *make, const PageRecipe *recipe, SearchKey *key)
{
    const Surface *surface = recipe->surface;
    key_add(key, (uintptr_t)make);
    key_add(key, (uint64_t)recipe->scale << 1 | surface->square_pixels);
    KEY_ADD_BYTES(key, surface->palette);
    return cached_raster(surface->cache, key_value(key), make, recipe);
}

/* Frees the small one. */
static bool enlarge_for(const PageRecipe *recipe, Raster *small, Raster *large)
{
    const bool made = raster_enlarge(small, recipe->scale, !recipe->surface->square_pixels, large);
    raster_free(small);
    return made;
}

uint32_t ink_colour(const Surface *surface, uint8_t colour, int32_t lighter)
{
    const int32_t shade = colour & BRIGHT ? SHADE_PLAIN : SHADE_PLAIN - 2;
    return colour & INK ? shade_in(&surface->palette, colour & INK, shade + lighter) : 0;
}

/* Beyond an edge it is as at the edge, so that pictures side by side show no seam. */
static bool has_pixel(const PagePicture *picture, size_t plane, int32_t x, int32_t y)
{
    const Picture *size = &picture->gallery->pictures[picture->id];
    const int32_t row = smaller(larger(y, 0), size->height - 1);
    const int32_t across = picture->flips & FLIP_MIRRORED ? 8 * size->columns - 1 - x : x;
    const int32_t down = picture->flips & FLIP_UPSIDE_DOWN ? size->height - 1 - row : row;
    const uint8_t *bits =
        gallery_bits(picture->gallery, size) + plane * size->columns * size->height;
    return bits[down * size->columns + across / 8] >> (7 - across % 8) & 1;
}

static uint8_t colour_in_picture(const PageRecipe *recipe, int32_t x, int32_t y)
{
    const PagePicture *picture = recipe->picture;
    return picture->colour ? picture->colour
                           : colour_at(recipe->content, picture->x + (x << picture->doubled),
                                       picture->y + (y << picture->doubled));
}

/* Ink catches the light along its top and loses it along its bottom, as a figure's does. */
static uint32_t picture_pixel(const PageRecipe *recipe, int32_t x, int32_t y, uint8_t ink)
{
    const PagePicture *picture = recipe->picture;
    const int32_t edge = has_pixel(picture, 0, x, y + 1) - has_pixel(picture, 0, x, y - 1);
    if (has_pixel(picture, 0, x, y))
        return OPAQUE_BLACK | ink_colour(recipe->surface, ink, edge);
    if (picture->gallery->pictures[picture->id].masked && has_pixel(picture, 1, x, y))
        return OPAQUE_BLACK |
               ink_colour(recipe->surface, paper_as_ink(colour_in_picture(recipe, x, y)), 0);
    return 0;
}

static bool make_picture(const void *any_recipe, Raster *raster)
{
    const PageRecipe *recipe = any_recipe;
    const Picture *size = &recipe->picture->gallery->pictures[recipe->picture->id];
    Raster small;
    if (!raster_new(&small, 8 * size->columns, size->height))
        return false;
    for (int32_t y = 0; y < small.height; y++)
        for (int32_t x = 0; x < small.width; x++)
            if (has_pixel(recipe->picture, 0, x, y))
                raster_row(&small, y)[x] = colour_in_picture(recipe, x, y);
    mend_clash(&small);
    for (int32_t y = 0; y < small.height; y++) {
        uint32_t *row = raster_row(&small, y);
        for (int32_t x = 0; x < small.width; x++)
            row[x] = picture_pixel(recipe, x, y, (uint8_t)row[x]);
    }
    return enlarge_for(recipe, &small, raster);
}

const Raster *picture_raster(const Surface *surface, const PagePicture *picture,
                             const PageContent *content)
{
    const Picture *size = &picture->gallery->pictures[picture->id];
    SearchKey key = EMPTY_KEY;
    KEY_ADD_EACH(&key, size->columns, size->height, size->masked, picture->flips, picture->colour);
    key_add_bytes(&key, gallery_bits(picture->gallery, size),
                  (size_t)size->columns * size->height << size->masked);
    if (!picture->colour) {
        KEY_ADD_EACH(&key, picture->x & 7, picture->y & 7);
        for (int32_t y = 0; y < (size->height << picture->doubled) + 7; y += 8)
            for (int32_t x = 0; x < (8 * size->columns << picture->doubled) + 7; x += 8)
                key_add(&key, colour_at(content, picture->x + x, picture->y + y));
    }
    const PageRecipe recipe = {surface, surface->scale << picture->doubled, picture,
                               .content = content};
    return made_by(make_picture, &recipe, &key);
}

static bool make_letter(const void *any_recipe, Raster *raster)
{
    const PageRecipe *recipe = any_recipe;
    Raster small;
    if (!raster_new(&small, 8, GLYPH_ROWS))
        return false;
    for (int32_t y = 0; y < GLYPH_ROWS; y++)
        for (int32_t x = 0; x < 8; x++)
            if (recipe->letter->rows[y] >> (7 - x) & 1)
                raster_row(&small, y)[x] =
                    OPAQUE_BLACK | ink_colour(recipe->surface, recipe->colour, y < GLYPH_ROWS / 2);
    return enlarge_for(recipe, &small, raster);
}

static bool make_letter_rim(const void *any_recipe, Raster *raster)
{
    const PageRecipe *recipe = any_recipe;
    Raster small;
    if (!raster_new(&small, 8 + 2, GLYPH_ROWS + 2))
        return false;
    for (int32_t y = 0; y < GLYPH_ROWS; y++)
        for (int32_t x = 0; x < 8; x++)
            for (int32_t i = 0; i < 9 && recipe->letter->rows[y] >> (7 - x) & 1; i++)
                raster_row(&small, y + i / 3)[x + i % 3] = RIM;
    return enlarge_for(recipe, &small, raster);
}

static const Raster *of_letter(RasterMaker *make, const Surface *surface, const PageLetter *letter,
                               uint8_t colour)
{
    SearchKey key = EMPTY_KEY;
    KEY_ADD_BYTES(&key, letter->rows);
    key_add(&key, colour);
    const PageRecipe recipe = {surface, surface->scale << letter->doubled, .letter = letter,
                               .colour = colour};
    return made_by(make, &recipe, &key);
}

const Raster *letter_raster(const Surface *surface, const PageLetter *letter, uint8_t colour)
{
    return of_letter(make_letter, surface, letter, colour);
}

const Raster *letter_rim_raster(const Surface *surface, const PageLetter *letter)
{
    return of_letter(make_letter_rim, surface, letter, BLACK);
}

static bool make_page_tile(const void *any_recipe, Raster *raster)
{
    const PageRecipe *recipe = any_recipe;
    const int32_t density = recipe->image->width / SCREEN_WIDTH;
    Raster tile;
    if (!raster_new(&tile, PAGE_TILE_WIDTH * density, PAGE_TILE_HEIGHT * density))
        return false;
    uint32_t seen = 0;
    for (int32_t y = 0; y < tile.height; y++) {
        const uint32_t *row = raster_row(recipe->image, recipe->y * density + y);
        for (int32_t x = 0; x < tile.width; x++)
            seen |= raster_row(&tile, y)[x] = row[recipe->x * density + x];
    }
    const bool made = !seen || raster_resize(&tile, PAGE_TILE_WIDTH * recipe->scale,
                                             PAGE_TILE_HEIGHT * recipe->scale, raster);
    raster_free(&tile);
    return made;
}

const Raster *page_tile_raster(const Surface *surface, const SkinImage *page, int32_t x, int32_t y)
{
    SearchKey key = EMPTY_KEY;
    key_add(&key, page->hash);
    KEY_ADD_EACH(&key, (uint8_t)x, (uint8_t)y);
    const PageRecipe recipe = {surface, surface->scale, .image = &page->frames, .x = x, .y = y};
    return made_by(make_page_tile, &recipe, &key);
}

static bool make_canvas(const void *any_recipe, Raster *raster)
{
    const PageRecipe *recipe = any_recipe;
    uint32_t colours[PALETTE_SIZE];
    uint8_t indices[SCREEN_PIXELS];
    Raster small;
    if (!raster_new(&small, SCREEN_WIDTH, SCREEN_HEIGHT))
        return false;
    for (size_t i = 0; i < PALETTE_SIZE; i++)
        colours[i] = ink_colour(recipe->surface, (i & INK) | (i & PALETTE_BRIGHT ? BRIGHT : 0), 0);
    canvas_to_indexed(recipe->canvas, recipe->swapping ? FLASH_TSTATES : 0, indices);
    for (size_t i = 0; i < SCREEN_PIXELS; i++)
        small.pixels[i] = OPAQUE_BLACK | colours[indices[i]];
    return enlarge_for(recipe, &small, raster);
}

const Raster *canvas_raster(const Surface *surface, const Canvas *canvas, bool swapping)
{
    uint8_t flags = 0;
    for (size_t i = 0; i < CELLS; i++)
        flags |= canvas->colours[i];
    const PageRecipe recipe = {surface, surface->scale, .canvas = canvas,
                               .swapping = swapping && flags & FLASH};
    SearchKey key = EMPTY_KEY;
    KEY_ADD_BYTES(&key, canvas->pixels);
    KEY_ADD_BYTES(&key, canvas->colours);
    key_add(&key, recipe.swapping);
    return made_by(make_canvas, &recipe, &key);
}
