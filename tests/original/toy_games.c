#include "original/toy_games.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"
#include "original/copy_forms.h"

typedef struct {
    uint8_t data[TOY_SIZE];
} ToyData;

static const Field WORLD_FIELDS[] = {NUMBERS(ToyData, data), END_OF_FIELDS};

static bool check_world(const void *world, Error *error)
{
    return ((const ToyData *)world)->data[TOY_ROOMS] != 0 || refuse(error, "it has no rooms");
}

static const char *const NAMES[TOYS][2] = {{"Toy", "toy"}, {"Top", "spin"}, {"Tip Up", "tilt"}};
static Rules rules[TOYS];
Original toy_originals[TOYS];

Toy toy_named(const char *name)
{
    Toy toy = {{0}};
    uint64_t sequence = (uint8_t)name[1] << 8 | (uint8_t)name[2];
    for (size_t i = TOY_ROOMS; i < TOY_SIZE; i++)
        toy.bytes[i] = (uint8_t)next_random(&sequence);
    memcpy(toy.bytes, name, 3);
    memset(toy.bytes + 100, 0xED, 2); /* the mark of a run in a Z80 file */
    return toy;
}

static ToyData world_in(const uint8_t *game)
{
    ToyData world;
    memcpy(world.data, game, TOY_SIZE);
    memset(world.data + TOY_CODE, 0, TOY_CODE_SIZE);
    return world;
}

static bool restore(Image *image, Error *error)
{
    (void)error;
    if (!image->running)
        image->registers.pc = TOY_ADDRESS;
    return true;
}

static bool import(const Image *image, void *world, Error *error)
{
    (void)error;
    *(ToyData *)world = world_in(image->memory + TOY_ADDRESS);
    return true;
}

static void put_code(Bytes *tap, const uint8_t *code, size_t size)
{
    uint8_t header[17] = "\3a name    ";
    header[11] = size & 0xFF;
    header[12] = size >> 8;
    put_tap_block(tap, 0, header, sizeof header);
    put_tap_block(tap, 0xFF, code, size);
}

Bytes toy_tap(const Toy *toy)
{
    Bytes tap = {0};
    put_code(&tap, (uint8_t[50]){1, 2, 3}, 50);
    put_code(&tap, toy->bytes, TOY_SIZE);
    return tap;
}

const Image *toy_image(const Toy *toy)
{
    static Image image = {.running = true,
                          .registers = {0x0102, 0x0304, 0x0506, 0x0708, 0x090A, 0x0B0C, 0x0D0E,
                                        0x0F10, 0x1112, 0x1314, 0x6000, 0x8765, 0x3F, 0xA5}};
    memcpy(image.memory + TOY_ADDRESS, toy->bytes, TOY_SIZE);
    image.memory[RAM_START] = 1;
    image.memory[MEMORY_SIZE - 1] = 2;
    return &image;
}

__attribute__((constructor)) static void describe_toys(void)
{
    static Landmark landmarks[TOYS][TOY_CODE_SIZE / 8];
    for (size_t i = 0; i < TOYS; i++) {
        const Toy toy = toy_named(NAMES[i][0]);
        const ToyData world = world_in(toy.bytes);
        for (size_t n = 0, at = TOY_CODE; n < COUNT(landmarks[i]); n++, at += 8)
            landmarks[i][n] =
                (Landmark){TOY_ADDRESS + at, landmark_checksum(load_low_first(toy.bytes + at, 8))};
        rules[i] = (Rules){.name = NAMES[i][1],
                           .world_size = sizeof(ToyData),
                           .world_fields = WORLD_FIELDS,
                           .check_world = check_world};
        toy_originals[i] = (Original){.title = NAMES[i][0],
                                      .rules = &rules[i],
                                      .world_id = fields_hash(WORLD_FIELDS, &world),
                                      .fingerprint = {landmarks[i], COUNT(landmarks[i])},
                                      .first_address = TOY_ADDRESS,
                                      .end_address = TOY_ADDRESS + TOY_SIZE,
                                      .scrambled_by = i == 1 ? 4 : 0,
                                      .entry = TOY_ADDRESS,
                                      .restore = restore,
                                      .import = import};
    }
}

Bytes toy_compilation(void)
{
    Bytes tape = {0};
    for (size_t i = 0; i < TOYS; i++) {
        const Toy toy = toy_named(NAMES[i][0]);
        const Bytes tap = toy_tap(&toy);
        put_bytes(&tape, tap.data, tap.size);
        free(tap.data);
    }
    return tape;
}

Copy *toy_read(const uint8_t *bytes, size_t size, Error *error)
{
    uint8_t *room = malloc(size + 1);
    memcpy(room + 1, bytes, size);
    Copy *copy = copy_read_among((const Original *[])TOY_ORIGINALS, room + 1, size, error);
    free(room);
    return copy;
}

bool toy_is_in(const Copy *copy, const Toy *toy)
{
    const ToyData world = world_in(toy->bytes);
    const uint8_t *data = (const uint8_t *)copy->world->data;
    return memcmp(data, world.data, TOY_SIZE) == 0;
}
