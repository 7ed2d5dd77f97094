#include "filmation/original/twin.h"

#include "filmation/original/map.h"
#include "filmation/rules/course.h"

enum { DIRECT_STEERING = 8, WAIT_ROUNDS = 8 };

typedef enum { KEYBOARD, KEMPSTON, CURSOR, INTERFACE_2, METHODS } ControlMethod;

/* For left, right, up, down and fire. The keyboard has several of each; two sets are used. */
static const SpectrumKey KEYS[METHODS + 1][5] = {
    [KEYBOARD] = {KEY_Z, KEY_X, KEY_A, KEY_1, KEY_Q},
    [KEMPSTON] = {STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN, STICK_FIRE},
    [CURSOR] = {KEY_5, KEY_8, KEY_7, KEY_6, KEY_0},
    [INTERFACE_2] = {KEY_6, KEY_7, KEY_9, KEY_8, KEY_0},
    [METHODS] = {KEY_M, KEY_N, KEY_H, KEY_0, KEY_P},
};

/* `variation` chooses among the original's ways to give the same controls. Returns that way. */
static uint8_t hold_controls(Machine *machine, Input input, uint64_t variation)
{
    const bool direct = input & INPUT_DIRECT;
    const size_t keys = direct ? KEMPSTON + variation % 3 : variation % COUNT(KEYS);
    /* Unless it steers, "down" is the key that takes. */
    if (!direct)
        input = (Input)((input & ~INPUT_DOWN) | (input & INPUT_TAKE ? INPUT_DOWN : 0));
    else if (input & INPUT_TAKE)
        machine_press(machine, KEY_A);
    for (size_t i = 0; i < COUNT(KEYS[0]); i++)
        if (input >> i & 1)
            machine_press(machine, KEYS[keys][i]);
    if (keys == METHODS && variation % 2 && (input & INPUT_LEFT))
        machine_press(machine, KEY_B);
    if (keys == METHODS && variation % 2 && (input & INPUT_RIGHT))
        machine_press(machine, KEY_SYMBOL_SHIFT);
    return (uint8_t)(keys % METHODS * 2 + (direct ? DIRECT_STEERING : 0));
}

void iso_boot(Lockstep *lockstep)
{
    const IsoStops *at = &iso_twin_of(lockstep)->stops;
    const uint16_t stops[] = {at->turn,   at->note,      at->note_or_key, at->wait,   at->release,
                              at->finish, at->menu_keys, at->pausing,     at->paused, at->resuming};
    for (size_t i = 0; i < COUNT(stops); i++)
        lockstep->machine->stops[stops[i]] = true;
}

/* Lets the menu's tune play to its end, against our title's. */
static void hear_menu_tune(Lockstep *lockstep)
{
    const IsoTwin *twin = iso_twin_of(lockstep);
    while (lockstep_run(lockstep) == twin->stops.note_or_key) {
    }
    ToneList tune;
    lockstep->game.world->rules->title(lockstep->game.world->data, 0, &(Output){.tones = &tune});
    lockstep_match_interlude(lockstep, &tune);
}

/* The title replaces the menu. So the menu runs unseen, and is then given our title's screen. */
static uint16_t pass_menu(Lockstep *lockstep, bool first_game)
{
    const IsoTwin *twin = iso_twin_of(lockstep);
    Machine *machine = lockstep->machine;
    const bool straight_in = game_status(&lockstep->game).in_play;
    lockstep_run_to(lockstep, twin->stops.menu);
    lockstep_begin_menu(lockstep);
    lockstep_run(lockstep);
    if (first_game && twin->forces_random)
        lockstep_force(lockstep, twin->variables + RANDOM_AT, lockstep_chance(lockstep));
    if (first_game && !straight_in) {
        hear_menu_tune(lockstep);
    } else {
        machine_press(machine, KEY_ENTER);
        lockstep_run(lockstep);
    }
    for (uint32_t passes = lockstep_chance(lockstep) % 4; passes; passes--) {
        machine_release_keys(machine);
        machine_press(machine,
                      passes > 1 ? KEY_5 : (SpectrumKey)(KEY_1 + lockstep->report.steps % METHODS));
        lockstep_run(lockstep);
    }
    machine_press(machine, KEY_0);
    lockstep_run_to(lockstep, twin->stops.after_menu);
    lockstep_end_menu(lockstep);
    lockstep_force_title(lockstep, twin->draft, twin->draft_size);
    if (straight_in) {
        lockstep_force_register(lockstep, regPC, twin->stops.after_start_tune);
        lockstep_run_to(lockstep, twin->stops.after_deal);
        lockstep_force_part(lockstep, iso_map_start_options);
    }
    return lockstep_run(lockstep);
}

/* Presses the key again, lets it go, and returns where the original then stops. */
static uint16_t sit_out_pause(Lockstep *lockstep)
{
    const IsoTwin *twin = iso_twin_of(lockstep);
    ToneList sound;
    lockstep->game.world->rules->pause(&(Output){.tones = &sound});
    lockstep_match_sound(lockstep);
    machine_release_keys(lockstep->machine);
    lockstep_run_to(lockstep, twin->stops.paused);
    lockstep_match_interlude(lockstep, &sound);
    machine_press(lockstep->machine, KEY_SPACE);
    lockstep_run_to(lockstep, twin->stops.resuming);
    machine_release_keys(lockstep->machine);
    const uint16_t stop = lockstep_run(lockstep);
    lockstep_match_interlude(lockstep, &sound);
    return stop;
}

/* A pause takes no step of ours, so pausing the original after a turn must change nothing. */
static uint16_t play_turn(Lockstep *lockstep, Input input)
{
    const IsoTwin *twin = iso_twin_of(lockstep);
    Machine *machine = lockstep->machine;
    const uint64_t step = lockstep->report.steps;
    lockstep_force(lockstep, twin->variables + CONTROL_METHOD_AT,
                   hold_controls(machine, input, step / 16));
    if (!lockstep->plan.recording && !(input & INPUT_BUTTONS) && step % 256 == 0)
        machine_press(machine, KEY_SPACE);
    const uint16_t stop = lockstep_run(lockstep);
    return stop == twin->stops.pausing ? sit_out_pause(lockstep) : stop;
}

static uint16_t run_slice(Lockstep *lockstep)
{
    const IsoTwin *twin = iso_twin_of(lockstep);
    const uint16_t loop = machine_get(lockstep->machine, regPC);
    const uint32_t polls =
        loop == twin->stops.wait || loop == twin->stops.release ? POLLS_PER_SLICE : 1;
    uint16_t stop = loop;
    for (uint32_t i = 0; i < polls && stop == loop; i++)
        stop = lockstep_run(lockstep);
    return stop;
}

/* The original keeps its phase in its program counter, and its progress in registers. */
static void match_phase(Lockstep *lockstep, uint16_t stop)
{
    const IsoTwin *twin = iso_twin_of(lockstep);
    const struct {
        uint16_t stop;
        TuneId tune;
    } phases[] = {
        [ISO_START_TUNE] = {twin->stops.note, TUNE_START},
        [ISO_PLAYING] = {twin->stops.turn, TUNES},
        [ISO_ARRIVAL_TUNE] = {twin->stops.note, TUNE_ARRIVAL},
        [ISO_ARRIVAL_WAIT] = {twin->stops.wait, TUNES},
        [ISO_SUMMARY_SHOWN] = {twin->stops.release, TUNES},
        [ISO_SUMMARY_TUNE] = {twin->stops.note_or_key, TUNE_SUMMARY},
        [ISO_SUMMARY_WAIT] = {twin->stops.wait, TUNES},
        [ISO_SCENE] = {twin->stops.turn, TUNES},
        [ISO_SCENE_TUNE] = {twin->stops.note, TUNE_WON},
        [ISO_FINISHED] = {twin->stops.finish, TUNES},
    };
    const Machine *machine = lockstep->machine;
    const IsoState *state = (const IsoState *)&lockstep->game.state;
    const TuneId tune = phases[state->phase].tune;
    int32_t progress = 0;
    if (tune != TUNES)
        progress = machine_get(machine, regDE) - twin->layout->tunes[tune];
    else if (stop == twin->stops.wait)
        progress = ((WAIT_ROUNDS - machine_get(machine, regBC) / 256) * 0x10000 +
                    (uint16_t)-machine_get(machine, regHL)) /
                   POLLS_PER_SLICE;
    if (stop != phases[state->phase].stop)
        lockstep_mismatch(lockstep, "phase: we are in phase %u, the original is at $%04X",
                          state->phase, stop);
    else if (progress != state->progress)
        lockstep_mismatch(lockstep, "progress: we have %u, the original has %d", state->progress,
                          progress);
}

void iso_follow(Lockstep *lockstep, const State *before, Input input)
{
    const uint8_t phase = ((const IsoState *)before)->phase;
    uint16_t stop = 0;
    machine_release_keys(lockstep->machine);
    if (phase == ISO_SWITCHED_ON || phase == ISO_FINISHED) {
        stop = pass_menu(lockstep, phase == ISO_SWITCHED_ON);
    } else if (phase == ISO_PLAYING) {
        stop = play_turn(lockstep, input);
    } else {
        if (input & (phase == ISO_SCENE ? INPUT_FIRE | INPUT_TAKE : INPUT_BUTTONS))
            machine_press(lockstep->machine, KEY_1);
        stop = run_slice(lockstep);
    }
    match_phase(lockstep, stop);
}

void iso_run_freely(const IsoTwin *twin, Machine *machine, Input input)
{
    machine_release_keys(machine);
    machine->memory[twin->variables + CONTROL_METHOD_AT] = hold_controls(machine, input, KEYBOARD);
    machine->memory[twin->variables + LIVES_AT] = 5;
    machine_run(machine, 10ULL * TSTATES_PER_SECOND);
}

static void run_to(Machine *machine, uint16_t address)
{
    machine_run_to(machine, address, 10ULL * TSTATES_PER_SECOND);
}

/* A key cuts the menu's tune short. The start tune takes always as long, and is left out. */
void iso_deal_again(const IsoTwin *twin, Machine *machine, uint64_t dice)
{
    machine_set(machine, regPC, twin->stops.finish);
    machine_release_keys(machine);
    machine_press(machine, KEY_ENTER);
    for (uint64_t passes = 1 + dice % 8; passes; passes--)
        run_to(machine, twin->stops.menu_keys);
    machine_press(machine, KEY_0);
    run_to(machine, twin->stops.after_menu);
    machine_set(machine, regPC, twin->stops.after_start_tune);
    run_to(machine, twin->stops.after_deal);
}
