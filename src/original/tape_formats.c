/* TAP, TZX 1.20, PZX 1.0 and CSW. Loops and jumps are not followed: each block is played once. */
#include <stdlib.h>

#include "core/step.h"
#include "original/deck.h"

/* Plays the next block. False if it claims more than it holds. */
typedef bool BlockPlayer(Deck *deck, Reader *file);

static bool play_tap_block(Deck *deck, Reader *file)
{
    deck_block(deck, take_counted(file, 2), true);
    return true;
}

/* Pulses as counts of samples, perhaps deflated. */
static bool play_csw_pulses(Deck *deck, Reader runs, uint32_t rate, bool deflated)
{
    Bytes inflated = {0};
    if (deflated && !runs.cut_short) {
        deck->failed = !inflate_bytes(runs.at, runs.left, deck->allowance, &inflated, deck->error);
        runs = (Reader){.at = inflated.data, .left = inflated.size};
    }
    while (runs.left > 0 && rate > 0 && !deck->failed) {
        uint64_t samples = take_byte(&runs);
        samples = samples ? samples : take_number(&runs, 4);
        deck_pulses(deck, 1,
                    samples < rate ? (uint32_t)(samples * TSTATES_PER_SECOND / rate)
                                   : TSTATES_PER_SECOND);
    }
    free(inflated.data);
    return !runs.cut_short;
}

static bool play_csw_file(Deck *deck, Reader *file)
{
    const Reader header = take_bytes(file, number_at(*file, 23, 1) == 1 ? 32 : 52);
    Reader runs = take_bytes(file, file->left);
    if (header.left == 32)
        return play_csw_pulses(deck, runs, number_at(header, 25, 2), false);
    take_bytes(&runs, number_at(header, 35, 1));
    return play_csw_pulses(deck, runs, number_at(header, 25, 4), number_at(header, 33, 1) == 2);
}

/* A byte that is only partly used is sync or a tail, never data. */
static Reader whole_bytes(Reader data, uint32_t last_bits)
{
    return take_bytes(&data, data.left > 0 && last_bits % 8 ? data.left - 1 : data.left);
}

static void play_samples(Deck *deck, Reader samples, uint32_t sample_length)
{
    uint32_t level = 0;
    uint32_t length = 0;
    for (size_t i = 0; i < 8 * samples.left && !deck->failed; i++) {
        if (((uint32_t)samples.at[i / 8] >> (7 - i % 8) & 1) != level) {
            deck_pulses(deck, 1, length);
            level ^= 1;
            length = 0;
        }
        length += length < TSTATES_PER_SECOND ? sample_length : 0;
    }
    deck_pulses(deck, 1, length);
}

/* Each of the two parts of a generalised block: its pilot and sync, and its data. */
typedef struct {
    uint64_t symbols;
    uint32_t alphabet, table_size;
} Stream;

static Stream take_stream(Reader *block)
{
    Stream stream = {.symbols = take_number(block, 4)};
    const uint32_t pulses = take_byte(block);
    stream.alphabet = (take_byte(block) + 255U) % 256 + 1;
    stream.table_size = stream.symbols ? stream.alphabet * (1 + 2 * pulses) : 0;
    return stream;
}

/* The data's symbols are packed as bits, so whatever pulses they stand for, they are the bytes. */
static bool play_generalised(Deck *deck, Reader block)
{
    take_word(&block);
    const Stream pilot = take_stream(&block);
    const Stream data = take_stream(&block);
    take_bytes(&block, pilot.table_size + 3 * pilot.symbols + data.table_size);
    uint32_t bits = 0;
    while (1U << bits < data.alphabet)
        bits++;
    deck_block(deck, take_bytes(&block, data.symbols * bits / 8), false);
    return !block.cut_short;
}

enum {
    TZX_STANDARD = 0x10,
    TZX_TURBO,
    TZX_TONE,
    TZX_PULSES,
    TZX_PURE_DATA,
    TZX_SAMPLES,
    TZX_CSW = 0x18,
    TZX_GENERALISED,
    TZX_PAUSE = 0x20,
};

/* A TZX block is a head of fixed size, a count, and that many items. */
typedef struct {
    uint8_t id, head_size, count_size, item_size;
} Layout;

static Layout tzx_layout(uint8_t id)
{
    static const Layout LAYOUTS[] = {
        {TZX_STANDARD, 2, 2, 1}, {TZX_TURBO, 15, 3, 1},    {TZX_TONE, 4, 0, 0},
        {TZX_PULSES, 0, 1, 2},   {TZX_PURE_DATA, 7, 3, 1}, {TZX_SAMPLES, 5, 3, 1},
        {TZX_PAUSE, 2, 0, 0},    {0x21, 0, 1, 1}, /* group start */
        {0x22, 0, 0, 0},                          /* group end */
        {0x23, 2, 0, 0},                          /* jump */
        {0x24, 2, 0, 0},                          /* loop start */
        {0x25, 0, 0, 0},                          /* loop end */
        {0x26, 0, 2, 2},                          /* calls */
        {0x27, 0, 0, 0},                          /* return */
        {0x28, 0, 2, 1},                          /* menu */
        {0x30, 0, 1, 1},                          /* description */
        {0x31, 1, 1, 1},                          /* message */
        {0x32, 0, 2, 1},                          /* archive information */
        {0x33, 0, 1, 3},                          /* hardware */
        {0x34, 8, 0, 0},                          /* emulation information */
        {0x35, 16, 4, 1},                         /* custom information */
        {0x40, 1, 3, 1},                          /* snapshot */
        {'Z', 9, 0, 0}, /* the signature, which is repeated where two files were joined */
    };
    for (size_t i = 0; i < COUNT(LAYOUTS); i++)
        if (LAYOUTS[i].id == id)
            return LAYOUTS[i];
    return (Layout){id, 0, 4, 1}; /* every other block, and any that a later version adds */
}

static bool play_tzx_block(Deck *deck, Reader *file)
{
    const Layout layout = tzx_layout(take_byte(file));
    const Reader head = take_bytes(file, layout.head_size);
    Reader body =
        take_bytes(file, (uint64_t)take_number(file, layout.count_size) * layout.item_size);
    switch (layout.id) {
    case TZX_STANDARD:
        deck_block(deck, body, true);
        break;
    case TZX_TURBO:
        deck_block(deck, whole_bytes(body, number_at(head, 12, 1)), false);
        break;
    case TZX_PURE_DATA:
        deck_block(deck, whole_bytes(body, number_at(head, 4, 1)), false);
        break;
    case TZX_TONE:
        deck_pulses(deck, number_at(head, 2, 2), number_at(head, 0, 2));
        break;
    case TZX_PULSES:
        while (body.left > 0)
            deck_pulses(deck, 1, take_word(&body));
        break;
    case TZX_SAMPLES:
        play_samples(deck, body, number_at(head, 0, 2));
        deck_silence(deck);
        break;
    case TZX_CSW: {
        const Reader form = take_bytes(&body, 10);
        return play_csw_pulses(deck, body, number_at(form, 2, 3), number_at(form, 5, 1) == 2);
    }
    case TZX_GENERALISED:
        return play_generalised(deck, body);
    case TZX_PAUSE:
        deck_silence(deck);
        break;
    default:
        break;
    }
    return true;
}

static void play_pzx_pulses(Deck *deck, Reader *block)
{
    enum { MORE = 0x8000 };
    while (block->left > 0) {
        uint32_t count = 1;
        uint32_t length = take_word(block);
        if (length > MORE) {
            count = length - MORE;
            length = take_word(block);
        }
        if (length >= MORE)
            length = (length - MORE) << 16 | take_word(block);
        deck_pulses(deck, count, length);
    }
}

static void play_pzx_data(Deck *deck, Reader *block)
{
    const Reader head = take_bytes(block, 8);
    const uint32_t bits = number_at(head, 0, 4) & INT32_MAX;
    const uint64_t pulses = number_at(head, 6, 1) + number_at(head, 7, 1);
    const Reader timing = take_bytes(block, 2 * pulses);
    const bool standard = number_at(timing, 0, 2) == 855 && number_at(timing, 4, 2) == 1710;
    deck_block(deck, take_bytes(block, bits / 8), standard);
}

static bool play_pzx_block(Deck *deck, Reader *file)
{
    const Reader tag = take_bytes(file, 4);
    Reader block = take_counted(file, 4);
    if (begins_with(tag, "PULS"))
        play_pzx_pulses(deck, &block);
    else if (begins_with(tag, "DATA"))
        play_pzx_data(deck, &block);
    else if (begins_with(tag, "PAUS"))
        deck_silence(deck);
    return !block.cut_short;
}

/* A TAP has no signature, but it begins with a header or its blocks fill it exactly. */
static bool is_tap(Reader file)
{
    if (number_at(file, 0, 3) == 19)
        return true;
    do {
        if (take_counted(&file, 2).left == 0)
            return false;
    } while (file.left > 0);
    return true;
}

static BlockPlayer *player_for(Reader file)
{
    if (begins_with(file, "ZXTape!\x1A"))
        return play_tzx_block;
    if (begins_with(file, "PZXT"))
        return play_pzx_block;
    if (begins_with(file, "Compressed Square Wave\x1A"))
        return play_csw_file;
    return is_tap(file) ? play_tap_block : NULL;
}

bool is_tape(Reader file)
{
    return player_for(file) != NULL;
}

bool deck_play(Deck *deck, Reader file)
{
    BlockPlayer *play = player_for(file);
    bool whole = play != NULL;
    while (whole && file.left > 0 && !deck->failed)
        whole = play(deck, &file) && !file.cut_short;
    return whole;
}
