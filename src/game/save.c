#include "game/save.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"
#include "game/recording_text.h"

/*
 * The magic and the format, a checksum of all that follows it, the size of the packed fields,
 * those fields, and the recording's text. Numbers have eight bytes, the lowest first.
 */
static const char MAGIC[] = {'F', 'L', 'I', 'P', 'S', 'A', 'V'};
enum { FORMAT = 1, NUMBER_SIZE = 8 };
enum { FORMAT_AT = 7, CHECKSUM_AT = 8, SIZE_AT = 16, FIELDS_AT = 24 };

static const Field CANVAS_FIELDS[] = {
    NUMBERS(Canvas, pixels),
    NUMBERS(Canvas, colours),
    NUMBERS(Canvas, draft),
    END_OF_FIELDS,
};

static const Field SNAPSHOT_FIELDS[] = {
    NUMBER(Snapshot, world_id),
    NUMBER(Snapshot, time),
    NUMBER(Snapshot, assists),
    NUMBER(Snapshot, state_size),
    NUMBERS(Snapshot, state),
    GROUP(Snapshot, canvas, CANVAS_FIELDS),
    END_OF_FIELDS,
};

static const Field SAVE_FIELDS[] = {
    NUMBER(Save, saved_at),
    GROUP(Save, last, SNAPSHOT_FIELDS),
    GROUP(Save, origin, SNAPSHOT_FIELDS),
    END_OF_FIELDS,
};

void snapshot_take(Snapshot *snapshot, const Game *game, const Canvas *canvas, uint64_t time)
{
    *snapshot = (Snapshot){game->world->id, time, game->assists, .canvas = *canvas};
    snapshot->state_size = (uint32_t)game_pack(game, snapshot->state, sizeof snapshot->state);
}

bool snapshot_open(const Snapshot *snapshot, const World *world, Game *game, Error *error)
{
    if (snapshot->world_id != world->id)
        return refuse(error, "saved in another world than \"%s\"", world_about(world)->title);
    if (snapshot->state_size > sizeof snapshot->state || snapshot->assists > ASSIST_ALL)
        return refuse(error, "the save is damaged");
    game->world = world;
    game->assists = (uint8_t)snapshot->assists;
    return game_unpack(game, snapshot->state, snapshot->state_size, error);
}

static uint64_t checksum(const uint8_t *bytes, size_t size)
{
    uint64_t sum = size;
    size_t at = SIZE_AT;
    for (; at + NUMBER_SIZE <= size; at += NUMBER_SIZE)
        sum = scramble(sum ^ load_low_first(bytes + at, NUMBER_SIZE));
    for (; at < size; at++)
        sum = scramble(sum ^ bytes[at]);
    return sum;
}

uint8_t *save_write(const Save *save, size_t *size)
{
    const size_t fields = fields_pack(SAVE_FIELDS, save, NULL, 0);
    const size_t text = recording_write(&save->recording, NULL, 0);
    *size = FIELDS_AT + fields + text;
    uint8_t *bytes = malloc(*size);
    if (!bytes)
        return NULL;
    memcpy(bytes, MAGIC, sizeof MAGIC);
    bytes[FORMAT_AT] = FORMAT;
    store_low_first(bytes + SIZE_AT, fields, NUMBER_SIZE);
    fields_pack(SAVE_FIELDS, save, bytes + FIELDS_AT, fields);
    recording_write(&save->recording, (char *)bytes + FIELDS_AT + fields, text);
    store_low_first(bytes + CHECKSUM_AT, checksum(bytes, *size), NUMBER_SIZE);
    return bytes;
}

bool save_read(Save *save, const uint8_t *bytes, size_t size, Error *error)
{
    memset(save, 0, sizeof *save);
    if (size < FIELDS_AT || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return refuse(error, "damaged, or not a save");
    if (bytes[FORMAT_AT] != FORMAT)
        return refuse(error, "saved by a later release; upgrade Flipscreen");
    const uint64_t fields = load_low_first(bytes + SIZE_AT, NUMBER_SIZE);
    if (load_low_first(bytes + CHECKSUM_AT, NUMBER_SIZE) != checksum(bytes, size) ||
        fields > size - FIELDS_AT)
        return refuse(error, "the save is damaged");
    const size_t text_at = FIELDS_AT + (size_t)fields;
    return fields_unpack(SAVE_FIELDS, save, bytes + FIELDS_AT, (size_t)fields, error) &&
           recording_read(&save->recording, (const char *)bytes + text_at, size - text_at, error);
}
