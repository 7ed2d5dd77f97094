/* A World of any game: immutable, flat and checked once. */
#pragma once

#include "core/rules.h"
#include "game/speech.h"

enum { MAX_TITLED_ROOMS = 256, ROOM_TITLE_SIZE = 48 };

typedef struct {
    const Rules *rules;
    uint64_t id; /* the hash of `data` in its packed form */

    /* Its looks, which change no step, and so no id. */
    char room_titles[MAX_TITLED_ROOMS][ROOM_TITLE_SIZE]; /* or empty; see atlas/room_title.h */
    char room_styles[MAX_TITLED_ROOMS][NAME_SIZE];       /* or empty; a skin's areas go by them */
    uint8_t speech_count;
    Speech speeches[MAX_SPEECHES];
    size_t skin_size;   /* of its own skin, which follows `data` packed; see folder/skin_files.h */
    uint64_t skin_hash; /* of that and of the rooms' styles */
    bool skin_is_borrowed; /* from a later form of the world, so that not all of it need fit */

    max_align_t data[]; /* the rules' own world type, which begins with an About */
} World;

/* A world of zeros for a loader to fill and seal, or NULL without memory. Release with free(). */
World *world_new(const Rules *rules);

/* Likewise. */
World *world_copy(const World *world);

/* Moves a world to where it has a copy of this packed skin. Without memory, frees it: NULL. */
World *world_with_skin(World *world, const uint8_t *packed, size_t size);

/* The same with the skin of a world's present form, for an earlier one. Both may be NULL. */
World *world_borrow_skin(World *earlier, const World *present);

/* Checks a filled world and gives it its id. No step may run on a world that is not sealed. */
bool world_seal(World *world, Error *error);

/* Writes up to `capacity` bytes and returns the size of the whole. `bytes` may be NULL. */
size_t world_pack(const World *world, uint8_t *bytes, size_t capacity);

/* Whether the bytes begin as a packed world does. */
bool world_is_packed(const uint8_t *bytes, size_t size);

/* A sealed world, or NULL. */
World *world_unpack(const uint8_t *bytes, size_t size, Error *error);

static inline const uint8_t *world_packed_skin(const World *world)
{
    return (const uint8_t *)world->data + world->rules->world_size;
}

/* All of it, for a copy. */
static inline size_t world_size(const World *world)
{
    return sizeof *world + world->rules->world_size + world->skin_size;
}

static inline const About *world_about(const World *world)
{
    return (const About *)world->data;
}

static inline const Palette *world_palette(const World *world)
{
    return &world_about(world)->palette;
}

static inline uint32_t world_room_count(const World *world)
{
    return world->rules->room_count(world->data);
}

static inline const char *world_room_name(const World *world, uint32_t room)
{
    return world->rules->room_name(world->data, room);
}

/* NULL past the last hero. */
static inline const char *world_hero_name(const World *world, uint32_t hero)
{
    return world->rules->hero_name(world->data, hero);
}

/* 0 where there is no choice. */
static inline uint32_t world_hero_count(const World *world)
{
    uint32_t count = 0;
    while (world_hero_name(world, count))
        count++;
    return count;
}
