/*
 * All that painting keeps from frame to frame: the skins that were shown last, each loaded when it
 * is first wanted, and a PaintCache. A SkinCache of zeros is ready.
 */
#pragma once

#include "folder/skin_load.h"
#include "view/paint_cache.h"

enum { CACHED_SKINS = 8 };

typedef struct {
    uint64_t key, used_at;
    Skin *skin; /* or NULL */
} CachedSkin;

typedef struct {
    CachedSkin skins[CACHED_SKINS];
    uint64_t uses;
    PaintCache painted;
} SkinCache;

/* Gives a skin for skin_free(), or NULL for none. */
typedef Skin *SkinMaker(void *context, const World *world);

/* A SkinMaker of the world's own. What is wrong with that is for `flipscreen check` to say. */
Skin *own_skin(void *unused, const World *world);

/*
 * A surface with the cache, the world's palette, and the skin that `make` gives it. That is asked
 * again for another world, or when `choice` changes. The skin lasts until the next call.
 */
Surface in_skin(Surface surface, SkinCache *cache, const World *world, uint64_t choice,
                SkinMaker *make, void *context);

/* Leaves it ready. */
void skin_cache_free(SkinCache *cache);
