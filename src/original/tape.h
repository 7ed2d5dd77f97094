/* A tape of any format as its blocks of data, in the order of the file. */
#pragma once

#include "files/unpack.h"
#include "original/reader.h"

/* How a block stands with the ROM's checksum. */
typedef enum {
    BLOCK_SOUND,
    BLOCK_BARE,     /* nothing suggests that it has one */
    BLOCK_DOUBTFUL, /* it looks like the ROM's and fails, but its loader may check another way */
    BLOCK_BROKEN,   /* a header announced it, so the ROM would refuse it */
} Soundness;

typedef struct {
    const uint8_t *bytes; /* in the file, or in the Tape if they were heard as pulses */
    size_t size;
    Soundness soundness;
} Block;

typedef struct {
    Block *blocks;
    size_t block_count;
    size_t size;     /* of all blocks together */
    bool own_loader; /* some block is not known to be at the ROM's speed */
    uint8_t *heard;
} Tape;

/* Whether the file begins as a TAP, TZX, PZX or CSW does. */
bool is_tape(Reader file);

/* Each pulse costs the allowance one byte. Free the tape whatever the result. */
bool tape_read(Tape *tape, Reader file, Allowance *allowance, Error *error);
void tape_free(Tape *tape);

/* A loader may or may not put a flag before each block's data and a checksum after it. */
typedef enum { FRAMED_IF_SOUND, FRAMED_NEVER, FRAMED_ALWAYS, FRAMINGS } Framing;

/*
 * Joins the blocks' data, in room for `tape->size` bytes, and returns its size. `spoil` has the bit
 * `1 << soundness` set for blocks to invert, which shows whether a game needs them.
 */
size_t tape_join(const Tape *tape, Framing framing, uint32_t spoil, uint8_t *bytes);
