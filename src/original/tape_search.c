/* Which of the ways to load a game from a tape to believe, and what to say if there is none. */
#include "original/loading.h"
#include "original/loading_screen.h"
#include "original/search.h"
#include "original/tape_formats.h"

/* In attempts to load, of which a sound tape needs one and a modified game about a hundred. */
enum { MAX_EFFORT = 20000, IMPORT_EFFORT = 10 };

static bool make_effort(CopySearch *search, uint32_t effort)
{
    search->loading_effort += effort;
    if (search->loading_effort > MAX_EFFORT) {
        Error error;
        refuse(&error,
               "it holds so many damaged or modified copies that the limit of %d attempts to load "
               "one was passed; keep only one in it",
               MAX_EFFORT);
        search_pass_limit(search, &error);
    }
    return !search->past_limit;
}

static void complain_of_cut(CopySearch *search, size_t block)
{
    Error error;
    refuse(&error, "the tape is damaged: it is cut short at block %zu; get the file again",
           block + 1);
    search_complain(search, DAMAGED, &error);
}

static void complain_of_block(CopySearch *search, const Tape *tape, size_t block)
{
    if (tape->blocks[block].cut_short && !tape->blocks[block].announced) {
        complain_of_cut(search, block);
        return;
    }
    Error error;
    refuse(&error, "the tape is damaged: block %zu fails its checksum; get the file again",
           block + 1);
    search_complain(search, DAMAGED, &error);
}

/* What came of the attempts at one anchor. */
typedef struct {
    const Tape *tape;
    Anchor anchor;
    Loaded last;    /* that found the game */
    Loaded failing; /* the first that was neither as published nor borne out by its checksums */
    Copy *unchecked;
    bool has_sound_one;
    Error unusable;
} Attempts;

/* The published id proves the data better than any checksum, but says nothing of the code. */
static void judge(CopySearch *search, const Original *original, Loaded loaded, Attempts *attempts)
{
    const bool imports = loaded.soundness != BLOCK_BROKEN && make_effort(search, IMPORT_EFFORT);
    Error cause = {""};
    Copy *copy = imports ? search_import(search, original, &cause) : NULL;
    if (copy)
        take_screen_from_tape(copy, attempts->tape, attempts->anchor);
    if (loaded.soundness <= BLOCK_BARE && !attempts->unusable.text[0])
        attempts->unusable = cause;
    if (copy && (loaded.soundness == BLOCK_SOUND || !copy_is_modified(copy))) {
        search_offer(search, copy);
        attempts->has_sound_one = true;
    } else if (copy && loaded.soundness == BLOCK_BARE && !attempts->unchecked) {
        attempts->unchecked = copy;
    } else {
        copy_free(copy);
        if (loaded.soundness > BLOCK_BARE && !attempts->failing.found)
            attempts->failing = loaded;
    }
}

static Loaded try_anchor(CopySearch *search, const Tape *tape, const Original *original,
                         Anchor anchor)
{
    Attempts attempts = {.tape = tape, .anchor = anchor};
    for (size_t i = 0; i < LOADING_ATTEMPTS && !search_is_settled(search, original); i++) {
        const Loaded loaded = load_game(tape, original, anchor, i, &search->image);
        if (loaded.no_more || !make_effort(search, 1))
            break;
        if (!loaded.found ||
            (attempts.last.found && attempts.last.soundness == loaded.soundness &&
             memcmp(search->last_loaded.memory, search->image.memory, MEMORY_SIZE) == 0))
            continue;
        attempts.last = loaded;
        search->last_loaded = search->image;
        judge(search, original, loaded, &attempts);
    }
    if (attempts.failing.found && !attempts.has_sound_one) {
        complain_of_block(search, tape, attempts.failing.worst_block);
        copy_free(attempts.unchecked);
        return attempts.last;
    }
    if (attempts.unusable.text[0])
        search_complain(search, UNUSABLE, &attempts.unusable);
    search_offer(search, attempts.unchecked);
    return attempts.last;
}

/* Games on one engine have a few landmarks in common, and each would cost every attempt. */
static bool has_enough_anchors(const Tape *tape, const Original *original)
{
    size_t anchors = 0;
    for (Anchor anchor = {0}; find_anchor(tape, original, &anchor);)
        if (++anchors > original->fingerprint.count / 2)
            return true;
    return false;
}

static void search_for(CopySearch *search, const Tape *tape, const Original *original)
{
    if (!has_enough_anchors(tape, original))
        return;
    Loaded loaded = {0};
    uint16_t last_address = 0;
    for (Anchor anchor = {0}; !search->past_limit && !search_is_settled(search, original) &&
                              find_anchor(tape, original, &anchor);) {
        /* The later landmarks of a copy that has been loaded add nothing. */
        if (!loaded.found || anchor.block > loaded.last_block || anchor.address <= last_address)
            loaded = try_anchor(search, tape, original, anchor);
        /* One so early in its block may have begun in a marker, by chance. */
        last_address = anchor.bit > MAX_STRAY_BITS ? anchor.address : UINT16_MAX;
    }
    if (search_is_settled(search, original))
        return;
    Error error;
    refuse(&error,
           "the tape holds parts of %s that do not join up: it is incomplete or damaged, or its "
           "loader cannot be read; get the file again, or save a snapshot in an emulator",
           original->title);
    search_complain(search, IN_PIECES, &error);
}

/* Only the ROM's checksum is evidence here: another game's loader may have any. */
static void explain(CopySearch *search, const Tape *tape)
{
    for (size_t i = tape->block_count; i-- > 0;)
        if (tape->blocks[i].announced && !tape->blocks[i].speedlock && !tape->blocks[i].passes)
            complain_of_block(search, tape, i);
    if (tape->cut_short) {
        size_t whole_blocks = 0;
        while (whole_blocks < tape->block_count && !tape->blocks[whole_blocks].cut_short)
            whole_blocks++;
        complain_of_cut(search, whole_blocks);
    }
    Error error;
    if (tape->block_count == 0)
        refuse(&error, "the tape holds no data that can be read");
    else
        refuse(&error, "the tape holds another game, not %s, or %s", search->titles.text,
               tape->own_loader ? "its loader cannot be read (some encrypt the game)"
                                : "a version that is compressed or incomplete");
    const Error fact = error;
    refuse(&error,
           "%s; if it is the right game, load it in an emulator, save a snapshot at the game's "
           "menu and open that",
           fact.text);
    const Fault fault = tape->own_loader ? UNKNOWN_LOADER : ANOTHER_GAME;
    search_complain(search, tape->block_count ? fault : NO_DATA, &error);
}

/* True if its symbols may be meant in the other way. */
static bool search_reading(CopySearch *search, ByteReader file, Symbols symbols)
{
    Error error;
    Tape tape;
    if (tape_read(&tape, file, symbols, &search->allowance, &error)) {
        for (const Original *const *original = search->originals; *original; original++)
            search_for(search, &tape, *original);
        for (size_t i = 0; i < tape.snapshot_count && symbols == SYMBOLS_AS_BITS; i++)
            search_snapshot(search, tape.snapshots[i]);
        explain(search, &tape);
    } else {
        search_fail(search, DAMAGED, &error);
    }
    tape_free(&tape);
    return tape.own_coding && !search->past_limit;
}

void search_tape(CopySearch *search, ByteReader file)
{
    if (is_tape(file) && search_reading(search, file, SYMBOLS_AS_BITS))
        search_reading(search, file, SYMBOLS_AS_PULSES);
}
