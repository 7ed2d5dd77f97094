#include "game/world.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"
#include "core/key.h"
#include "core/utf8.h"
#include "game/catalogue.h"

/*
 * A packed world is this header, then its fields. If it has looks it has the later format, in which
 * two parts come between them: the fields of its looks, and its skin's files. Each part begins with
 * its size, with the lowest byte first.
 */
enum { PLAIN_FORMAT = 1, LOOKS_FORMAT = 2, SIZE_BYTES = 4 };

static const Field LOOKS_FIELDS[] = {
    TEXTS(World, room_titles), NUMBER_UP_TO(World, speech_count, MAX_SPEECHES),
    GROUPS(World, speeches, speech_fields), TEXTS(World, room_styles), END_OF_FIELDS};

typedef struct {
    char magic[7];
    uint8_t format;
    char rules[16];
} Header;

static const Header CURRENT = {.magic = {'F', 'L', 'I', 'P', 'W', 'L', 'D'},
                               .format = PLAIN_FORMAT};

World *world_new(const Rules *rules)
{
    World *world = calloc(1, sizeof(World) + rules->world_size);
    if (world)
        world->rules = rules;
    return world;
}

World *world_copy(const World *world)
{
    World *copy = malloc(world_size(world));
    return copy ? memcpy(copy, world, world_size(world)) : NULL;
}

World *world_with_skin(World *world, const uint8_t *packed, size_t size)
{
    SearchKey key = EMPTY_KEY;
    KEY_ADD_BYTES(&key, world->room_styles);
    key_add_bytes(&key, packed, size);
    world->skin_hash = key_value(&key);
    world->skin_size = size;
    World *moved = realloc(world, world_size(world));
    if (!moved)
        free(world);
    else if (size)
        memcpy((uint8_t *)world_packed_skin(moved), packed, size);
    return moved;
}

World *world_borrow_skin(World *earlier, const World *present)
{
    if (!earlier || !present)
        return earlier;
    earlier->skin_is_borrowed = true;
    return world_with_skin(earlier, world_packed_skin(present), present->skin_size);
}

bool world_seal(World *world, Error *error)
{
    const Rules *rules = world->rules;
    if (!fields_check(rules->world_fields, world->data, error) ||
        !rules->check_world(world->data, error))
        return false;
    if (rules->index_world)
        rules->index_world(world->data);
    world->id = fields_hash(rules->world_fields, world->data);
    return true;
}

static bool has_looks(const World *world)
{
    bool any = world->skin_size || world->speech_count;
    for (size_t room = 0; room < MAX_TITLED_ROOMS; room++)
        any |= *world->room_titles[room] || *world->room_styles[room];
    return any;
}

size_t world_pack(const World *world, uint8_t *bytes, size_t capacity)
{
    const Field *fields = world->rules->world_fields;
    Header header = CURRENT;
    const size_t looks = has_looks(world) ? fields_pack(LOOKS_FIELDS, world, NULL, 0) : 0;
    const size_t skin_at = sizeof header + SIZE_BYTES + looks + SIZE_BYTES;
    const size_t head = has_looks(world) ? skin_at + world->skin_size : sizeof header;
    if (!bytes || capacity < head)
        return head + fields_pack(fields, world->data, NULL, 0);
    strncpy(header.rules, world->rules->name, sizeof header.rules - 1);
    if (has_looks(world)) {
        header.format = LOOKS_FORMAT;
        store_low_first(bytes + sizeof header, looks, SIZE_BYTES);
        fields_pack(LOOKS_FIELDS, world, bytes + sizeof header + SIZE_BYTES, looks);
        store_low_first(bytes + skin_at - SIZE_BYTES, world->skin_size, SIZE_BYTES);
        memcpy(bytes + skin_at, world_packed_skin(world), world->skin_size);
    }
    memcpy(bytes, &header, sizeof header);
    return head + fields_pack(fields, world->data, bytes + head, capacity - head);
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
    const Rules *rules = header.format == PLAIN_FORMAT || header.format == LOOKS_FORMAT
                             ? rules_named(header.rules)
                             : NULL;
    if (!rules)
        refuse(error, "the world was packed by a later release; upgrade Flipscreen");
    return rules;
}

typedef struct {
    const uint8_t *bytes;
    size_t size;
} PackedPart;

/* Takes a part off the front of `rest`. */
static bool take_part(PackedPart *rest, PackedPart *part, Error *error)
{
    if (rest->size < SIZE_BYTES ||
        load_low_first(rest->bytes, SIZE_BYTES) > rest->size - SIZE_BYTES)
        return refuse(error, "the packed world is cut short");
    *part = (PackedPart){rest->bytes + SIZE_BYTES, (size_t)load_low_first(rest->bytes, SIZE_BYTES)};
    *rest = (PackedPart){part->bytes + part->size, rest->size - SIZE_BYTES - part->size};
    return true;
}

static bool unpack_looks(World *world, PackedPart looks, Error *error)
{
    if (!fields_unpack(LOOKS_FIELDS, world, looks.bytes, looks.size, error))
        return false;
    for (size_t room = 0; room < MAX_TITLED_ROOMS; room++)
        make_printable(world->room_titles[room]);
    for (size_t i = 0; i < world->speech_count; i++)
        for (size_t line = 0; line < SPEECH_LINES; line++)
            make_printable(world->speeches[i].lines[line]);
    return true;
}

World *world_unpack(const uint8_t *bytes, size_t size, Error *error)
{
    const Rules *rules = read_header(bytes, size, error);
    if (!rules)
        return NULL;
    PackedPart rest = {bytes + sizeof(Header), size - sizeof(Header)};
    PackedPart looks = {0};
    PackedPart skin = {0};
    if (bytes[offsetof(Header, format)] == LOOKS_FORMAT &&
        !(take_part(&rest, &looks, error) && take_part(&rest, &skin, error)))
        return NULL;
    World *world = world_new(rules);
    if (world && !((!looks.bytes || unpack_looks(world, looks, error)) &&
                   fields_unpack(rules->world_fields, world->data, rest.bytes, rest.size, error) &&
                   world_seal(world, error))) {
        free(world);
        return NULL;
    }
    world = world ? world_with_skin(world, skin.bytes, skin.size) : NULL;
    if (!world)
        refuse(error, "out of memory");
    return world;
}
