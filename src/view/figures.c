#include "view/figures.h"

#include "core/key.h"
#include "view/hues.h"
#include "view/paint_cache.h"
#include "view/smoothing.h"

enum { GHOST_SHADE = SHADE_PLAIN + 1 };

typedef struct {
    const Surface *surface;
    const Figure *figure;
    const Shading *shading;
    const SkinImage *image; /* or NULL */
    Raster frame;
} FigureRecipe;

static bool make_shaded(const void *any, Raster *raster)
{
    const FigureRecipe *recipe = any;
    const Surface *surface = recipe->surface;
    Cutout cutout;
    cut_out(recipe->figure, &cutout);
    Raster small;
    const bool made =
        shade_cutout(&surface->palette, recipe->figure, &cutout, recipe->shading, &small) &&
        raster_enlarge(&small, surface->scale, !surface->square_pixels, raster);
    raster_free(&small);
    return made;
}

static uint64_t shaded_key(const FigureRecipe *recipe)
{
    const Figure *figure = recipe->figure;
    const Picture *picture = figure->picture;
    const Shading *shading = recipe->shading;
    SearchKey key = EMPTY_KEY;
    KEY_ADD_EACH(&key, picture->columns, picture->height, picture->masked, figure->flips,
                 (uint8_t)figure->role, (uint8_t)figure->mounting, recipe->surface->square_pixels,
                 shading->hue, (uint8_t)shading->shade, shading->gleaming, shading->boxy,
                 (uint8_t)shading->top, (uint8_t)shading->left, (uint8_t)shading->right,
                 (uint8_t)shading->corner_x, (uint8_t)shading->corner_y);
    key_add(&key, (uint64_t)recipe->surface->scale);
    KEY_ADD_BYTES(&key, recipe->surface->palette);
    key_add_bytes(&key, figure->bits,
                  (size_t)picture->columns * picture->height * (picture->masked + 1U));
    if (figure->cells)
        key_add_bytes(&key, figure->cells, (size_t)picture->columns * ((picture->height + 7U) / 8));
    return key_value(&key);
}

/* A ghost keeps only the light and dark of his picture, as a one-bit one does. */
static void make_pale(const Raster *raster, uint32_t colour)
{
    for (uint32_t *pixel = raster->pixels; pixel < raster_row(raster, raster->height); pixel++)
        *pixel = (*pixel & OPAQUE_BLACK) | mix_colours(0, colour, brightest_channel(*pixel));
}

static bool make_skinned(const void *any, Raster *raster)
{
    const FigureRecipe *recipe = any;
    const Figure *figure = recipe->figure;
    const int32_t scale = recipe->surface->scale;
    Raster turned;
    const bool made =
        raster_flip(&recipe->frame, figure->flips, &turned) &&
        raster_resize(&turned, figure_width(figure) * scale, figure_height(figure) * scale, raster);
    raster_free(&turned);
    if (made && figure->ghostly)
        make_pale(raster, shade_of(figure->hue, GHOST_SHADE));
    return made;
}

static uint64_t skinned_key(const FigureRecipe *recipe)
{
    SearchKey key = EMPTY_KEY;
    key_add(&key, recipe->image->hash);
    key_add(&key, (uint64_t)(recipe->frame.pixels - recipe->image->frames.pixels));
    key_add(&key, (uint64_t)recipe->surface->scale);
    KEY_ADD_EACH(&key, recipe->figure->flips, recipe->figure->ghostly,
                 recipe->figure->picture->columns, recipe->figure->picture->height);
    return key_value(&key);
}

Likeness likeness_of(const Surface *surface, const Figure *figure, const Appearance *appearance)
{
    const SkinImage *image =
        skin_picture(surface->skin, figure->picture_id, figure->kind, appearance->where);
    Shading shading = appearance->shading;
    if (figure->ghostly)
        shading.shade = GHOST_SHADE;
    /* Two flames do not burn in step. */
    const uint64_t now = appearance->now + scramble(figure->identity) % (4 * TSTATES_PER_SECOND);
    const FigureRecipe recipe = {surface, figure, &shading, image,
                                 image ? skin_frame(image, now) : (Raster){0}};
    const uint64_t key = image ? skinned_key(&recipe) : shaded_key(&recipe);
    Likeness likeness = {
        *cached_raster(surface->cache, key, image ? make_skinned : make_shaded, &recipe),
        .skinned = image};
    Raster *raster = &likeness.raster;
    const int32_t margin = larger(raster->width - figure_width(figure) * surface->scale, 0) / 2;
    const int32_t hidden =
        figure->sunk ? smaller(figure->sunk * surface->scale + margin, raster->height) : 0;
    likeness.right = -margin;
    likeness.down = hidden - margin;
    raster->pixels = hidden ? raster_row(raster, hidden) : raster->pixels;
    raster->height -= hidden;
    return likeness;
}

void paint_figure(const Surface *surface, const Figure *figure, int32_t x, int32_t y,
                  const Appearance *appearance)
{
    PaintCache spare = {0};
    const Surface cached = with_cache(*surface, &spare);
    const Likeness likeness = likeness_of(&cached, figure, appearance);
    paint_raster(surface, &likeness.raster, x + likeness.right, y + likeness.down, WHITE_LIGHT,
                 FULL_OPACITY);
    paint_cache_free(&spare);
}
