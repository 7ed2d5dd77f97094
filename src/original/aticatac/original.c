/* Finding Atic Atac in a copy, and putting it back as it was when loaded. */
#include "original/aticatac/original.h"

#include <string.h>

#include "original/aticatac/layout.h"

enum { LANDMARK = 0x9C2F, STRETCH = 32, POKED_STRETCHES = 3, JUMP_TO_HL = 0xE9 };

/* The game's bytes from ENTRY on. On tape each is shifted half a byte into the one before. */
typedef struct {
    const uint8_t *entry;
    bool scrambled;
} Block;

static uint8_t byte_at(Block block, uint32_t address)
{
    const uint8_t *at = block.entry + (address - ENTRY);
    return block.scrambled ? (uint8_t)(at[-1] << 4 | at[0] >> 4) : *at;
}

/* Checksums of stretches of code that the game never rewrites. Cheat pokes may spoil a few. */
static bool is_the_game(Block block)
{
    static const struct {
        uint16_t address;
        uint32_t sum;
    } STRETCHES[] = {
        {0x7E23, 0x0502D720}, {0x817C, 0xBBD3E1D3}, {0x834D, 0x4527C674}, {0x8566, 0xF35738A9},
        {0x882D, 0xE90F7E5E}, {0x8F35, 0x9DC0704B}, {0x902B, 0xE1444798}, {0x9398, 0x22244B04},
        {0x9774, 0x67C5268F}, {0x9BA2, 0x63D3C195}, {0xA01A, 0x5187F65E}, {0xA379, 0xADFF763B},
    };
    size_t spoiled = 0;
    for (size_t i = 0; i < COUNT(STRETCHES) && spoiled <= POKED_STRETCHES; i++) {
        uint32_t sum = 0;
        for (uint32_t offset = 0; offset < STRETCH; offset++)
            sum = sum * 31 + byte_at(block, STRETCHES[i].address + offset);
        spoiled += sum != STRETCHES[i].sum;
    }
    return spoiled <= POKED_STRETCHES;
}

static bool has_landmark(Block block)
{
    return byte_at(block, LANDMARK) == 0x7E && byte_at(block, LANDMARK + 1) == 0x23 &&
           byte_at(block, LANDMARK + 2) == 0xFE;
}

static bool load_from_tape(const uint8_t *bytes, size_t size, Image *image)
{
    for (size_t start = 0; start + (GAME_END - ENTRY) <= size; start++) {
        for (size_t scrambled = 0; scrambled <= (start > 0); scrambled++) {
            const Block block = {bytes + start, scrambled};
            if (!has_landmark(block) || !is_the_game(block))
                continue;
            for (uint32_t address = ENTRY; address < GAME_END; address++)
                image->memory[address] = byte_at(block, address);
            return true;
        }
    }
    return false;
}

static bool recognise(const Image *image)
{
    return is_the_game((Block){image->memory + ENTRY, false});
}

/* A snapshot may have stopped in the ROM's interrupt routine, which the machine does not have. */
static void leave_interrupt(const uint8_t *memory, Registers *r)
{
    enum { FIRST = 0x38, AFTER_KEYBOARD = 0x4D, LAST = 0x52, DEEPEST = 16 };
    /* How many of AF, HL, BC and DE the routine has on the stack, at each of its addresses. */
    static const char PUSHED[LAST - FIRST + 2] = "012222222222222223444432100";
    for (size_t depth = 0; (r->pc < FIRST || r->pc > LAST) && depth < DEEPEST; depth++) {
        if (peek_word(memory, r->sp) == AFTER_KEYBOARD)
            r->pc = AFTER_KEYBOARD;
        r->sp += 2;
    }
    if (r->pc < FIRST || r->pc > LAST)
        return;
    uint16_t *const saved[] = {&r->pc, &r->af, &r->hl, &r->bc, &r->de};
    for (int32_t i = PUSHED[r->pc - FIRST] - '0'; i >= 0; i--, r->sp += 2)
        *saved[i] = peek_word(memory, r->sp);
}

/* While it draws the gauge or a rising hero, the game has parts of their pictures on its stack. */
static bool finish_drawing(Image *image, Error *error)
{
    /* A pass, the menu, the ending's wait, a fall, and the three waits of a pause. */
    static const uint16_t AT_REST[] = {0x7DC3, 0x7C2F, 0x8C4F, 0x974C, 0x9497, 0x94A1, 0x94AB};
    if (image->registers.pc < RAM_START)
        leave_interrupt(image->memory, &image->registers);
    const uint16_t pc = image->registers.pc;
    if (pc != DISPATCH && pc != GAME_END && (pc <= TEMPLATE || pc >= CODE_END))
        return true;
    Machine *machine = machine_new(image);
    if (!machine)
        return refuse(error, "out of memory");
    for (size_t i = 0; i < COUNT(AT_REST); i++)
        machine->stops[AT_REST[i]] = true;
    if (machine_run(machine, 5ULL * TSTATES_PER_SECOND))
        memcpy(image->memory, machine->memory, MEMORY_SIZE);
    machine_free(machine);
    return true;
}

/* All else that play changes in the game, it writes again before it reads. */
static bool restore(Image *image, Error *error)
{
    enum { ENDING_SLIP = 0x971F, CORRECTED = 0xD3, AS_PUBLISHED = 0xD4 };
    if (image->running && !finish_drawing(image, error))
        return false;
    image->running = false;
    image->registers = (Registers){.pc = ENTRY};
    image->memory[DISPATCH] = JUMP_TO_HL;
    image->memory[FRAMES + 1] = FRAMES_LOCK;
    /* A well-known rebuilt copy moves that jump to the game's end, and mends a spelling. */
    image->memory[GAME_END] = JUMP_TO_HL;
    if (image->memory[ENDING_SLIP] == CORRECTED)
        image->memory[ENDING_SLIP] = AS_PUBLISHED;
    return true;
}

const Original aticatac_original = {
    .title = "Atic Atac",
    .rules = &aticatac_rules,
    .world_id = 0xAD4C3221F5FEBC85U,
    .load_from_tape = load_from_tape,
    .recognise = recognise,
    .restore = restore,
    .import = atic_import,
    .twin = &atic_twin,
};
