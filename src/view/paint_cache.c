#include "view/paint_cache.h"

static size_t pixels_of(const Raster *raster)
{
    return (size_t)raster->width * (size_t)raster->height;
}

static void drop(PaintCache *cache, size_t place)
{
    cache->pixels -= pixels_of(&cache->rasters[place]);
    raster_free(&cache->rasters[place]);
    cache->keys[place] = cache->used_at[place] = 0;
}

/* Of those last used at a time or since; an empty place was at 0. */
static size_t longest_unused(const PaintCache *cache, uint64_t from)
{
    size_t oldest = 0;
    for (size_t i = 1; i < CACHED_RASTERS; i++)
        if (cache->used_at[i] - from < cache->used_at[oldest] - from)
            oldest = i;
    return oldest;
}

const Raster *cached_raster(PaintCache *cache, uint64_t key, RasterMaker *make, const void *recipe)
{
    key |= 1;
    size_t place = 0;
    while (place < CACHED_RASTERS && cache->keys[place] != key)
        place++;
    if (place == CACHED_RASTERS) {
        /* A maker may use the cache too, so the place is chosen after it. */
        Raster made = {0};
        const bool whole = make(recipe, &made);
        while (cache->pixels && cache->pixels + pixels_of(&made) > CACHED_PIXELS)
            drop(cache, longest_unused(cache, 1));
        place = longest_unused(cache, 0);
        drop(cache, place);
        cache->keys[place] = whole ? key : 0;
        cache->rasters[place] = made;
        cache->pixels += pixels_of(&made);
    }
    cache->used_at[place] = ++cache->uses;
    return &cache->rasters[place];
}

void paint_cache_free(PaintCache *cache)
{
    for (size_t i = 0; i < CACHED_RASTERS && cache->uses; i++)
        drop(cache, i);
}
