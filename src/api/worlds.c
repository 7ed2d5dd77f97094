#include <stdlib.h>

#include "api/handles.h"
#include "game/built_in.h"
#include "game/edited_world.h"
#include "library/editions.h"
#include "library/source.h"

const char *flip_version(void)
{
    return FLIPSCREEN_VERSION;
}

const char *flip_built_in(uint32_t index)
{
    const BuiltIn *world = BUILT_IN_WORLDS;
    for (; world->name && index; index--)
        world++;
    return world->name;
}

static FlipWorld *wrap_world(World *world, uint64_t family)
{
    FlipWorld *handle = malloc(sizeof *handle);
    if (!handle) {
        free(world);
        out_of_memory();
        return NULL;
    }
    handle->world = world;
    handle->family = family;
    atomic_init(&handle->holders, 1);
    return handle;
}

FlipWorld *hold_world(FlipWorld *world)
{
    atomic_fetch_add(&world->holders, 1);
    return world;
}

FlipWorld *hold_form_for(FlipWorld *world, Recording *recording, Save *save)
{
    const uint64_t id = recording->world_id;
    if (id == world->world->id)
        return hold_world(world);
    World *form = present_id(id) == world->family ? edition_open(id) : NULL;
    if (!form)
        form = save ? carry_save_over(save, world->world, last_error())
                    : carry_recording_over(recording, world->world, last_error());
    return form ? wrap_world(form, world->family) : NULL;
}

void swap_world(FlipWorld **held, FlipWorld *world)
{
    flip_close(*held);
    *held = world;
}

/* Keeps the source's world, and closes the rest. */
static FlipWorld *take_world(Source *source)
{
    FlipWorld *handle = wrap_world(source->world, present_id(source->world->id));
    source->world = NULL;
    if (source->copy)
        source->copy->world = NULL;
    source_close(source);
    return handle;
}

FlipWorld *flip_open(const char *name)
{
    Source source;
    return GIVEN(name) && source_open(&source, name, last_error()) ? take_world(&source) : NULL;
}

FlipWorld *flip_open_bytes(const void *bytes, size_t size)
{
    Source source;
    return GIVEN(bytes) && source_open_bytes(&source, bytes, size, last_error())
               ? take_world(&source)
               : NULL;
}

void flip_close(FlipWorld *world)
{
    if (world && atomic_fetch_sub(&world->holders, 1) == 1) {
        free(world->world);
        free(world);
    }
}

FlipAbout flip_about(const FlipWorld *world)
{
    if (!GIVEN(world))
        return (FlipAbout){0};
    const World *own = world->world;
    const About *about = world_about(own);
    return (FlipAbout){.title = about->title,
                       .author = about->author,
                       .licence = about->licence,
                       .goal = about->goal,
                       .rules = own->rules->name,
                       .id = own->id,
                       .rooms = world_room_count(own),
                       .heroes = world_hero_count(own)};
}

const char *flip_room_name(const FlipWorld *world, uint32_t room)
{
    if (!GIVEN(world))
        return NULL;
    const World *own = world->world;
    return room < world_room_count(own) ? world_room_name(own, room) : NULL;
}

const char *flip_hero_name(const FlipWorld *world, uint32_t hero)
{
    return GIVEN(world) ? world_hero_name(world->world, hero) : NULL;
}
