/* Taking the original through the same frames as our rules. */
#include <string.h>

#include "games/aticatac/original/layout.h"

/* Where the original is stopped. */
enum {
    MENU = 0x7C2F,
    NEW_GAME = 0x7D9A,
    DOOR_PICKED = 0x950D,
    ENTER_ROOM = 0x9147,
    ITEM_TURN = 0x7DDC,
    CREATURE_TURN = 0x7E03,
    SHOWN_RECORD = 0x92A6,
    STRAY_WIDTH = 0x9F65,
    FALL_CLICKED = 0x9754,
    WAY_OUT = 0x96EC,
    ENDING_WAIT = 0x8C4A,
    PAUSE_CHECK = 0x9489,
    PAUSE_BEGUN = 0x9497,
    PAUSED = 0x94A1,
    PAUSE_ENDED = 0x94AB,
};

static const ChanceRead CHANCE_READS[] = {
    {0x8333, FROM_REFRESH}, {0x8458, FROM_REFRESH}, {0x8490, FROM_REFRESH}, {0x859C, FROM_REFRESH},
    {0x85A6, FROM_REFRESH}, {0x86F2, FROM_REFRESH}, {0x86FF, FROM_REFRESH}, {0x87D7, FROM_REFRESH},
    {0x8964, FROM_REFRESH}, {0xA474, FROM_HL},
};

/* clang-format off */
static const Exemption EXEMPTIONS[] = {
    {EXEMPT_IGNORED,  0x5C79, 0x5C79,  1, "the frame counter's second byte, once a game has begun"},
    {EXEMPT_STACK,    0x5D00, 0x5DFF,  1, "the stack"},
    {EXEMPT_IGNORED,  0x5E00, 0x5E00,  1, "the menu's choices, but for the hero"},
    {EXEMPT_CONSTANT, 0x5E01, 0x5E02,  1, "the font in use: between steps, that of the digits"},
    {EXEMPT_SCRATCH,  0x5E04, 0x5E04,  1, "a flag that is never read"},
    {EXEMPT_IGNORED,  0x5E06, 0x5E06,  1, "the upper byte of luck, which never reaches the lower"},
    {EXEMPT_SCRATCH,  0x5E07, 0x5E0F,  1, "unused"},
    {EXEMPT_SCRATCH,  0x5E10, 0x5E11,  1, "the size of the sprite being painted"},
    {EXEMPT_SCRATCH,  0x5E15, 0x5E15,  1, "the graphic being wiped"},
    {EXEMPT_SCRATCH,  0x5E18, 0x5E19,  1, "rows left to wipe and to draw"},
    {EXEMPT_SCRATCH,  0x5E1B, 0x5E1C,  1, "the place in the room's list of fixtures"},
    {EXEMPT_SCRATCH,  0x5E22, 0x5E24,  1, "the colour of a text; a line's length and direction"},
    {EXEMPT_SCRATCH,  0x5E53, 0x5E54,  1, "an unused byte, and the percentage about to be printed"},
    {EXEMPT_SCRATCH,  0x5E57, 0x5FFF,  1, "cleared for each game, and never used"},
    {EXEMPT_SCRATCH,  0x6026, 0x604E,  8, "the template's rooms for the great key and three keys"},
    {EXEMPT_SCRATCH,  0x640E, 0x640E,  1, "the template's room for the mummy"},
    {EXEMPT_IGNORED,  0x7CEA, 0x7CEF,  1, "which lines of the menu flash"},
    {EXEMPT_SCRATCH,  0x8C2D, 0x8C31,  1, "a record for drawing the gauge"},
    {EXEMPT_SCRATCH,  0x9482, 0x9488,  6, "the next life's room and graphic"},
    {EXEMPT_SCRATCH,  0x96C7, 0x96C7,  1, "patched code: marking a room"},
    {EXEMPT_SCRATCH,  0x99D7, 0x99D7,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x99F9, 0x99F9,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x9A36, 0x9A36,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x9A78, 0x9A78,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x9ADD, 0x9ADD,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x9B06, 0x9B06,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x9B43, 0x9B43,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x9B88, 0x9B88,  1, "patched code: a fixture's blend"},
    {EXEMPT_SCRATCH,  0x9C3F, 0x9C42,  3, "patched code: fetching a vertex"},
    {EXEMPT_SCRATCH,  0x9C55, 0x9C58,  3, "patched code: fetching a vertex"},
    {EXEMPT_SCRATCH,  0x9EE5, 0x9EE5,  1, "patched code: shifting a sprite"},
    {EXEMPT_SCRATCH,  0x9F2A, 0x9F2A,  1, "patched code: shifting a sprite"},
    {EXEMPT_SCRATCH,  0xA17D, 0xA184,  1, "a record for drawing icons"},
    {EXEMPT_IGNORED,  0xEA92, 0xEA92,  1, "the hero's blocked ways; all the byte while he is down"},
    {EXEMPT_IGNORED,  0xEA97, 0xEA97,  1, "which of two empty graphics he has if he dies when down"},
    {EXEMPT_SCRATCH,  0xEAAA, 0xEE52,  8, "a dropped item's mark"},
    {EXEMPT_SCRATCH,  0xEAAF, 0xEE57,  8, "an item's last byte"},
    {EXEMPT_SCRATCH,  0xEAAE, 0xEE56,  8, "in a gravestone only, what it copies of the hero's speed"},
    {EXEMPT_SCRATCH,  0xEE59, 0xEE59,  1, "the room of his hands, until they have followed him"},
    {EXEMPT_SCRATCH,  0xEE6B, 0xEEDB, 16, "a creature's target across, but for the mummy's"},
    {EXEMPT_SCRATCH,  0xEE6C, 0xEEDC, 16, "a creature's target down, but for the mummy's"},
    {EXEMPT_IGNORED,  0xEED6, 0xEED6,  1, "the hunchback's heading"},
    {EXEMPT_SCRATCH,  0xEED8, 0xEED9,  1, "the hunchback's speed"},

    {EXEMPT_MENU,     0x7C29, 0x7D9A,  1, "the menu"},
    {EXEMPT_ROM_READ, 0x92A6, 0x92A6,  1, "the hands are drawn, blank, above the screen"},
    {EXEMPT_ROM_READ, 0x950D, 0x950D,  1, "the byte that picks a timed door"},

    {FORCED_REGISTER, 0x950D, 0x950D,  1, "that byte, from chance"},
    {FORCED_REGISTER, 0x9F65, 0x9F65,  1, "the stray width of a wipe, from chance"},
    {FORCED_REGISTER, 0x8C4C, 0x8C4C,  1, "the ending's wait is cut short"},
    {FORCED_REGISTER, 0x7DDC, 0x7DDC,  1, "the tour drops a game, and jumps to the menu"},
    {FORCED_REGISTER, 0x7E03, 0x7E03,  1, "the tour drops a game, and jumps to the menu"},
    {FORCED_REGISTER, 0x9754, 0x9754,  1, "the tour drops a game, and jumps to the menu"},
    {FORCED_REGISTER, 0x96EC, 0x96EC,  1, "the tour drops a game, and jumps to the menu"},
    {FORCED_BYTE,     0x5C78, 0x5C79,  1, "the frame counter: our frames, and a game's two dice"},
    {FORCED_BYTE,     0x5E00, 0x5E00,  1, "the control method, so that all three are tried"},
    {FORCED_BYTE,     0xEA90, 0xEA97,  1, "with `--room` or `--from`, the hero"},
    {FORCED_BYTE,     0x5E2D, 0x5E2D,  1, "with `--from`, the walls that he has passed"},
    {FORCED_BYTE,     0x5E3C, 0x5E3C,  1, "with `--from`, his wait to rise"},
    {FORCED_BYTE,     0xEE59, 0xEE59,  1, "with `--room`, the room of his hands"},
    {FORCED_BYTE,     0xEEE0, 0xFFF8,  8, "with `--from`, the kind of the one door that he opens"},
    {FORCED_BYTE,     0xEEE5, 0xFFFD,  8, "with `--from`, that door's bar"},
    {FORCED_BYTE,     0x5E30, 0x5E3B,  1, "with `--carry`, his pockets"},
    {FORCED_BYTE,     0xEAA8, 0xEE50,  8, "with `--carry`, the graphics of the items in them"},
};
/* clang-format on */

static void boot(Lockstep *lockstep)
{
    static const uint16_t STOPS[] = {MENU,         NEW_GAME,      DOOR_PICKED,  ENTER_ROOM,
                                     ITEM_TURN,    CREATURE_TURN, SHOWN_RECORD, STRAY_WIDTH,
                                     FALL_CLICKED, WAY_OUT,       ENDING_WAIT,  PAUSE_CHECK,
                                     PAUSE_BEGUN,  PAUSED,        PAUSE_ENDED};
    for (size_t i = 0; i < COUNT(STOPS); i++)
        lockstep->machine->stops[STOPS[i]] = true;
}

typedef enum { KEYBOARD, KEMPSTON, CURSOR, METHODS } AticMethod;

/* Returns the menu's choices with that method among them. */
static uint8_t hold_controls(Machine *machine, Input input, AticMethod method)
{
    static const SpectrumKey KEYS[METHODS][6] = {
        {KEY_Q, KEY_W, KEY_R, KEY_E, KEY_T, KEY_Z},
        {STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN, STICK_FIRE, KEY_SYMBOL_SHIFT},
        {KEY_5, KEY_8, KEY_7, KEY_6, KEY_0, KEY_SYMBOL_SHIFT},
    };
    machine_release_keys(machine);
    for (size_t bit = 0; bit < COUNT(KEYS[0]); bit++)
        if (input >> bit & 1)
            machine_press(machine, KEYS[method][bit]);
    return (uint8_t)((machine->memory[MENU_CHOICE] & HERO_CHOICE) | method * 2);
}

static void hand_over_controls(Lockstep *lockstep, Input input)
{
    const AticMethod method = (AticMethod)(lockstep->report.steps / 64 % METHODS);
    lockstep_force(lockstep, MENU_CHOICE, hold_controls(lockstep->machine, input, method));
}

/* The original reads the ROM for every pair of records, but heeds it only for two plain doors. */
static void pick_timed_door(Lockstep *lockstep)
{
    Machine *machine = lockstep->machine;
    const uint8_t *pair =
        machine->memory + (machine_get(machine, regHL_) & ~(LONG_RECORD_SIZE - 1));
    const AticWorld *world = world_of(lockstep);
    const bool heeded =
        pair[0] == pair[RECORD_SIZE] && world->kinds[atic_fixture_of_graphic(pair[0])].timed;
    const uint8_t value = heeded ? lockstep_chance(lockstep) : 0;
    lockstep_force_register(lockstep, regAF, (uint16_t)(value << 8));
    lockstep_excuse_rom_read(lockstep);
}

/* The record of the hero's hands is drawn, blank, above the screen's top, which is in the ROM. */
static void pass_shown_record(Lockstep *lockstep)
{
    if (machine_get(lockstep->machine, regIX) == HANDS_RECORD)
        lockstep_excuse_rom_read(lockstep);
    else if (lockstep->watch.read_rom)
        lockstep_mismatch(lockstep, "the original reads the ROM where we do not ask chance");
}

/* A pause takes no steps, so the original is paused now and then to show that nothing changes. */
static void press_pause(Lockstep *lockstep, uint16_t stop, Input input)
{
    Machine *machine = lockstep->machine;
    hand_over_controls(lockstep, input);
    if (stop == PAUSED ||
        (stop == PAUSE_CHECK && machine->memory[PASSES] == 0 && !(input & INPUT_TAKE)))
        machine_press(machine, KEY_SPACE);
}

/* Runs on to the next place where a step may end or a room begins. 0 after a mismatch. */
static uint16_t run_to_boundary(Lockstep *lockstep, Input input)
{
    while (!lockstep->report.mismatches) {
        const uint16_t stop = lockstep_run(lockstep);
        if (stop == DOOR_PICKED)
            pick_timed_door(lockstep);
        else if (stop == STRAY_WIDTH)
            lockstep_force_register(lockstep, regHL, lockstep_chance(lockstep));
        else if (stop == SHOWN_RECORD)
            pass_shown_record(lockstep);
        else if (stop >= PAUSE_CHECK && stop <= PAUSE_ENDED)
            press_pause(lockstep, stop, input);
        else
            return stop;
    }
    return 0;
}

static void expect_stop(Lockstep *lockstep, uint16_t stop, Input input)
{
    if (run_to_boundary(lockstep, input) != stop)
        lockstep_mismatch(lockstep, "the original does not come to $%04X to start a game", stop);
}

/* Goes through the menu, choosing each of the controls in turn. */
static void begin_game(Lockstep *lockstep, Input input)
{
    static const SpectrumKey HEROES[] = {KEY_4, KEY_5, KEY_6};
    Machine *machine = lockstep->machine;
    const uint16_t at = machine_get(machine, regPC);
    if (at == ENDING_WAIT) {
        machine_step(machine);
        lockstep_force_register(lockstep, regBC, 0x0100); /* one round of the twenty is enough */
    }
    if (at == ENDING_WAIT || at == ENTRY)
        lockstep_run_to(lockstep, AFTER_GAME);
    else
        lockstep_force_register(lockstep, regPC, AFTER_GAME); /* the tour has dropped a game */
    lockstep_begin_menu(lockstep);
    expect_stop(lockstep, MENU, input);
    machine_release_keys(machine);
    machine_press(machine, (SpectrumKey)(KEY_1 + lockstep->report.steps % 3));
    machine_press(machine, HEROES[state_of(lockstep)->opening.hero]);
    expect_stop(lockstep, MENU, input);
    machine_press(machine, KEY_0);
    expect_stop(lockstep, NEW_GAME, input);
    lockstep_end_menu(lockstep);

    hand_over_controls(lockstep, input);
    for (uint32_t die = 0; die < ATIC_DICE; die++)
        lockstep_force(lockstep, FRAMES + die, lockstep_chance(lockstep));
    expect_stop(lockstep, ENTER_ROOM, input);
    lockstep_force_part(lockstep, atic_map_start_options);
}

static uint32_t record_of_turn(uint32_t turn)
{
    return turn <= ORIGINAL_ITEMS
               ? ITEM_RECORDS + turn * RECORD_SIZE
               : CREATURE_RECORDS + (turn - ORIGINAL_ITEMS - 1) * LONG_RECORD_SIZE;
}

/* Whether the original has come as far as our step did. If it has gone another way, says so. */
static bool has_caught_up(Lockstep *lockstep, uint16_t stop)
{
    const AticState *state = state_of(lockstep);
    const Machine *machine = lockstep->machine;
    AticPhase phase = ATIC_PLAYING;
    if (stop == FALL_CLICKED) {
        if (!sound_has_caught_up(&lockstep->sound, &lockstep->tones))
            return false;
        phase = ATIC_FALLING;
    } else if (stop == ITEM_TURN || stop == CREATURE_TURN) {
        const uint16_t behind = (uint16_t)(state->passes - peek_word(machine->memory, PASSES));
        const bool there = state->phase == ATIC_PLAYING &&
                           machine_get(machine, regIX) == record_of_turn(state->turn);
        if (behind ? behind < 0x8000 : !there)
            return false;
    } else if (stop == ENTER_ROOM) {
        return false;
    } else if (stop != WAY_OUT) {
        phase = ATIC_ENDING;
    }
    if (phase != state->phase)
        lockstep_mismatch(lockstep, "phase: we have %u, the original has %u", state->phase, phase);
    return true;
}

/* The game borrows bytes of its pictures and their tables as it draws, and must give all back. */
static void match_pictures(Lockstep *lockstep)
{
    const bool *written = lockstep->watch.written;
    const bool *next = written + CODE_END;
    while ((next = memchr(next, true, (size_t)(written + GAME_END - next)))) {
        const uint32_t address = (uint32_t)(next++ - written);
        lockstep_match_bytes(lockstep, address, lockstep->copy->image.memory + address, 1,
                             "pictures");
    }
}

static void follow(Lockstep *lockstep, const State *any_before, Input input)
{
    const AticState *before = (const AticState *)any_before;
    const AticState *after = state_of(lockstep);
    if (before->phase == ATIC_ENDING)
        return;
    if (before->phase == ATIC_BETWEEN_GAMES) {
        begin_game(lockstep, input);
    } else {
        hand_over_controls(lockstep, input);
        if (!before->frames_missed)
            lockstep_force(lockstep, FRAMES, lockstep->machine->memory[FRAMES] + 1);
        if (before->passes == after->passes && before->turn == after->turn &&
            before->phase == after->phase && before->fall_left == after->fall_left)
            return; /* earlier work fills this frame */
    }
    while (!has_caught_up(lockstep, run_to_boundary(lockstep, input)))
        continue;
    match_pictures(lockstep);
}

/* Keeps the hero alive so that all the time goes on play. */
static void run_freely(Machine *machine, Input input)
{
    machine->memory[MENU_CHOICE] = hold_controls(machine, input, KEMPSTON);
    machine->memory[LIVES] = 3;
    machine_run_frame(machine);
}

const Twin atic_twin = {
    .instructions = 4661 + 1, /* with the jump at DISPATCH */
    .chance_reads = CHANCE_READS,
    .chance_read_count = COUNT(CHANCE_READS),
    .exemptions = {EXEMPTIONS, COUNT(EXEMPTIONS)},
    .rest_slack = 3 * TSTATES_PER_FRAME, /* the charges for drawing a room's furniture */
    .boot = boot,
    .follow = follow,
    .map = atic_map,
    .tour = atic_tour,
    .run_freely = run_freely,
    .free_run = &atic_free_run,
};
