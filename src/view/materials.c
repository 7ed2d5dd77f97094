#include "view/materials.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/key.h"
#include "core/rules.h"
#include "view/hues.h"
#include "view/lanes.h"
#include "view/light.h"
#include "view/paint_cache.h"
#include "view/patterns.h"

/* A TexelFinder is asked once for so many pixels, and what lies between is taken to be even. */
enum { MAPPED_RUN = 16, FRACTION = 16 };

static const struct {
    const char *word;
    Ground ground;
} TELLING_WORDS[] = {
    {"cave", GROUND_EARTH},   {"cavern", GROUND_EARTH}, {"tunnel", GROUND_EARTH},
    {"garden", GROUND_GRASS}, {"tree", GROUND_GRASS},   {"forest", GROUND_GRASS},
    {"lawn", GROUND_GRASS},   {"attic", GROUND_BOARDS}, {"loft", GROUND_BOARDS},
};

/* A floor's own colour, which the room's hue only tinges, and its share in 256ths. */
static const struct {
    uint32_t colour, share;
    GreyPattern floor, walls;
} FINISHES[GROUNDS] = {
    [GROUND_FLAGSTONES] = {0xA0A0AA, 110, PATTERN_FLAGSTONES, PATTERN_BRICKS},
    [GROUND_PLATES] = {0x8898B8, 110, PATTERN_PLATES, PATTERN_PANELS},
    [GROUND_TILES] = {0xB0B8C8, 110, PATTERN_TILES, PATTERN_BRICKS},
    [GROUND_BOARDS] = {0xD08848, 170, PATTERN_BOARDS, PATTERN_BRICKS},
    [GROUND_EARTH] = {0xB89068, 170, PATTERN_EARTH, PATTERN_ROCK},
    [GROUND_GRASS] = {0x58B048, 200, PATTERN_GRASS, PATTERN_LEAVES},
};

/* In 256ths, of a pattern's white. */
enum { FLOOR_BRIGHTNESS = 120, WALL_BRIGHTNESS = 200, GREY_IN_WALLS = 56 };

/* GROUNDS if no word of the name tells. */
static Ground ground_named(const char *name)
{
    while (name && *name) {
        char word[NAME_SIZE] = {0};
        for (size_t i = 0; isalpha((uint8_t)*name) && i < NAME_SIZE - 1; i++)
            word[i] = *name++;
        name += *name != '\0';
        for (size_t i = 0; i < COUNT(TELLING_WORDS); i++)
            if (same_name(word, TELLING_WORDS[i].word))
                return TELLING_WORDS[i].ground;
    }
    return GROUNDS;
}

Ground ground_of(const Scene *scene)
{
    Ground ground = ground_named(scene->shape_name);
    if (ground == GROUNDS)
        ground = ground_named(scene->room_name);
    for (uint32_t i = 0; i < scene->figure_count && ground == GROUNDS; i++)
        if (scene->figures[i].role == ROLE_WALL)
            ground = ground_named(scene->figures[i].name);
    return ground == GROUNDS ? scene->ground : ground;
}

typedef struct {
    const SkinImage *image;
    GreyPattern pattern;
    int32_t density;
} CoveringRecipe;

static bool make_covering(const void *any, Raster *raster)
{
    const CoveringRecipe *recipe = any;
    if (!recipe->image->frames.pixels)
        return make_pattern(recipe->pattern, recipe->density, raster);
    const Raster frame = skin_frame(recipe->image, 0);
    const int32_t density = recipe->image->density;
    return raster_resize(&frame, larger(frame.width * recipe->density / density, 1),
                         larger(frame.height * recipe->density / density, 1), raster);
}

/* It has no finer detail than the surface can show, which would only glitter. */
static Covering covering_of(const Surface *surface, const SkinImage *image, GreyPattern pattern,
                            uint32_t colour)
{
    const bool skinned = image->frames.pixels;
    const CoveringRecipe recipe = {image, pattern,
                                   smaller(surface->scale, skinned ? image->density : MAX_DENSITY)};
    SearchKey key = EMPTY_KEY;
    KEY_ADD_EACH(&key, 'c', (uint8_t)pattern, (uint8_t)recipe.density);
    key_add(&key, image->hash);
    return (Covering){*cached_raster(surface->cache, key_value(&key), make_covering, &recipe),
                      (float)recipe.density, colour, skinned};
}

Covering floor_covering(const Surface *surface, const Scene *scene)
{
    const Ground ground = ground_of(scene);
    const Decor decor = skin_decor(surface->skin, whereabouts_of(scene));
    const uint32_t colour = mix_colours(shade_in(&surface->palette, scene->hue, SHADE_PLAIN),
                                        FINISHES[ground].colour, FINISHES[ground].share);
    return covering_of(surface, &decor.floor, FINISHES[ground].floor,
                       decor.floor.frames.pixels ? WHITE_LIGHT
                                                 : mix_colours(0, colour, FLOOR_BRIGHTNESS));
}

static uint32_t at_full_brightness(uint32_t colour)
{
    const uint32_t most = brightest_channel(colour) + 1;
    return (colour >> 16) * 256 / most << 16 | (colour >> 8 & 0xFF) * 256 / most << 8 |
           (colour & 0xFF) * 256 / most;
}

Covering wall_covering(const Surface *surface, const Scene *scene)
{
    const Ground ground = ground_of(scene);
    const Decor decor = skin_decor(surface->skin, whereabouts_of(scene));
    const uint32_t hue = shade_in(&surface->palette, scene->hue, SHADE_PLAIN);
    const uint32_t usual =
        mix_colours(0, mix_colours(hue, FINISHES[ground].colour, GREY_IN_WALLS), WALL_BRIGHTNESS);
    const uint32_t tinged =
        mix_colours(WHITE_LIGHT, at_full_brightness(hue), decor.tinge * 256U / 100);
    return covering_of(surface, &decor.walls, FINISHES[ground].walls,
                       decor.walls.frames.pixels ? tinged : usual);
}

typedef struct {
    const Covering *covering;
    TexelFinder *find;
    const void *with;
} CoveredShape;

static inline int32_t wrapped(int32_t value, int32_t limit)
{
    return value >= limit ? value - limit : value;
}

/* The place has FRACTION bits, and lies within the raster. */
static inline uint32_t sample(const Raster *raster, int32_t across, int32_t down)
{
    const int32_t x = across >> FRACTION;
    const int32_t next = wrapped(x + 1, raster->width);
    const uint32_t *upper = raster_row(raster, down >> FRACTION);
    const uint32_t *lower = raster_row(raster, wrapped((down >> FRACTION) + 1, raster->height));
    const uint32_t share = across >> (FRACTION - 8) & 0xFF;
    return mix_pixels(mix_pixels(upper[x], upper[next], share),
                      mix_pixels(lower[x], lower[next], share), down >> (FRACTION - 8) & 0xFF);
}

/* A number of pixels as one from 0 up to `size`, with FRACTION bits. */
static int32_t within_tile(float pixels, int32_t size)
{
    const float tiles = pixels / (float)size;
    const int32_t place = (int32_t)(within_unit(tiles - floorf(tiles)) * (float)(size << FRACTION));
    return wrapped(place, size << FRACTION);
}

static void cover_run(const Covering *covering, Texel first, Texel last, uint32_t *to,
                      int32_t count)
{
    const Raster *raster = &covering->raster;
    const float density = covering->density;
    const float per_pixel = 1 / (float)count;
    int32_t across = within_tile(first.across * density - 0.5F, raster->width);
    int32_t down = within_tile(first.down * density - 0.5F, raster->height);
    const int32_t right =
        within_tile((last.across - first.across) * density * per_pixel, raster->width);
    const int32_t fall =
        within_tile((last.down - first.down) * density * per_pixel, raster->height);
    uint32_t texels[MAPPED_RUN] = {0};
    for (int32_t i = 0; i < count; i++) {
        texels[i] = sample(raster, across, down);
        across = wrapped(across + right, raster->width << FRACTION);
        down = wrapped(down + fall, raster->height << FRACTION);
    }
    for (int32_t i = 0; i < count; i += QUAD) {
        const float along = (float)i * per_pixel;
        const float brightness = first.brightness + (last.brightness - first.brightness) * along;
        const float opacity = first.opacity + (last.opacity - first.opacity) * along;
        cover_quad(
            to + i, texels + i, count - i,
            factors_of(mix_colours(0, covering->tint, (uint32_t)(within_unit(brightness) * 256)),
                       (uint32_t)(within_unit(opacity) * FULL_OPACITY)));
    }
}

static void cover_span(const void *with, uint32_t *row, int32_t y, int32_t from, int32_t to)
{
    const CoveredShape *shape = with;
    Texel first = shape->find(shape->with, (Dot){(float)from + 0.5F, (float)y + 0.5F});
    for (int32_t x = from; x < to; x += MAPPED_RUN) {
        const int32_t count = smaller(to - x, MAPPED_RUN);
        const Texel last =
            shape->find(shape->with, (Dot){(float)(x + count) + 0.5F, (float)y + 0.5F});
        cover_run(shape->covering, first, last, row + x, count);
        first = last;
    }
}

void paint_covered(const Surface *surface, const Dot corners[4], const Covering *covering,
                   TexelFinder *find, const void *with)
{
    if (covering->raster.pixels)
        paint_spans(surface, corners, 4, cover_span, &(CoveredShape){covering, find, with});
}
