#include "original/snapshot.h"

#include <stdlib.h>
#include <zlib.h>

enum { BANK_SIZE = 0x4000, BANKS = 8, ALL_BANKS = 0xFF, RAM_SIZE = MEMORY_SIZE - RAM_START };

/* A 48K machine counts as a 128K one that has only banks 5, 2 and 0. */
typedef struct {
    Registers registers;
    bool has_128k;
    uint8_t paging; /* port 7FFD, whose low bits choose the bank at the top of memory */
    uint8_t filled; /* a bit for each bank */
    uint8_t banks[BANKS][BANK_SIZE];
} Snapshot;

/* The bank in the first, second or third 16K of RAM. */
static uint32_t bank_in(const Snapshot *snapshot, size_t slot)
{
    const uint32_t banks[] = {5, 2, snapshot->has_128k ? snapshot->paging % BANKS : 0};
    return banks[slot];
}

/* NULL for a bank that is already filled. */
static uint8_t *claim_bank(Snapshot *snapshot, uint32_t bank)
{
    if (snapshot->filled >> bank & 1)
        return NULL;
    snapshot->filled |= (uint8_t)(1U << bank);
    return snapshot->banks[bank];
}

static bool take_bank(Reader *file, uint8_t *bank)
{
    const Reader bytes = take_bytes(file, BANK_SIZE);
    if (bank)
        memcpy(bank, bytes.at, bytes.left);
    return !bytes.cut_short;
}

static bool take_ram(Reader *file, Snapshot *snapshot)
{
    for (size_t slot = 0; slot < 3; slot++)
        take_bank(file, claim_bank(snapshot, bank_in(snapshot, slot)));
    return !file->cut_short;
}

static void take_words(Reader *file, uint16_t *const registers[])
{
    for (; *registers; registers++)
        **registers = take_word(file);
}

enum {
    SNA_HEADER = 27,
    SNA_48K = SNA_HEADER + RAM_SIZE,
    SNA_128K = SNA_48K + 4 + 5 * BANK_SIZE, /* and a bank more if one of the first is paged in */
};

static bool is_sna(Reader file)
{
    return file.left == SNA_48K || file.left == SNA_128K || file.left == SNA_128K + BANK_SIZE;
}

static bool read_sna(Reader file, Snapshot *snapshot)
{
    Registers *r = &snapshot->registers;
    const Reader whole = file;
    snapshot->has_128k = file.left > SNA_48K;
    snapshot->paging = (uint8_t)number_at(file, SNA_48K + 2, 1);
    r->i = take_byte(&file);
    take_words(&file, (uint16_t *[]){&r->hl2, &r->de2, &r->bc2, &r->af2, &r->hl, &r->de, &r->bc,
                                     &r->iy, &r->ix, NULL});
    take_byte(&file);
    r->r = take_byte(&file);
    take_words(&file, (uint16_t *[]){&r->af, &r->sp, NULL});
    take_word(&file);
    take_ram(&file, snapshot);
    if (!snapshot->has_128k) {
        /* The program counter is on the stack. */
        r->pc = (uint16_t)number_at(whole, SNA_HEADER + (uint16_t)(r->sp - RAM_START), 2);
        r->sp += 2;
        return true;
    }
    r->pc = take_word(&file);
    take_word(&file);
    for (uint32_t bank = 0; bank < BANKS; bank++)
        if (!(snapshot->filled >> bank & 1))
            take_bank(&file, claim_bank(snapshot, bank));
    return !file.cut_short && file.left == 0;
}

enum { Z80_HEADER = 30, Z80_PC = 6, Z80_FLAGS = 12, Z80_PACKED = 0x20, Z80_END = 0x00EDED00 };
enum { Z80_VERSION_2 = 23, Z80_VERSION_3 = 54 }; /* the sizes of the second header */

static bool is_z80(Reader file)
{
    const uint32_t more = number_at(file, Z80_HEADER, 2);
    if (number_at(file, Z80_PC, 2) == 0)
        return more == Z80_VERSION_2 || more == Z80_VERSION_3 || more == Z80_VERSION_3 + 1;
    return file.left == Z80_HEADER + RAM_SIZE || number_at(file, file.left - 4, 4) == Z80_END;
}

/* ED ED, a count and a byte stand for a run. False unless they fill `size` exactly. */
static bool take_runs(Reader *packed, uint8_t *bytes, size_t size)
{
    for (size_t at = 0, count = 0; at < size; at += count) {
        const bool run = number_at(*packed, 0, 2) == 0xEDED;
        count = run ? take_number(packed, 3) >> 16 : 1;
        const uint8_t value = take_byte(packed);
        if (packed->cut_short || count > size - at)
            return false;
        memset(bytes + at, value, count);
    }
    return true;
}

static bool z80_has_128k(Reader header)
{
    enum { DIDAKTIK = 11, LAST_128K = 13 };
    const uint32_t model = number_at(header, 2, 1);
    const uint32_t first_128k = header.left == Z80_VERSION_2 ? 3 : 4;
    return model >= first_128k && model <= LAST_128K && model != DIDAKTIK;
}

/* BANKS or more for a page that is not RAM. */
static uint32_t z80_bank(const Snapshot *snapshot, uint32_t page)
{
    static const uint8_t BANKS_48K[] = {BANKS, BANKS, BANKS, BANKS, 2, 0, BANKS, BANKS, 5};
    if (snapshot->has_128k)
        return page - 3;
    return page < COUNT(BANKS_48K) ? BANKS_48K[page] : BANKS;
}

static bool read_z80_pages(Reader file, Snapshot *snapshot)
{
    enum { NOT_PACKED = 0xFFFF };
    const Reader header = take_counted(&file, 2);
    snapshot->registers.pc = (uint16_t)number_at(header, 0, 2);
    snapshot->has_128k = z80_has_128k(header);
    snapshot->paging = (uint8_t)number_at(header, 3, 1);
    while (file.left > 0) {
        const uint16_t size = take_word(&file);
        const uint32_t number = z80_bank(snapshot, take_byte(&file));
        Reader page = take_bytes(&file, size == NOT_PACKED ? BANK_SIZE : size);
        if (number >= BANKS)
            continue;
        uint8_t *bank = claim_bank(snapshot, number);
        if (!bank ||
            !(size == NOT_PACKED ? take_bank(&page, bank) : take_runs(&page, bank, BANK_SIZE)) ||
            page.left > 0)
            return false;
    }
    return !file.cut_short;
}

static uint16_t take_af(Reader *file)
{
    const uint16_t swapped = take_word(file);
    return (uint16_t)(swapped << 8 | swapped >> 8);
}

static bool read_z80(Reader file, Snapshot *snapshot)
{
    Registers *r = &snapshot->registers;
    /* The format's description has flags of 255 read as 1. */
    uint32_t flags = number_at(file, Z80_FLAGS, 1);
    flags = flags == 255 ? 1 : flags;
    r->af = take_af(&file);
    take_words(&file, (uint16_t *[]){&r->bc, &r->hl, &r->pc, &r->sp, NULL});
    r->i = take_byte(&file);
    r->r = (uint8_t)((take_word(&file) & 0x7FU) | flags << 7);
    take_words(&file, (uint16_t *[]){&r->de, &r->bc2, &r->de2, &r->hl2, NULL});
    r->af2 = take_af(&file);
    take_words(&file, (uint16_t *[]){&r->iy, &r->ix, NULL});
    take_bytes(&file, 3);
    if (r->pc == 0)
        return read_z80_pages(file, snapshot);
    if (!(flags & Z80_PACKED))
        return take_ram(&file, snapshot) && file.left == 0;
    uint8_t ram[RAM_SIZE];
    Reader packed = take_bytes(&file, file.left - 4);
    return take_runs(&packed, ram, RAM_SIZE) && packed.left == 0 &&
           take_number(&file, 4) == Z80_END &&
           take_ram(&(Reader){.at = ram, .left = RAM_SIZE}, snapshot);
}

static bool is_szx(Reader file)
{
    return begins_with(file, "ZXST");
}

static bool read_szx_page(Reader page, Snapshot *snapshot)
{
    const bool deflated = take_word(&page) & 1;
    const uint32_t number = take_byte(&page);
    if (number >= BANKS)
        return true;
    uint8_t *bank = claim_bank(snapshot, number);
    uLongf size = BANK_SIZE;
    if (bank && deflated)
        return uncompress(bank, &size, page.at, page.left) == Z_OK && size == BANK_SIZE;
    return bank && take_bank(&page, bank);
}

static bool read_szx(Reader file, Snapshot *snapshot)
{
    /* 16K, 48K, the three Timexes and the NTSC 48K. */
    enum { UNPAGED_MODELS = 1 << 0 | 1 << 1 | 1 << 8 | 1 << 9 | 1 << 12 | 1 << 15 };
    Registers *r = &snapshot->registers;
    const uint32_t model = number_at(take_bytes(&file, 8), 6, 1);
    snapshot->has_128k = model > 15 || !(UNPAGED_MODELS >> model & 1);
    bool has_registers = false;
    while (file.left > 0) {
        const Reader tag = take_bytes(&file, 4);
        Reader block = take_counted(&file, 4);
        if (begins_with(tag, "Z80R")) {
            take_words(&block,
                       (uint16_t *[]){&r->af, &r->bc, &r->de, &r->hl, &r->af2, &r->bc2, &r->de2,
                                      &r->hl2, &r->ix, &r->iy, &r->sp, &r->pc, NULL});
            r->i = take_byte(&block);
            r->r = take_byte(&block);
            has_registers = !block.cut_short;
        } else if (begins_with(tag, "SPCR")) {
            snapshot->paging = (uint8_t)number_at(block, 1, 1);
        } else if (begins_with(tag, "RAMP") && !read_szx_page(block, snapshot)) {
            return false;
        }
    }
    return has_registers && !file.cut_short;
}

static bool make_image(const Snapshot *snapshot, Image *image)
{
    enum { BANKS_48K = 1 << 5 | 1 << 2 | 1 << 0 };
    memset(image->memory, 0, RAM_START);
    for (size_t slot = 0; slot < 3; slot++)
        memcpy(image->memory + RAM_START + slot * BANK_SIZE,
               snapshot->banks[bank_in(snapshot, slot)], BANK_SIZE);
    image->running = true;
    image->registers = snapshot->registers;
    const uint32_t needed = snapshot->has_128k ? ALL_BANKS : BANKS_48K;
    return (snapshot->filled & needed) == needed;
}

/* Z80 and SNA have no signature, so a file may look like both. The stricter goes first. */
static const struct {
    bool (*resembles)(Reader file);
    bool (*read)(Reader file, Snapshot *snapshot);
} FORMATS[] = {{is_szx, read_szx}, {is_z80, read_z80}, {is_sna, read_sna}};

bool is_snapshot(Reader file)
{
    return is_szx(file) || is_z80(file) || is_sna(file);
}

bool snapshot_read(Image *image, Reader file, Allowance *allowance, Error *error)
{
    if (!spend(allowance, sizeof(Snapshot), error))
        return false;
    bool done = false;
    for (size_t i = 0; i < COUNT(FORMATS) && !done; i++) {
        if (!FORMATS[i].resembles(file))
            continue;
        Snapshot *snapshot = calloc(1, sizeof *snapshot);
        if (!snapshot)
            return refuse(error, "out of memory");
        done = FORMATS[i].read(file, snapshot) && make_image(snapshot, image);
        free(snapshot);
    }
    return done || refuse(error, "the snapshot is damaged: it is cut short, or does not hold a "
                                 "whole 48K or 128K of memory; get the file again");
}
