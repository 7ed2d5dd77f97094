#include "original/loading.h"

#include "original/bits.h"

enum { LANDMARK_BITS = 64, SIEVE_BITS = 4096 };

static const Landmark *landmark_of(const Fingerprint *fingerprint, uint32_t checksum)
{
    for (size_t i = 0; i < fingerprint->count; i++)
        if (fingerprint->landmarks[i].checksum == checksum)
            return &fingerprint->landmarks[i];
    return NULL;
}

/* `sieve` has a bit set for the low bits of each landmark's checksum. */
static bool find_in_block(const uint8_t *bytes, size_t bits, const Fingerprint *fingerprint,
                          const uint8_t *sieve, Anchor *anchor)
{
    /* The eight bytes that end at each alignment, of which one moves on with every bit. */
    uint64_t words[8] = {0};
    const size_t first = anchor->bit;
    uint8_t byte = 0;
    for (size_t bit = first; bit < bits; bit++) {
        byte = (uint8_t)(byte << 1 | bit_at(bytes, bit));
        words[bit % 8] = words[bit % 8] >> 8 | (uint64_t)byte << 56;
        const uint32_t checksum = landmark_checksum(words[bit % 8]);
        if (!has_bit(sieve, checksum % SIEVE_BITS) || bit + 1 < first + LANDMARK_BITS)
            continue;
        const Landmark *landmark = landmark_of(fingerprint, checksum);
        if (landmark) {
            anchor->bit = bit + 1 - LANDMARK_BITS;
            anchor->address = landmark->address;
            return true;
        }
    }
    return false;
}

bool find_anchor(const Tape *tape, const Original *original, Anchor *anchor)
{
    const Fingerprint *fingerprint = &original->fingerprint;
    uint8_t sieve[SIEVE_BITS / 8] = {0};
    for (size_t i = 0; i < fingerprint->count; i++)
        put_bit(sieve, fingerprint->landmarks[i].checksum % SIEVE_BITS, true);
    anchor->bit += anchor->address ? LANDMARK_BITS : 0;
    for (; anchor->block < tape->block_count; anchor->block++, anchor->bit = 0) {
        const Block *block = &tape->blocks[anchor->block];
        if (find_in_block(block_bytes(tape, block), block->bits, fingerprint, sieve, anchor))
            return true;
    }
    return false;
}

/* What is not data in a block: `lead` bits, and after the whole bytes of data `trailer` more. */
typedef struct {
    uint8_t lead, trailer;
    bool keeps_odd_bits; /* those after the last whole byte are data too */
} BlockFrame;

/*
 * The first attempt takes each block's likeliest frame. Then come all the frames that a loader may
 * give every block alike, whether or not a checksum bears them out, and last the other mixtures of
 * each block's own.
 */
enum { LEADS = MAX_STRAY_BITS + 8 + 2, TRAILERS = 3, SHARED_FRAMES = LEADS * TRAILERS + 1 };

typedef struct {
    const Tape *tape;
    const Original *original;
    uint8_t *memory;
    size_t alignment;         /* the bit of a byte at which the anchor lies */
    const BlockFrame *shared; /* or NULL */
    size_t mixture;           /* a digit for each block in turn, which chooses among its frames */
    size_t counts[BLOCK_BROKEN + 1];
    Loaded loaded;
} Loading;

typedef struct {
    BlockFrame list[4 * (MAX_STRAY_BITS + 1) + 1];
    size_t count;
} FrameList;

/* A frame for each of these leads, those that leave the fewest bits over first. */
static void add_leads(FrameList *frames, const Block *block, uint32_t leads, uint8_t flag_bits)
{
    /* A last bit that was only guessed can make a byte of the seven before it. */
    for (size_t tail = 0; tail < 8U + block->guessed; tail++)
        for (size_t lead = (block->bits - tail) % 8; lead <= MAX_STRAY_BITS; lead += 8)
            if (leads >> lead & 1)
                frames->list[frames->count++] =
                    (BlockFrame){(uint8_t)(lead + flag_bits), (uint8_t)(1 + tail / 8), false};
}

static void add_checked(FrameList *frames, const Block *block, uint8_t flag_bits)
{
    add_leads(frames, block, block->whole ? 1 : block->proves, flag_bits);
    add_leads(frames, block, block->whole ? 0 : block->passes & ~block->proves, flag_bits);
}

static BlockFrame choose_frame(Loading *loading, const Block *block)
{
    if (loading->shared)
        return *loading->shared;
    FrameList frames = {0};
    if (!block->speedlock)
        add_checked(&frames, block, 8);
    add_checked(&frames, block, 0);
    if (!block->speedlock || frames.count == 0)
        frames.list[frames.count++] = (BlockFrame){0};
    const BlockFrame frame = frames.list[loading->mixture % frames.count];
    loading->mixture /= frames.count;
    return frame;
}

/* Bits of a block, from the first to just past the last. */
typedef struct {
    size_t from, to;
    bool checked; /* they are just those that the block's checksum is of */
} BitSpan;

static BitSpan data_of(Loading *loading, size_t number)
{
    const Block *block = &loading->tape->blocks[number];
    if (block_is_header(loading->tape, block))
        return (BitSpan){0};
    const BlockFrame frame = choose_frame(loading, block);
    if (block->bits < frame.lead + 8U * frame.trailer)
        return (BitSpan){0};
    const size_t odd_bits = frame.keeps_odd_bits ? 0 : (block->bits - frame.lead) % 8;
    const uint32_t leads = block->proves | (block->speedlock ? 0U : (uint32_t)block->proves << 8);
    return (BitSpan){frame.lead, block->bits - odd_bits - 8UL * frame.trailer,
                     frame.trailer > 0 && leads >> frame.lead & 1};
}

static void load_span(Loading *loading, size_t number, BitSpan span, size_t memory_bit)
{
    if (span.from == span.to)
        return;
    const Block *block = &loading->tape->blocks[number];
    copy_bits(loading->memory, memory_bit, block_bytes(loading->tape, block), span.from,
              span.to - span.from);
    const size_t alignment = (span.from - memory_bit) % 8;
    const size_t other = (alignment + loading->original->scrambled_by) % 8;
    Soundness soundness =
        block_soundness(loading->tape, block, (uint8_t)(1U << alignment | 1U << other));
    /* Read a bit early or late, a damaged block often passes, and no landmark may show that. */
    if (soundness == BLOCK_SOUND && !block->whole &&
        (!span.checked || alignment != loading->alignment))
        soundness = block->speedlock ? BLOCK_DOUBTFUL : BLOCK_BARE;
    loading->counts[soundness]++;
    if (soundness > loading->loaded.soundness) {
        loading->loaded.soundness = soundness;
        loading->loaded.worst_block = number;
    }
}

static bool load_before(Loading *loading, Anchor anchor, BitSpan span)
{
    const size_t first = 8UL * loading->original->first_address;
    size_t at = 8UL * anchor.address;
    for (size_t number = anchor.block;; span = data_of(loading, --number)) {
        if (span.to - span.from > at - first)
            span.from = span.to - (at - first);
        at -= span.to - span.from;
        load_span(loading, number, span, at);
        if (at == first || number == 0)
            return at == first;
    }
}

static bool load_after(Loading *loading, Anchor anchor, BitSpan span)
{
    const size_t end = 8UL * loading->original->end_address;
    size_t at = 8UL * anchor.address;
    for (size_t number = anchor.block;; span = data_of(loading, ++number)) {
        if (span.to - span.from > end - at)
            span.to = span.from + (end - at);
        load_span(loading, number, span, at);
        at += span.to - span.from;
        loading->loaded.last_block = number;
        if (at == end || number + 1 == loading->tape->block_count)
            return at == end;
    }
}

Loaded load_game(const Tape *tape, const Original *original, Anchor anchor, size_t attempt,
                 Image *image)
{
    Loading loading = {
        .tape = tape, .original = original, .memory = image->memory, .alignment = anchor.bit % 8};
    BlockFrame shared = {.keeps_odd_bits = true};
    if (attempt > SHARED_FRAMES)
        loading.mixture = attempt - SHARED_FRAMES;
    else if (attempt > 0)
        loading.shared = &shared;
    if (attempt > 1)
        shared = (BlockFrame){(uint8_t)((attempt - 2) % LEADS),
                              (uint8_t)(((attempt - 2) / LEADS + 1) % TRAILERS), false};

    const BitSpan span = data_of(&loading, anchor.block);
    if (anchor.bit < span.from || anchor.bit > span.to)
        return loading.loaded;
    memset(image, 0, sizeof *image);
    const bool before =
        load_before(&loading, anchor, (BitSpan){span.from, anchor.bit, span.checked});
    const bool after = load_after(&loading, anchor, (BitSpan){anchor.bit, span.to, span.checked});
    Loaded loaded = loading.loaded;
    loaded.no_more = loading.mixture > 0;
    loaded.found = before && after && fingerprint_matches(&original->fingerprint, image->memory);
    /* A loader that checks some of the game's blocks checks the others too. */
    const size_t *counts = loading.counts;
    if (loaded.soundness == BLOCK_BARE && 2 * counts[BLOCK_SOUND] >= counts[BLOCK_BARE])
        loaded.soundness = BLOCK_DOUBTFUL;
    return loaded;
}
