#include "game/world.h"

#include <stdlib.h>
#include <string.h>

#include "game/catalogue.h"

/* A packed world is this header, then its fields. */
typedef struct {
    char magic[7];
    uint8_t format;
    char rules[16];
} Header;

static const Header CURRENT = {.magic = {'F', 'L', 'I', 'P', 'W', 'L', 'D'}, .format = 1};

World *world_new(const Rules *rules)
{
    World *world = calloc(1, sizeof(World) + rules->world_size);
    if (world)
        world->rules = rules;
    return world;
}

bool world_seal(World *world, Error *error)
{
    const Rules *rules = world->rules;
    if (!fields_check(rules->world_fields, world->data, error) ||
        !rules->check_world(world->data, error))
        return false;
    world->id = fields_hash(rules->world_fields, world->data);
    return true;
}

size_t world_pack(const World *world, uint8_t *bytes, size_t capacity)
{
    const Field *fields = world->rules->world_fields;
    Header header = CURRENT;
    if (!bytes || capacity < sizeof header)
        return sizeof header + fields_pack(fields, world->data, NULL, 0);
    strncpy(header.rules, world->rules->name, sizeof header.rules - 1);
    memcpy(bytes, &header, sizeof header);
    return sizeof header +
           fields_pack(fields, world->data, bytes + sizeof header, capacity - sizeof header);
}

bool world_is_packed(const uint8_t *bytes, size_t size)
{
    return size >= sizeof CURRENT.magic && memcmp(bytes, CURRENT.magic, sizeof CURRENT.magic) == 0;
}

static const Rules *read_header(const uint8_t *bytes, size_t size, Error *error)
{
    Header header;
    if (size < sizeof header || !world_is_packed(bytes, size)) {
        refuse(error, "not a packed world");
        return NULL;
    }
    memcpy(&header, bytes, sizeof header);
    header.rules[sizeof header.rules - 1] = '\0';
    const Rules *rules = header.format == CURRENT.format ? rules_named(header.rules) : NULL;
    if (!rules)
        refuse(error, "the world was packed by a later release; upgrade Flipscreen");
    return rules;
}

World *world_unpack(const uint8_t *bytes, size_t size, Error *error)
{
    const Rules *rules = read_header(bytes, size, error);
    if (!rules)
        return NULL;
    World *world = world_new(rules);
    if (!world)
        refuse(error, "out of memory");
    else if (fields_unpack(rules->world_fields, world->data, bytes + sizeof(Header),
                           size - sizeof(Header), error) &&
             world_seal(world, error))
        return world;
    free(world);
    return NULL;
}
