/*
 * Keeps pictures that were costly to make, from one frame to the next. A key is a hash of all that
 * went into one (core/key.h), so a cache serves any worlds, skins and scales. A PaintCache of zeros
 * is ready.
 */
#pragma once

#include "view/raster.h"

enum { CACHED_RASTERS = 512, CACHED_PIXELS = 16 << 20 };

typedef struct PaintCache {
    uint64_t keys[CACHED_RASTERS]; /* 0 for an empty place */
    uint64_t used_at[CACHED_RASTERS];
    Raster rasters[CACHED_RASTERS];
    uint64_t uses;
    size_t pixels;
} PaintCache;

/* Returns false without memory, and leaves the Raster empty. */
typedef bool RasterMaker(const void *recipe, Raster *raster);

/*
 * What is kept under a key, or else is now made. It is empty without memory, and lasts until the
 * next call.
 */
const Raster *cached_raster(PaintCache *cache, uint64_t key, RasterMaker *make, const void *recipe);

/* Leaves it ready. */
void paint_cache_free(PaintCache *cache);

/* Lends one to a surface that has none. */
static inline Surface with_cache(Surface surface, PaintCache *spare)
{
    surface.cache = surface.cache ? surface.cache : spare;
    return surface;
}
