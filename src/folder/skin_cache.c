#include "folder/skin_cache.h"

Skin *own_skin(void *unused, const World *world)
{
    (void)unused;
    return skin_for_world(world, NULL, &(Error){0});
}

/* The one with the key, or else the one that has gone unused for longest. */
static CachedSkin *place_for(SkinCache *cache, uint64_t key)
{
    CachedSkin *oldest = cache->skins;
    for (CachedSkin *one = cache->skins; one < cache->skins + CACHED_SKINS; one++) {
        if (one->key == key)
            return one;
        if (one->used_at < oldest->used_at)
            oldest = one;
    }
    return oldest;
}

Surface in_skin(Surface surface, SkinCache *cache, const World *world, uint64_t choice,
                SkinMaker *make, void *context)
{
    const uint64_t key = scramble(scramble(scramble(world->id) + world->skin_hash) + choice) | 1;
    CachedSkin *place = place_for(cache, key);
    if (place->key != key) {
        skin_free(place->skin);
        *place = (CachedSkin){key, .skin = make(context, world)};
    }
    place->used_at = ++cache->uses;
    surface.skin = place->skin;
    surface.cache = &cache->painted;
    return in_palette(surface, world_palette(world));
}

void skin_cache_free(SkinCache *cache)
{
    for (CachedSkin *one = cache->skins; one < cache->skins + CACHED_SKINS; one++) {
        skin_free(one->skin);
        *one = (CachedSkin){0};
    }
    paint_cache_free(&cache->painted);
}
