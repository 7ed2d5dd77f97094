#include "original/tape_shapes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/step.h"

enum { MAX_PARTS = 3, CLICKS = 4, TONE = 244, SILENCE = 60000, CLOSING_PULSE = 945 };
enum { LOOP = 0x24, LOOP_END, CALLS, RETURN, JUMP = 0x23 };

typedef enum { ROM, SPEEDLOCK, BARE, LOADERS } TapeLoader;

/* A block as it sounds. Each pulse of a one is twice as long as that of a zero. */
typedef struct {
    TapeLoader loader;
    uint16_t zero;
    Bytes bits;
    bool closed, paused; /* by a pulse, and by a silence */
} Sound;

typedef struct {
    uint64_t sequence;
    Sound sounds[MAX_PARTS + 1];
    size_t count;
    size_t stray_bits; /* before each of Speedlock's blocks, or from 8 up any number */
    Bytes file;
} TapeWriter;

static size_t below(TapeWriter *writer, size_t limit)
{
    return next_random(&writer->sequence) % limit;
}

/* The size of the next piece of something that is cut up at random. */
static size_t piece_of(TapeWriter *writer, size_t left, size_t whole)
{
    const size_t size = 1 + below(writer, whole / 2 + 1);
    return size < left ? size : left;
}

void put_bits_of(Bytes *bits, const uint8_t *data, size_t size)
{
    uint8_t *spread = malloc(8 * size + 1);
    for (size_t bit = 0; bit < 8 * size; bit++)
        spread[bit] = data[bit / 8] >> (7 - bit % 8) & 1;
    put_bytes(bits, spread, 8 * size);
    free(spread);
}

static void put_packed(Bytes *to, const uint8_t *bits, size_t count)
{
    uint8_t *packed = calloc(count / 8 + 1, 1);
    for (size_t bit = 0; bit < count; bit++)
        packed[bit / 8] |= bits[bit] << (7 - bit % 8);
    put_bytes(to, packed, (count + 7) / 8);
    free(packed);
}

/* Frees the body. */
static void put_block(Bytes *to, const char *id, Bytes body)
{
    put_bytes(to, id, strlen(id));
    put_number(to, body.size, 4);
    put_bytes(to, body.data, body.size);
    free(body.data);
}

/* The signal, as a list of pulses. */
typedef struct {
    uint16_t *lengths;
    size_t count;
} Pulses;

static void add_pulses(Pulses *pulses, size_t count, uint16_t length)
{
    while (count--)
        pulses->lengths[pulses->count++] = length;
}

static void add_leader(Pulses *pulses, const Sound *sound)
{
    for (size_t i = 0; i < CLICKS && sound->loader == SPEEDLOCK; i++) {
        add_pulses(pulses, TONE, 2254);
        add_pulses(pulses, 2, 714);
    }
    add_pulses(pulses, TONE + 1, sound->loader == SPEEDLOCK ? 2254 : 2168);
    add_pulses(pulses, 2, sound->loader == SPEEDLOCK ? 3150 : 700);
}

static Pulses pulses_of(const Sound *sounds, size_t count, bool only_leader)
{
    size_t most = 0;
    for (size_t i = 0; i < count; i++)
        most += (CLICKS + 2) * TONE + 2 * sounds[i].bits.size;
    Pulses pulses = {malloc((most + 1) * sizeof(uint16_t)), 0};
    for (const Sound *sound = sounds; sound < sounds + count; sound++) {
        add_leader(&pulses, sound);
        if (only_leader)
            break;
        for (size_t bit = 0; bit < sound->bits.size; bit++)
            add_pulses(&pulses, 2, sound->zero << sound->bits.data[bit]);
        add_pulses(&pulses, sound->closed, CLOSING_PULSE);
        add_pulses(&pulses, sound->paused, SILENCE);
    }
    return pulses;
}

/* A byte for each sample. */
static Bytes samples_of(TapeWriter *writer, uint32_t sample_length)
{
    const Pulses pulses = pulses_of(writer->sounds, writer->count, false);
    uint64_t time = 0;
    for (size_t i = 0; i < pulses.count; i++)
        time += pulses.lengths[i];
    Bytes samples = {malloc(time / sample_length + 1), 0};
    time = 0;
    for (size_t i = 0; i < pulses.count; i++)
        for (time += pulses.lengths[i]; samples.size * sample_length < time;)
            samples.data[samples.size++] = i % 2;
    free(pulses.lengths);
    return samples;
}

void put_tzx_signature(Bytes *tzx)
{
    put_bytes(tzx, "ZXTape!\x1A\x01\x14", 10);
}

void put_tzx_word_block(Bytes *tzx, uint8_t id, uint16_t word)
{
    put_number(tzx, id, 1);
    put_number(tzx, word, 2);
}

void put_tzx_pure_data(Bytes *tzx, const uint8_t *bits, size_t count, uint16_t zero, uint16_t pause)
{
    put_tzx_word_block(tzx, 0x14, zero);
    put_number(tzx, 2UL * zero, 2);
    put_number(tzx, (count - 1) % 8 + 1, 1);
    put_number(tzx, pause, 2);
    put_number(tzx, (count + 7) / 8, 3);
    put_packed(tzx, bits, count);
}

static void put_tzx_tone(Bytes *tzx, size_t count, uint16_t length)
{
    put_tzx_word_block(tzx, 0x12, length);
    put_number(tzx, count, 2);
}

static void put_tzx_leader(Bytes *tzx, const Sound *sound)
{
    if (sound->loader == SPEEDLOCK) {
        put_tzx_word_block(tzx, LOOP, CLICKS);
        put_tzx_tone(tzx, TONE, 2254);
        put_bytes(tzx, "\x13\x02\xCA\x02\xCA\x02", 6);
        put_number(tzx, LOOP_END, 1);
    }
    put_tzx_tone(tzx, TONE, sound->loader == SPEEDLOCK ? 2254 : 2168);
    put_tzx_tone(tzx, 2, sound->loader == SPEEDLOCK ? 3150 : 700);
}

/* Plainly, after a jump over junk, by a call, or with its first bits as pulses. */
static void put_tzx_piece(TapeWriter *writer, const uint8_t *bits, size_t count, uint16_t zero)
{
    static const uint8_t JUNK[20] = {1, 0, 1, 1};
    Bytes *tzx = &writer->file;
    const size_t way = below(writer, 4);
    if (way == 1) {
        put_tzx_word_block(tzx, JUMP, 2);
        put_tzx_pure_data(tzx, JUNK, sizeof JUNK, zero, 0);
    } else if (way == 2) {
        put_tzx_word_block(tzx, CALLS, 1);
        put_number(tzx, 2, 2);
        put_tzx_word_block(tzx, JUMP, 3);
    }
    for (size_t i = 0; way == 3 && i < 6 && count > 1; i++, count--)
        put_tzx_tone(tzx, 2, zero << *bits++);
    put_tzx_pure_data(tzx, bits, count, zero, 0);
    if (way == 2)
        put_number(tzx, RETURN, 1);
}

static void write_tzx_data(TapeWriter *writer)
{
    put_tzx_signature(&writer->file);
    for (const Sound *sound = writer->sounds; sound < writer->sounds + writer->count; sound++) {
        const Bytes bits = sound->bits;
        put_tzx_leader(&writer->file, sound);
        for (size_t at = 0, count = 0; at < bits.size; at += count) {
            count = piece_of(writer, bits.size - at, bits.size);
            put_tzx_piece(writer, bits.data + at, count, sound->zero);
        }
        put_tzx_tone(&writer->file, sound->closed, CLOSING_PULSE);
        put_tzx_word_block(&writer->file, 0x20, sound->paused ? 100 : 0);
    }
}

static uint32_t random_sample_length(TapeWriter *writer)
{
    return below(writer, 2) ? 79 : 158;
}

static void write_tzx_samples(TapeWriter *writer)
{
    const uint32_t sample_length = random_sample_length(writer);
    const Bytes samples = samples_of(writer, sample_length);
    put_tzx_signature(&writer->file);
    for (size_t at = 0, count = 0; at < samples.size; at += count) {
        count = piece_of(writer, samples.size - at, samples.size);
        put_tzx_word_block(&writer->file, 0x15, sample_length);
        put_number(&writer->file, 0, 2);
        put_number(&writer->file, (count - 1) % 8 + 1, 1);
        put_number(&writer->file, (count + 7) / 8, 3);
        put_packed(&writer->file, samples.data + at, count);
    }
    free(samples.data);
}

/* `pulses` holds up to the first 0. */
static void put_symbol(Bytes *table, uint8_t flags, const uint16_t *pulses, size_t row_size)
{
    put_number(table, flags, 1);
    for (size_t i = 0; i < row_size; i++)
        put_number(table, *pulses ? *pulses++ : 0, 2);
}

/* Each symbol is `width` bits, and is numbered by those bits with `mask` turned over. */
static void put_generalised(Bytes *tzx, const Sound *sound, size_t width, size_t mask)
{
    const size_t count = sound->bits.size / width;
    const bool speedlock = sound->loader == SPEEDLOCK;
    Bytes body = {0};
    put_number(&body, 0, 2);
    put_bytes(&body, "\3\0\0\0\2\3", 6);
    put_number(&body, count, 4);
    put_number(&body, 2 * width + 1, 1);
    put_number(&body, 1U << width, 1);
    /* The sync's second pulse is made of two symbols, without an edge between. */
    const uint16_t sync = speedlock ? 3150 : 700;
    put_symbol(&body, 0, (uint16_t[]){speedlock ? 2254 : 2168, 0}, 2);
    put_symbol(&body, 0, (uint16_t[]){sync, sync / 2, 0}, 2);
    put_symbol(&body, 1, (uint16_t[]){sync / 2, 0}, 2);
    put_bytes(&body, "\0\0\1\1\1\0\2\1\0", 9);
    for (size_t symbol = 0; symbol < 1U << width; symbol++) {
        uint16_t pulses[2 * 8 + 1] = {0};
        for (size_t i = 0; i < 2 * width; i++)
            pulses[i] = sound->zero << ((symbol ^ mask) >> (width - 1 - i / 2) & 1);
        put_symbol(&body, 0, pulses, 2 * width + 1);
    }
    uint8_t *bits = calloc(sound->bits.size, 1);
    for (size_t i = 0; i < count * width; i++)
        bits[i] = sound->bits.data[i] ^ (mask >> (width - 1 - i % width) & 1);
    put_packed(&body, bits, count * width);
    free(bits);
    put_block(tzx, "\x19", body);
    for (size_t i = count * width; i < sound->bits.size; i++)
        put_tzx_tone(tzx, 2, sound->zero << sound->bits.data[i]);
}

static void write_tzx_generalised(TapeWriter *writer)
{
    const size_t width = 1U << below(writer, 4);
    const size_t mask = below(writer, 1U << width);
    put_tzx_signature(&writer->file);
    for (const Sound *sound = writer->sounds; sound < writer->sounds + writer->count; sound++) {
        put_generalised(&writer->file, sound, width, mask);
        put_tzx_word_block(&writer->file, 0x20, sound->paused ? 100 : 0);
    }
}

static void write_csw(TapeWriter *writer)
{
    const uint32_t sample_length = random_sample_length(writer);
    const Bytes samples = samples_of(writer, sample_length);
    Bytes *csw = &writer->file;
    put_bytes(csw, "Compressed Square Wave\x1A\1\1", 25);
    put_number(csw, TSTATES_PER_SECOND / sample_length, 2);
    put_number(csw, 1, 5);
    for (size_t at = 0, run = 1; at < samples.size; at += run) {
        for (run = 1; at + run < samples.size && samples.data[at + run] == samples.data[at];)
            run++;
        put_number(csw, run < 256 ? run : run << 8, run < 256 ? 1 : 5);
    }
    free(samples.data);
}

static void put_pzx_signature(Bytes *pzx)
{
    put_bytes(pzx, "PZXT\2\0\0\0\1\0", 10);
}

/* Now and then a pulse is written as two, with an odd number of empty ones between. */
static void put_pzx_pulses(TapeWriter *writer, Pulses pulses)
{
    Bytes body = {0};
    for (size_t i = 0; i < pulses.count; i++) {
        const uint16_t length = pulses.lengths[i];
        if (length == SILENCE || below(writer, 8) == 0) {
            put_number(&body, length / 2, 2);
            put_number(&body, 0x8001 + 2 * below(writer, 3), 4);
            put_number(&body, length - length / 2, 2);
        } else {
            put_number(&body, length, 2);
        }
    }
    put_block(&writer->file, "PULS", body);
    free(pulses.lengths);
}

static void write_pzx_pulses(TapeWriter *writer)
{
    put_pzx_signature(&writer->file);
    put_pzx_pulses(writer, pulses_of(writer->sounds, writer->count, false));
}

/* `pulses` are the two of a zero and the two of a one. */
static void put_pzx_data(TapeWriter *writer, Bytes bits, const uint16_t pulses[4], bool high,
                         uint16_t tail)
{
    for (size_t at = 0, count = 0; at < bits.size; at += count) {
        count = piece_of(writer, bits.size - at, bits.size);
        Bytes body = {0};
        put_number(&body, (uint64_t)high << 31 | count, 4);
        put_number(&body, at + count == bits.size ? tail : 0, 2);
        put_number(&body, 0x0202, 2);
        for (size_t i = 0; i < 4; i++)
            put_number(&body, pulses[i], 2);
        put_packed(&body, bits.data + at, count);
        put_block(&writer->file, "DATA", body);
    }
}

static void write_pzx_data(TapeWriter *writer)
{
    put_pzx_signature(&writer->file);
    for (const Sound *sound = writer->sounds; sound < writer->sounds + writer->count; sound++) {
        const uint16_t zero = sound->zero;
        put_pzx_pulses(writer, pulses_of(sound, 1, true));
        put_pzx_data(writer, sound->bits, (uint16_t[]){zero, zero, 2 * zero, 2 * zero}, true,
                     sound->closed ? CLOSING_PULSE : 0);
        if (sound->paused)
            put_bytes(&writer->file, "PAUS\4\0\0\0\0\0\1\0", 12);
    }
}

static void write_pzx_samples(TapeWriter *writer)
{
    const uint16_t length = random_sample_length(writer);
    const Bytes samples = samples_of(writer, length);
    put_pzx_signature(&writer->file);
    put_pzx_data(writer, samples, (uint16_t[]){length, 0, 0, length}, false, 0);
    free(samples.data);
}

/* Returns the bit at which the data begins. */
static size_t add_sound(TapeWriter *writer, TapeLoader loader, const uint8_t *data, size_t size)
{
    static const uint8_t MARKER[] = {1, 1, 1, 1, 0, 1};
    Sound *sound = &writer->sounds[writer->count++];
    *sound = (Sound){loader, loader == SPEEDLOCK ? 565 : 855, {0}, false, below(writer, 2)};
    sound->closed = sound->paused && below(writer, 2);
    uint8_t sum = loader == ROM ? 0xFF : 0;
    if (loader == ROM)
        put_bits_of(&sound->bits, &sum, 1);
    if (loader == SPEEDLOCK) {
        put_bytes(&sound->bits, MARKER, sizeof MARKER);
        for (size_t left = writer->stray_bits < 8 ? writer->stray_bits : below(writer, 8); left > 0;
             left--)
            put_number(&sound->bits, below(writer, 2), 1);
    }
    const size_t start = sound->bits.size;
    put_bits_of(&sound->bits, data, size);
    for (size_t i = 0; i < size; i++)
        sum ^= data[i];
    if (loader != BARE)
        put_bits_of(&sound->bits, &sum, 1);
    /* A dump may fill its last byte. */
    if (loader == SPEEDLOCK && below(writer, 2))
        put_number(&sound->bits, 0, (8 - (start - sizeof MARKER) % 8) % 8);
    return start;
}

TapeShape random_tape(Bytes game, uint64_t seed, size_t flipped_bit)
{
    static const char *const LOADER_NAMES[] = {"ROM", "Speedlock", "bare"};
    static const struct {
        const char *name;
        void (*write)(TapeWriter *writer);
    } FORMS[] = {{"TZX data", write_tzx_data},
                 {"TZX direct recordings", write_tzx_samples},
                 {"TZX generalised blocks", write_tzx_generalised},
                 {"CSW", write_csw},
                 {"PZX pulses", write_pzx_pulses},
                 {"PZX data", write_pzx_data},
                 {"PZX samples", write_pzx_samples}};
    TapeWriter writer = {.sequence = seed};
    const TapeLoader loader = seed % LOADERS;
    const size_t form = seed / LOADERS % COUNT(FORMS);
    const size_t parts = 1 + below(&writer, MAX_PARTS);
    writer.stray_bits = below(&writer, 12);
    add_sound(&writer, loader, (const uint8_t *)"a loading screen", 16);
    for (size_t part = 1, at = 0; part <= parts; part++) {
        const size_t share = game.size / parts;
        const size_t end = part == parts ? game.size : part * share - below(&writer, share / 2);
        const size_t start = add_sound(&writer, loader, game.data + at, end - at);
        if (flipped_bit / 8 >= at && flipped_bit / 8 < end)
            writer.sounds[part].bits.data[start + flipped_bit - 8 * at] ^= 1;
        at = end;
    }
    FORMS[form].write(&writer);
    TapeShape shape = {writer.file, loader != BARE, loader == SPEEDLOCK,
                       loader == SPEEDLOCK && writer.stray_bits >= 8, ""};
    (void)snprintf(shape.description, sizeof shape.description, "seed %zu: %s, %zu parts, as %s",
                   (size_t)seed, LOADER_NAMES[loader], parts, FORMS[form].name);
    for (size_t i = 0; i < writer.count; i++)
        free(writer.sounds[i].bits.data);
    return shape;
}
