#include "original/tape.h"

#include <stdlib.h>

#include "original/deck.h"

enum { MAX_BLOCKS = 4096, HEADER_SIZE = 19, DATA_FLAG = 0xFF, PULSES_IN_A_BYTE = 16 };

static bool is_header(const Block *block)
{
    return block->soundness == BLOCK_SOUND && block->size == HEADER_SIZE && block->bytes[0] == 0;
}

/* The size of the next block, if the last one is a header; else 0. */
static size_t announced_size(const Tape *tape)
{
    const Block *last = tape->block_count ? &tape->blocks[tape->block_count - 1] : NULL;
    return last && is_header(last) ? last->bytes[12] + 256U * last->bytes[13] + 2 : 0;
}

static Soundness judge(const Tape *tape, const uint8_t *bytes, size_t size, bool standard)
{
    uint8_t checksum = 0;
    for (size_t i = 0; i < size; i++)
        checksum ^= bytes[i];
    if (size >= 2 && checksum == 0)
        return BLOCK_SOUND;
    if (size == announced_size(tape))
        return BLOCK_BROKEN;
    return standard || bytes[0] == DATA_FLAG ? BLOCK_DOUBTFUL : BLOCK_BARE;
}

static void add_block(Deck *deck, const uint8_t *bytes, size_t size, bool standard)
{
    Tape *tape = deck->tape;
    if (deck->failed || size == 0)
        return;
    if (tape->block_count == MAX_BLOCKS) {
        deck->failed = true;
        refuse(deck->error,
               "the tape has more than the limit of %d blocks; keep only the game on it",
               MAX_BLOCKS);
        return;
    }
    tape->blocks[tape->block_count] = (Block){bytes, size, judge(tape, bytes, size, standard)};
    tape->block_count++;
    tape->own_loader |= !standard;
    tape->size += size;
}

void deck_silence(Deck *deck)
{
    if (!deck->ear)
        return;
    uint8_t *bytes = deck->tape->heard + deck->heard_size;
    const size_t size = ear_take_block(deck->ear, bytes);
    deck->heard_size += size;
    add_block(deck, bytes, size, false);
}

void deck_block(Deck *deck, Reader data, bool standard)
{
    deck_silence(deck);
    add_block(deck, data.at, data.left, standard);
}

static bool start_listening(Deck *deck)
{
    deck->tape->heard = calloc(deck->allowance->limit / PULSES_IN_A_BYTE, 1);
    deck->ear = deck->tape->heard ? calloc(1, sizeof *deck->ear) : NULL;
    return deck->ear || refuse(deck->error, "out of memory");
}

void deck_pulses(Deck *deck, uint32_t count, uint32_t length)
{
    deck->failed = deck->failed || !spend(deck->allowance, count, deck->error) ||
                   (!deck->ear && !start_listening(deck));
    for (uint32_t i = 0; i < count && length > 0 && !deck->failed; i++)
        if (ear_hear(deck->ear, length))
            deck_silence(deck);
}

bool tape_read(Tape *tape, Reader file, Allowance *allowance, Error *error)
{
    *tape = (Tape){.blocks = malloc(MAX_BLOCKS * sizeof(Block))};
    if (!tape->blocks)
        return refuse(error, "out of memory");
    Deck deck = {.tape = tape, .allowance = allowance, .error = error};
    const bool whole = deck_play(&deck, file);
    deck_silence(&deck);
    free(deck.ear);
    if (deck.failed)
        return false;
    if (!whole || tape->block_count == 0 || announced_size(tape))
        return refuse(error,
                      "the tape is damaged: it is cut short at block %zu; get the file again",
                      tape->block_count + 1);
    return true;
}

void tape_free(Tape *tape)
{
    free(tape->blocks);
    free(tape->heard);
}

size_t tape_join(const Tape *tape, Framing framing, uint32_t spoil, uint8_t *bytes)
{
    size_t size = 0;
    for (const Block *block = tape->blocks; block < tape->blocks + tape->block_count; block++) {
        if (is_header(block))
            continue;
        const bool sound = block->soundness == BLOCK_SOUND;
        const uint8_t mask = spoil >> block->soundness & 1 ? 0xFF : 0;
        const size_t edge = framing == FRAMED_ALWAYS || (framing == FRAMED_IF_SOUND && sound);
        for (size_t i = edge; i < block->size - edge; i++)
            bytes[size++] = block->bytes[i] ^ mask;
    }
    return size;
}
