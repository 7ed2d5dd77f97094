#include "original/loading_screen.h"

#include <string.h>

#include "original/bits.h"
#include "original/checksum.h"

enum { SCREEN_BYTES = PIXEL_BYTES + CELLS, LOADER_BYTES = 4096 };

/* A loader's messages have fewer of both than any picture. */
enum { FEWEST_COLOURS = 3, FEWEST_DRAWN_BYTES = PIXEL_BYTES / 10 };

/* Code and noise have flashing cells all over, and a picture has few or none. */
enum { MOST_FLASHING = CELLS / 8 };

static bool is_picture(const uint8_t screen[SCREEN_BYTES])
{
    uint8_t used[256 / 8] = {0};
    size_t colours = 0;
    size_t flashing = 0;
    size_t drawn = 0;
    for (size_t i = 0; i < PIXEL_BYTES; i++)
        drawn += screen[i] != 0;
    for (size_t i = PIXEL_BYTES; i < SCREEN_BYTES; i++) {
        colours += !has_bit(used, screen[i]);
        put_bit(used, screen[i], true);
        flashing += (screen[i] & FLASH) != 0;
    }
    return colours >= FEWEST_COLOURS && drawn >= FEWEST_DRAWN_BYTES && flashing <= MOST_FLASHING;
}

static bool take_screen(Copy *copy, const uint8_t screen[SCREEN_BYTES])
{
    if (!is_picture(screen))
        return false;
    copy->has_loading_screen = true;
    memcpy(copy->loading_screen.pixels, screen, PIXEL_BYTES);
    memcpy(copy->loading_screen.colours, screen + PIXEL_BYTES, CELLS);
    memcpy(copy->image.memory + RAM_START, screen, SCREEN_BYTES);
    return true;
}

/* The screen ends where the checksum begins. Before it are stray bits, and perhaps a flag. */
static bool take_block(Copy *copy, const Tape *tape, const Block *block, Anchor anchor)
{
    /* Read a bit early or late, a block often passes. The game's own shows where bytes begin. */
    const uint32_t as_in_game = block->passes & 0x101U << anchor.bit % 8;
    const uint32_t leads = as_in_game ? as_in_game : block->proves;
    for (size_t lead = 0; lead <= MAX_STRAY_BITS && lead < block->bits; lead++) {
        const size_t bytes = (block->bits + block->speedlock - lead) / 8;
        if (!(leads >> lead & 1) || bytes <= SCREEN_BYTES || bytes > SCREEN_BYTES + 2)
            continue;
        uint8_t screen[SCREEN_BYTES] = {0};
        copy_bits(screen, 0, block_bytes(tape, block), lead + 8 * (bytes - 1 - SCREEN_BYTES),
                  8UL * SCREEN_BYTES);
        if (take_screen(copy, screen))
            return true;
    }
    return false;
}

/* On a compilation, one that lies much further back than the game's first byte is another's. */
void take_screen_from_tape(Copy *copy, const Tape *tape, Anchor anchor)
{
    int64_t reach =
        LOADER_BYTES + anchor.address - copy->original->first_address - (int64_t)(anchor.bit / 8);
    for (size_t number = anchor.block; number-- > 0 && reach >= 0;) {
        if (take_block(copy, tape, &tape->blocks[number], anchor))
            return;
        reach -= (int64_t)(tape->blocks[number].bits / 8);
    }
}

/* A restored image, at the entry, may be kept as a snapshot, so must hold no other picture. */
void take_screen_from_snapshot(Copy *copy, const Image *snapshot)
{
    if (snapshot->registers.pc == copy->original->entry)
        take_screen(copy, snapshot->memory + RAM_START);
    else if (is_picture(copy->image.memory + RAM_START))
        memset(copy->image.memory + RAM_START, 0, SCREEN_BYTES);
}
