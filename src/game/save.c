#include "game/save.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"

/*
 * After the magic and the format come parts: the label, the place, any keyframes, and last the
 * recording's text. A part is a checksum, a size, and that many bytes; the checksum covers the
 * other two. Both numbers have eight bytes, the lowest first.
 *
 * Format 1 has one part, whose size is that of the fields that come before the text in it.
 */
static const char MAGIC[] = {'F', 'L', 'I', 'P', 'S', 'A', 'V'};
enum { FORMAT = 2, FORMAT_AT = 7, PARTS_AT = 8, NUMBER_SIZE = 8, PART_HEAD = 2 * NUMBER_SIZE };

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

static const Field STEP_FIELDS[] = {
    NUMBER_UP_TO(SavedStep, steps, MAX_RECORDED_STEPS),
    GROUP(SavedStep, snapshot, SNAPSHOT_FIELDS),
    END_OF_FIELDS,
};

static const Field LABEL_FIELDS[] = {
    TEXT(SaveLabel, rules),        TEXT(SaveLabel, title),
    NUMBER(SaveLabel, world_id),   NUMBER(SaveLabel, steps),
    NUMBER(SaveLabel, length),     NUMBER_UP_TO(SaveLabel, outcome, OUTCOME_LOST),
    TEXT(SaveLabel, mark),         NUMBER(SaveLabel, branched_at),
    NUMBER(SaveLabel, kept_until), NUMBER(SaveLabel, source),
    NUMBER(SaveLabel, saved_at),   NUMBER(SaveLabel, order),
    NUMBER(SaveLabel, revision),   NUMBER_UP_TO(SaveLabel, next_assists, ASSIST_ALL | ASSIST_MARKS),
    NUMBERS(SaveLabel, met),       END_OF_FIELDS,
};

typedef struct {
    uint64_t saved_at;
    Snapshot last;
    Snapshot origin; /* without a State if the recording begins at the game's start */
} Format1;

static const Field FORMAT_1_FIELDS[] = {
    NUMBER(Format1, saved_at),
    GROUP(Format1, last, SNAPSHOT_FIELDS),
    GROUP(Format1, origin, SNAPSHOT_FIELDS),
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
    if (snapshot->state_size > sizeof snapshot->state ||
        snapshot->assists > (ASSIST_ALL | ASSIST_MARKS))
        return refuse(error, "the save is damaged");
    game->world = world;
    game->assists = (uint8_t)snapshot->assists;
    return game_unpack(game, snapshot->state, snapshot->state_size, error);
}

/* Of a part with `size` bytes after its head. */
static uint64_t checksum(const uint8_t *part, size_t size)
{
    const size_t end = PART_HEAD + size;
    uint64_t sum = PARTS_AT + end;
    size_t at = NUMBER_SIZE;
    for (; at + NUMBER_SIZE <= end; at += NUMBER_SIZE)
        sum = scramble(sum ^ load_low_first(part + at, NUMBER_SIZE));
    for (; at < end; at++)
        sum = scramble(sum ^ part[at]);
    return sum;
}

/* Gives a head to the bytes that follow it, and returns where they end. */
static uint8_t *close_part(uint8_t *part, size_t size)
{
    store_low_first(part + NUMBER_SIZE, size, NUMBER_SIZE);
    store_low_first(part, checksum(part, size), NUMBER_SIZE);
    return part + PART_HEAD + size;
}

static uint8_t *put_fields(uint8_t *part, const Field *table, const void *value)
{
    return close_part(part, fields_pack(table, value, part + PART_HEAD, SAVE_PLACE_BYTES));
}

void save_describe(Save *save)
{
    SaveLabel *label = &save->label;
    const Recording *recording = &save->recording;
    memcpy(label->rules, recording->rules, sizeof label->rules);
    memcpy(label->title, recording->title, sizeof label->title);
    label->world_id = recording->world_id;
    label->steps = (uint32_t)recording->steps;
}

uint8_t *save_write(const Save *save, size_t *size)
{
    _Static_assert(SAVE_LABEL_BYTES > PARTS_AT + PART_HEAD + sizeof(SaveLabel) * 3 / 2 &&
                       SAVE_PLACE_BYTES > SAVE_LABEL_BYTES + sizeof(SavedStep) * 9 / 8,
                   "packing adds little to a label, and less to a snapshot");
    const size_t text = recording_write(&save->recording, NULL, 0);
    uint8_t *bytes = malloc((1 + save->keyframe_count) * SAVE_PLACE_BYTES + text);
    if (!bytes)
        return NULL;
    memcpy(bytes, MAGIC, sizeof MAGIC);
    bytes[FORMAT_AT] = FORMAT;
    uint8_t *part = put_fields(bytes + PARTS_AT, LABEL_FIELDS, &save->label);
    part = put_fields(part, STEP_FIELDS, &save->place);
    for (size_t i = 0; i < save->keyframe_count; i++)
        part = put_fields(part, STEP_FIELDS, &save->keyframes[i]);
    recording_write(&save->recording, (char *)part + PART_HEAD, text);
    *size = (size_t)(close_part(part, text) - bytes);
    return bytes;
}

bool is_save(const uint8_t *bytes, size_t size)
{
    return size >= PARTS_AT && memcmp(bytes, MAGIC, sizeof MAGIC) == 0;
}

/* What is left to read of a file, and the part that was taken from it last. */
typedef struct {
    const uint8_t *rest, *part;
    size_t rest_size, part_size;
} Parts;

static bool damaged(Error *error)
{
    return refuse(error, "the save is damaged");
}

static bool take_part(Parts *parts, Error *error)
{
    if (parts->rest_size < PART_HEAD)
        return damaged(error);
    const uint64_t size = load_low_first(parts->rest + NUMBER_SIZE, NUMBER_SIZE);
    if (size > parts->rest_size - PART_HEAD ||
        load_low_first(parts->rest, NUMBER_SIZE) != checksum(parts->rest, (size_t)size))
        return damaged(error);
    parts->part = parts->rest + PART_HEAD;
    parts->part_size = (size_t)size;
    parts->rest = parts->part + size;
    parts->rest_size -= PART_HEAD + parts->part_size;
    return true;
}

static bool unpack_part(const Parts *parts, const Field *table, void *zeros, Error *error)
{
    return fields_unpack(table, zeros, parts->part, parts->part_size, error);
}

/* Leaves `parts` after the label, or after the place if that is not NULL. */
static bool read_head(Parts *parts, SaveLabel *label, SavedStep *place, Error *error)
{
    memset(label, 0, sizeof *label);
    if (!is_save(parts->rest, parts->rest_size))
        return refuse(error, "damaged, or not a save");
    if (parts->rest[FORMAT_AT] != FORMAT)
        return refuse(error, "saved by a later release; upgrade Flipscreen");
    parts->rest += PARTS_AT;
    parts->rest_size -= PARTS_AT;
    return take_part(parts, error) && unpack_part(parts, LABEL_FIELDS, label, error) &&
           (!place || (take_part(parts, error) &&
                       unpack_part(parts, STEP_FIELDS, memset(place, 0, sizeof *place), error)));
}

bool save_read_label(SaveLabel *label, const uint8_t *bytes, size_t size)
{
    Error ignored;
    return read_head(&(Parts){.rest = bytes, .rest_size = size}, label, NULL, &ignored);
}

/* Returns the size of the part up to its text, or 0. */
static size_t read_format_1_fields(Format1 *zeros, const uint8_t *part, size_t size, Error *error)
{
    const uint64_t fields = size < PART_HEAD ? 0 : load_low_first(part + NUMBER_SIZE, NUMBER_SIZE);
    if (!fields || fields > size - PART_HEAD)
        return damaged(error);
    return fields_unpack(FORMAT_1_FIELDS, zeros, part + PART_HEAD, (size_t)fields, error)
               ? PART_HEAD + (size_t)fields
               : 0;
}

static bool has_format_1(const uint8_t *bytes, size_t size)
{
    return is_save(bytes, size) && bytes[FORMAT_AT] == 1;
}

bool save_read_place(Snapshot *place, const uint8_t *bytes, size_t size)
{
    Error ignored;
    if (has_format_1(bytes, size)) {
        Format1 old = {0};
        const bool read = read_format_1_fields(&old, bytes + PARTS_AT, size - PARTS_AT, &ignored);
        *place = old.last;
        return read;
    }
    SaveLabel label;
    SavedStep step = {0};
    const bool read =
        read_head(&(Parts){.rest = bytes, .rest_size = size}, &label, &step, &ignored);
    *place = step.snapshot;
    return read;
}

uint64_t save_fingerprint(const uint8_t *bytes, size_t size)
{
    return size < PARTS_AT + NUMBER_SIZE ? 0 : load_low_first(bytes + PARTS_AT, NUMBER_SIZE);
}

/* Zeros, or NULL without memory. */
static SavedStep *add_keyframe(Save *save, Error *error)
{
    SavedStep *grown = realloc(save->keyframes, (save->keyframe_count + 1) * sizeof *grown);
    if (!grown) {
        refuse(error, "out of memory");
        return NULL;
    }
    save->keyframes = grown;
    return memset(&grown[save->keyframe_count++], 0, sizeof *grown);
}

static bool is_consistent(const Save *save)
{
    const size_t steps = save->recording.steps;
    bool consistent = save->label.steps == steps && save->place.steps <= steps &&
                      save->label.world_id == save->place.snapshot.world_id;
    for (size_t i = 0; i < save->keyframe_count; i++)
        consistent &= save->keyframes[i].steps <= steps &&
                      (!i || save->keyframes[i].steps > save->keyframes[i - 1].steps);
    return consistent;
}

static bool read_parts(Save *save, Parts parts, Error *error)
{
    if (!read_head(&parts, &save->label, &save->place, error) || !take_part(&parts, error))
        return false;
    while (parts.rest_size) {
        if (save->keyframe_count == MAX_SAVED_KEYFRAMES)
            return damaged(error);
        SavedStep *keyframe = add_keyframe(save, error);
        if (!keyframe || !unpack_part(&parts, STEP_FIELDS, keyframe, error) ||
            !take_part(&parts, error))
            return false;
    }
    return recording_read(&save->recording, (const char *)parts.part, parts.part_size, error) &&
           (is_consistent(save) || damaged(error));
}

static bool read_format_1(Save *save, const uint8_t *part, size_t size, Error *error)
{
    if (size < PART_HEAD || load_low_first(part, NUMBER_SIZE) != checksum(part, size - PART_HEAD))
        return damaged(error);
    Format1 old = {0};
    const size_t text_at = read_format_1_fields(&old, part, size, error);
    if (!text_at ||
        !recording_read(&save->recording, (const char *)part + text_at, size - text_at, error))
        return false;
    save->label =
        (SaveLabel){.length = old.last.time, .saved_at = old.saved_at, .order = old.saved_at};
    save_describe(save);
    save->place = (SavedStep){save->label.steps, old.last};
    if (!old.origin.state_size)
        return true;
    SavedStep *origin = add_keyframe(save, error);
    if (origin)
        origin->snapshot = old.origin;
    return origin != NULL;
}

bool save_read(Save *save, const uint8_t *bytes, size_t size, Error *error)
{
    memset(save, 0, sizeof *save);
    const bool read = has_format_1(bytes, size)
                          ? read_format_1(save, bytes + PARTS_AT, size - PARTS_AT, error)
                          : read_parts(save, (Parts){.rest = bytes, .rest_size = size}, error);
    if (!read)
        save_free(save);
    return read;
}

void save_free(Save *save)
{
    recording_free(&save->recording);
    free(save->keyframes);
    save->keyframes = NULL;
    save->keyframe_count = 0;
}

bool recording_or_save_read(Recording *recording, const uint8_t *bytes, size_t size, Error *error)
{
    if (!is_save(bytes, size))
        return recording_read(recording, (const char *)bytes, size, error);
    Save save;
    const bool read = save_read(&save, bytes, size, error) &&
                      (!save_is_resumed(&save) ||
                       refuse(error, "this save does not go back to its game's start, so it cannot "
                                     "be replayed; drop it on the window to play on"));
    if (read) {
        *recording = save.recording;
        save.recording = (Recording){0};
    }
    save_free(&save);
    return read;
}
