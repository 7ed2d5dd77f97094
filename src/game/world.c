#include "game/world.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"
#include "core/utf8.h"
#include "game/catalogue.h"

/*
 * A packed world is this header, then its fields. If it has words it has the later format, in
 * which they come between the two: their size, with the lowest byte first, and then their fields.
 */
enum { PLAIN_FORMAT = 1, TITLED_FORMAT = 2, SIZE_BYTES = 4 };

static const Field WORDS_FIELDS[] = {TEXTS(World, room_titles),
                                     NUMBER_UP_TO(World, speech_count, MAX_SPEECHES),
                                     GROUPS(World, speeches, speech_fields), END_OF_FIELDS};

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
    World *copy = world_new(world->rules);
    return copy ? memcpy(copy, world, sizeof *world + world->rules->world_size) : NULL;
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

static bool has_words(const World *world)
{
    bool any = world->speech_count > 0;
    for (size_t room = 0; room < MAX_TITLED_ROOMS; room++)
        any |= *world->room_titles[room] != '\0';
    return any;
}

size_t world_pack(const World *world, uint8_t *bytes, size_t capacity)
{
    const Field *fields = world->rules->world_fields;
    Header header = CURRENT;
    const size_t titles = has_words(world) ? fields_pack(WORDS_FIELDS, world, NULL, 0) : 0;
    const size_t head = sizeof header + (titles ? SIZE_BYTES + titles : 0);
    if (!bytes || capacity < head)
        return head + fields_pack(fields, world->data, NULL, 0);
    strncpy(header.rules, world->rules->name, sizeof header.rules - 1);
    if (titles) {
        header.format = TITLED_FORMAT;
        store_low_first(bytes + sizeof header, titles, SIZE_BYTES);
        fields_pack(WORDS_FIELDS, world, bytes + head - titles, titles);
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
    const Rules *rules = header.format == PLAIN_FORMAT || header.format == TITLED_FORMAT
                             ? rules_named(header.rules)
                             : NULL;
    if (!rules)
        refuse(error, "the world was packed by a later release; upgrade Flipscreen");
    return rules;
}

/* Returns where the world's own fields begin, or 0. */
static size_t unpack_words(World *world, const uint8_t *bytes, size_t size, Error *error)
{
    if (bytes[offsetof(Header, format)] == PLAIN_FORMAT)
        return sizeof(Header);
    const size_t first = sizeof(Header) + SIZE_BYTES;
    const uint64_t titles = size < first ? 0 : load_low_first(bytes + sizeof(Header), SIZE_BYTES);
    if (!titles || titles > size - first)
        return refuse(error, "the packed world is cut short");
    if (!fields_unpack(WORDS_FIELDS, world, bytes + first, (size_t)titles, error))
        return 0;
    for (size_t room = 0; room < MAX_TITLED_ROOMS; room++)
        make_printable(world->room_titles[room]);
    for (size_t i = 0; i < world->speech_count; i++)
        for (size_t line = 0; line < SPEECH_LINES; line++)
            make_printable(world->speeches[i].lines[line]);
    return first + (size_t)titles;
}

World *world_unpack(const uint8_t *bytes, size_t size, Error *error)
{
    const Rules *rules = read_header(bytes, size, error);
    if (!rules)
        return NULL;
    World *world = world_new(rules);
    const size_t head =
        world ? unpack_words(world, bytes, size, error) : refuse(error, "out of memory");
    if (head && fields_unpack(rules->world_fields, world->data, bytes + head, size - head, error) &&
        world_seal(world, error))
        return world;
    free(world);
    return NULL;
}
