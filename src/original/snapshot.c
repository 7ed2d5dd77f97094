#include "original/snapshot.h"

#include <stdlib.h>
#include <zlib.h>

enum { BANK_SIZE = 0x4000, BANKS = 8, RAM_SIZE = MEMORY_SIZE - RAM_START };

/* A 48K machine counts as a 128K one that has only banks 5, 2 and 0. */
typedef struct {
    Registers registers;
    bool has_128k, has_only_16k;
    uint8_t paging;        /* port 7FFD, whose low bits choose the bank at the top of memory */
    uint8_t plus_3_paging; /* port 1FFD of a +2A or +3, which can replace all the banks */
    uint8_t filled;        /* a bit for each bank */
    uint8_t banks[BANKS][BANK_SIZE];
} MachineSnapshot;

/* The bank in the first, second or third 16K above the ROM's place. */
static uint32_t bank_in(const MachineSnapshot *snapshot, size_t slot)
{
    static const uint8_t ALL_RAM[4][3] = {{1, 2, 3}, {5, 6, 7}, {5, 6, 3}, {7, 6, 3}};
    if (snapshot->plus_3_paging & 1)
        return ALL_RAM[snapshot->plus_3_paging >> 1 & 3][slot];
    const uint32_t banks[] = {5, 2, snapshot->has_128k ? snapshot->paging % BANKS : 0};
    return banks[slot];
}

/* Fills a bank from a page of the file. False if the page is damaged. */
typedef bool PageReader(ByteReader page, uint8_t *bank);

static bool read_plain_page(ByteReader page, uint8_t *bank)
{
    const ByteReader bytes = take_bytes(&page, BANK_SIZE);
    memcpy(bank, bytes.at, bytes.left);
    return bytes.left == BANK_SIZE;
}

/* The first sound page for each bank counts. A number of BANKS or more is not RAM. */
static void fill_bank(MachineSnapshot *snapshot, uint32_t bank, PageReader *read, ByteReader page)
{
    if (bank < BANKS && !(snapshot->filled >> bank & 1) && read(page, snapshot->banks[bank]))
        snapshot->filled |= (uint8_t)(1U << bank);
}

static void take_ram(ByteReader *file, MachineSnapshot *snapshot)
{
    for (size_t slot = 0; slot < 3; slot++)
        fill_bank(snapshot, bank_in(snapshot, slot), read_plain_page, take_bytes(file, BANK_SIZE));
}

/* For formats that are known only by their size. */
static bool ends_at(ByteReader file, size_t size)
{
    enum { MOST_PADDING = 1024 };
    take_bytes(&file, size);
    return !file.cut_short && file.left <= MOST_PADDING && is_padding(file);
}

static void take_words(ByteReader *file, uint16_t *const registers[])
{
    for (; *registers; registers++)
        **registers = take_word(file);
}

enum {
    SNA_HEADER = 27,
    SNA_48K = SNA_HEADER + RAM_SIZE,
    SNA_PAGED = SNA_48K + 4, /* a 128K one, up to the banks that are not paged in */
    SNA_MOST_BANKS_AFTER = 6,
};

static bool is_sna_128k(ByteReader file)
{
    for (size_t banks = 0; banks <= SNA_MOST_BANKS_AFTER; banks++)
        if (ends_at(file, SNA_PAGED + banks * BANK_SIZE))
            return !ends_at(file, SNA_48K);
    return false;
}

static bool is_sna(ByteReader file)
{
    return ends_at(file, SNA_48K) || is_sna_128k(file);
}

static bool read_sna(ByteReader file, MachineSnapshot *snapshot)
{
    Registers *r = &snapshot->registers;
    const ByteReader whole = file;
    snapshot->has_128k = is_sna_128k(file);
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
    return true;
}

enum { Z80_HEADER = 30, Z80_PC = 6, Z80_FLAGS = 12, Z80_PACKED = 0x20, Z80_END = 0x00EDED00 };
enum { Z80_VERSION_2 = 23, Z80_VERSION_3 = 54 }; /* the sizes of the second header */

/* ED ED, a count and a byte stand for a run. False unless they fill `size` exactly. */
static bool take_runs(ByteReader *packed, uint8_t *bytes, size_t size)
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

static bool read_packed_page(ByteReader page, uint8_t *bank)
{
    return take_runs(&page, bank, BANK_SIZE) && page.left == 0;
}

/* An SLT file is a Z80 file with a game's other levels after this mark. */
static bool is_slt_trailer(ByteReader rest)
{
    return rest.left >= 6 && memcmp(rest.at, "\0\0\0SLT", 6) == 0;
}

/* What follows the header in version 1, if it is packed. */
static bool unpack_z80_ram(ByteReader packed, uint8_t ram[RAM_SIZE])
{
    return take_runs(&packed, ram, RAM_SIZE) && take_number(&packed, 4) == Z80_END;
}

/* The format's description has flags of 255 read as 1. */
static uint32_t z80_flags(ByteReader file)
{
    const uint32_t flags = number_at(file, Z80_FLAGS, 1);
    return flags == 255 ? 1 : flags;
}

static bool is_z80(ByteReader file)
{
    const uint32_t more = number_at(file, Z80_HEADER, 2);
    if (number_at(file, Z80_PC, 2) == 0)
        return more == Z80_VERSION_2 || more == Z80_VERSION_3 || more == Z80_VERSION_3 + 1;
    const bool packed = z80_flags(file) & Z80_PACKED;
    take_bytes(&file, Z80_HEADER);
    uint8_t ram[RAM_SIZE];
    if (packed)
        return number_at(file, file.left - 4, 4) == Z80_END || unpack_z80_ram(file, ram);
    take_bytes(&file, RAM_SIZE);
    return ends_at(file, 0) || is_slt_trailer(file);
}

/* From the second header, which versions 2 and 3 have. */
static void read_z80_machine(ByteReader header, MachineSnapshot *snapshot)
{
    enum { MODEL = 2, PAGING = 3, FLAGS = 5, PLUS_3_PAGING = 54, LESSER_MODEL = 0x80 };
    enum { PLUS_3 = 7, PLUS_3_TOO = 8, DIDAKTIK = 11, PLUS_2A = 13 };
    const uint32_t model = number_at(header, MODEL, 1);
    const uint32_t first_128k = header.left == Z80_VERSION_2 ? 3 : 4;
    snapshot->has_128k = model >= first_128k && model <= PLUS_2A && model != DIDAKTIK;
    snapshot->has_only_16k = model < first_128k && number_at(header, FLAGS, 1) & LESSER_MODEL;
    snapshot->paging = (uint8_t)number_at(header, PAGING, 1);
    if (model == PLUS_3 || model == PLUS_3_TOO || model == PLUS_2A)
        snapshot->plus_3_paging = (uint8_t)number_at(header, PLUS_3_PAGING, 1);
}

/* BANKS or more for a page that is not RAM. */
static uint32_t z80_bank(const MachineSnapshot *snapshot, uint32_t page)
{
    static const uint8_t BANKS_48K[] = {BANKS, BANKS, BANKS, BANKS, 2, 0, BANKS, BANKS, 5};
    if (snapshot->has_128k)
        return page - 3;
    return page < COUNT(BANKS_48K) ? BANKS_48K[page] : BANKS;
}

static void read_z80_pages(ByteReader file, MachineSnapshot *snapshot)
{
    enum { NOT_PACKED = 0xFFFF };
    const ByteReader header = take_counted(&file, 2);
    snapshot->registers.pc = (uint16_t)number_at(header, 0, 2);
    read_z80_machine(header, snapshot);
    while (file.left > 0 && !is_slt_trailer(file)) {
        const uint16_t size = take_word(&file);
        const uint32_t bank = z80_bank(snapshot, take_byte(&file));
        if (size == NOT_PACKED)
            fill_bank(snapshot, bank, read_plain_page, take_bytes(&file, BANK_SIZE));
        else
            fill_bank(snapshot, bank, read_packed_page, take_bytes(&file, size));
    }
}

static uint16_t take_af(ByteReader *file)
{
    const uint16_t swapped = take_word(file);
    return (uint16_t)(swapped << 8 | swapped >> 8);
}

static bool read_z80(ByteReader file, MachineSnapshot *snapshot)
{
    Registers *r = &snapshot->registers;
    const uint32_t flags = z80_flags(file);
    r->af = take_af(&file);
    take_words(&file, (uint16_t *[]){&r->bc, &r->hl, &r->pc, &r->sp, NULL});
    r->i = take_byte(&file);
    r->r = (uint8_t)((take_word(&file) & 0x7FU) | flags << 7);
    take_words(&file, (uint16_t *[]){&r->de, &r->bc2, &r->de2, &r->hl2, NULL});
    r->af2 = take_af(&file);
    take_words(&file, (uint16_t *[]){&r->iy, &r->ix, NULL});
    take_bytes(&file, 3);
    uint8_t ram[RAM_SIZE];
    if (r->pc == 0)
        read_z80_pages(file, snapshot);
    else if (!(flags & Z80_PACKED))
        take_ram(&file, snapshot);
    else if (unpack_z80_ram(file, ram))
        take_ram(&(ByteReader){.at = ram, .left = RAM_SIZE}, snapshot);
    return true;
}

static bool is_szx(ByteReader file)
{
    return begins_with(file, "ZXST");
}

static bool read_szx_page(ByteReader page, uint8_t *bank)
{
    const bool deflated = take_number(&page, 3) & 1;
    uLongf size = BANK_SIZE;
    return deflated
               ? uncompress(bank, &size, page.at, (uLong)page.left) == Z_OK && size == BANK_SIZE
               : read_plain_page(page, bank);
}

static bool read_szx(ByteReader file, MachineSnapshot *snapshot)
{
    /* 16K, 48K, the three Timexes and the NTSC 48K. */
    enum { UNPAGED_MODELS = 1 << 0 | 1 << 1 | 1 << 8 | 1 << 9 | 1 << 12 | 1 << 15 };
    enum { ONLY_16K = 0, PLUS_2A = 4, PLUS_3E = 6 };
    Registers *r = &snapshot->registers;
    const uint32_t model = number_at(take_bytes(&file, 8), 6, 1);
    snapshot->has_128k = model > 15 || !(UNPAGED_MODELS >> model & 1);
    snapshot->has_only_16k = model == ONLY_16K;
    bool has_registers = false;
    bool has_paging = !snapshot->has_128k;
    while (file.left > 0) {
        const ByteReader tag = take_bytes(&file, 4);
        ByteReader block = take_counted(&file, 4);
        if (begins_with(tag, "Z80R")) {
            take_words(&block,
                       (uint16_t *[]){&r->af, &r->bc, &r->de, &r->hl, &r->af2, &r->bc2, &r->de2,
                                      &r->hl2, &r->ix, &r->iy, &r->sp, &r->pc, NULL});
            r->i = take_byte(&block);
            r->r = take_byte(&block);
            has_registers = !block.cut_short;
        } else if (begins_with(tag, "SPCR") && !block.cut_short) {
            snapshot->paging = (uint8_t)number_at(block, 1, 1);
            if (model >= PLUS_2A && model <= PLUS_3E)
                snapshot->plus_3_paging = (uint8_t)number_at(block, 2, 1);
            has_paging = true;
        } else if (begins_with(tag, "RAMP")) {
            fill_bank(snapshot, number_at(block, 2, 1), read_szx_page, block);
        }
    }
    return has_registers && (has_paging || !file.cut_short);
}

static bool make_image(const MachineSnapshot *snapshot, Image *image)
{
    memset(image->memory, 0, RAM_START);
    for (size_t slot = 0; slot < 3; slot++) {
        const uint32_t bank = bank_in(snapshot, slot);
        if (!(snapshot->filled >> bank & 1) && !(snapshot->has_only_16k && slot > 0))
            return false;
        memcpy(image->memory + RAM_START + slot * BANK_SIZE, snapshot->banks[bank], BANK_SIZE);
    }
    image->running = true;
    image->registers = snapshot->registers;
    return true;
}

static const struct {
    bool (*resembles)(ByteReader file);
    bool (*read)(ByteReader file, MachineSnapshot *snapshot);
} FORMATS[SNAPSHOT_FORMATS] = {{is_szx, read_szx}, {is_z80, read_z80}, {is_sna, read_sna}};

bool resembles_snapshot(ByteReader file, SnapshotFormat format)
{
    return FORMATS[format].resembles(file);
}

bool snapshot_read(Image *image, ByteReader file, SnapshotFormat format, Allowance *allowance,
                   Error *error)
{
    if (!spend(allowance, sizeof(MachineSnapshot), error))
        return false;
    MachineSnapshot *snapshot = calloc(1, sizeof *snapshot);
    if (!snapshot)
        return refuse(error, "out of memory");
    const bool done = FORMATS[format].read(file, snapshot) && make_image(snapshot, image);
    free(snapshot);
    return done || refuse(error, "the snapshot is damaged: it is cut short, or lacks some of the "
                                 "memory that was in use; get the file again");
}

/* Version 1, not packed. */
bool snapshot_write(const Image *image, Bytes *z80, Error *error)
{
    *z80 = (Bytes){calloc(Z80_HEADER + RAM_SIZE + 1, 1), Z80_HEADER + RAM_SIZE};
    if (!z80->data)
        return refuse(error, "out of memory");
    store_low_first(z80->data + Z80_PC, image->registers.pc, 2);
    memcpy(z80->data + Z80_HEADER, image->memory + RAM_START, RAM_SIZE);
    return true;
}
