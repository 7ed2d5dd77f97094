#include "original/lockstep.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/catalogue.h"

/* No step of any game takes a minute. */
static const uint64_t PATIENCE = 60ULL * TSTATES_PER_SECOND;

static void audit(Lockstep *lockstep)
{
    Error error;
    if (!audit_step(&lockstep->audit, lockstep->twin->exemptions, lockstep->machine, &error))
        lockstep_mismatch(lockstep, "%s", error.text);
}

Lockstep *lockstep_new(const Copy *copy, const VerifyPlan *plan, Error *error)
{
    if (!copy->original->twin) {
        refuse_lacking(copy->original->rules, "comparison with the original", error);
        return NULL;
    }
    Lockstep *lockstep = calloc(1, sizeof *lockstep);
    if (!lockstep || !(lockstep->machine = machine_new(&copy->image))) {
        refuse(error, "out of memory");
    } else if (game_start(&lockstep->game, copy->world, &plan->options, error)) {
        const Twin *twin = copy->original->twin;
        lockstep->copy = copy;
        lockstep->twin = twin;
        lockstep->plan = *plan;
        lockstep->sound = (SoundMatch){
            .watch = &lockstep->watch, .exemptions = twin->exemptions, .slack = twin->rest_slack};
        lockstep->audit.noise = plan->options.seed;
        lockstep->report.instructions = twin->instructions;
        machine_watch(lockstep->machine, &lockstep->watch);
        for (size_t i = 0; i < twin->chance_read_count; i++)
            lockstep->machine->stops[twin->chance_reads[i].address] = true;
        if (plan->contended)
            machine_contend(lockstep->machine);
        twin->boot(lockstep);
        audit(lockstep);
        return lockstep;
    }
    lockstep_free(lockstep);
    return NULL;
}

void lockstep_free(Lockstep *lockstep)
{
    if (lockstep)
        machine_free(lockstep->machine);
    free(lockstep);
}

Machine *lockstep_set_free(const Lockstep *lockstep)
{
    Machine *machine = machine_copy(lockstep->machine);
    for (size_t i = 0; machine && i < lockstep->twin->chance_read_count; i++)
        machine->stops[lockstep->twin->chance_reads[i].address] = false;
    return machine;
}

bool lockstep_going(const Lockstep *lockstep)
{
    return lockstep->report.steps < lockstep->plan.steps && !lockstep->report.mismatches;
}

void lockstep_mismatch(Lockstep *lockstep, const char *format, ...)
{
    if (lockstep->report.mismatches++)
        return;
    char what[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    const World *world = lockstep->game.world;
    refuse(&lockstep->report.first_mismatch, "step %" PRIu64 ", room %s: %s",
           lockstep->report.steps, world_room_name(world, game_status(&lockstep->game).room), what);
}

uint8_t lockstep_chance(Lockstep *lockstep)
{
    if (lockstep->chances_used < lockstep->chances.count)
        return lockstep->chances.values[lockstep->chances_used++];
    lockstep_mismatch(lockstep, "chance: the original reads a value at $%04X that we did not",
                      machine_get(lockstep->machine, regPC));
    return 0;
}

/* Runs the instruction, which finds our value where it looks. */
static void hand_over_chance(Lockstep *lockstep, ChanceSource source)
{
    Machine *machine = lockstep->machine;
    const uint8_t value = lockstep_chance(lockstep);
    const bool read_rom = lockstep->watch.read_rom;
    if (source == FROM_REFRESH) {
        /* The register counts the two bytes of the instruction that reads it. */
        machine_set(machine, regR, (uint8_t)(value - 2));
        machine_set(machine, regR7, value);
        machine_step(machine);
    } else if (source == FROM_OPERAND) {
        uint8_t *byte =
            &machine->memory[peek_word(machine->memory, machine_get(machine, regPC) + 1U)];
        const uint8_t kept = *byte;
        *byte = value;
        machine_step(machine);
        *byte = kept;
    } else {
        /* The pointer may be anywhere, even at this instruction, so it is lent a ROM byte. */
        const uint16_t kept = machine_get(machine, regHL);
        machine->memory[0] = value;
        machine_set(machine, regHL, 0);
        machine_step(machine);
        machine_set(machine, regHL, kept);
    }
    lockstep->watch.read_rom = read_rom;
}

static const ChanceRead *chance_read_at(const Twin *twin, uint16_t address)
{
    for (size_t i = 0; i < twin->chance_read_count; i++)
        if (twin->chance_reads[i].address == address)
            return &twin->chance_reads[i];
    return NULL;
}

uint16_t lockstep_run(Lockstep *lockstep)
{
    Machine *machine = lockstep->machine;
    const uint64_t deadline = machine->now + PATIENCE;
    while (machine->now < deadline) {
        const ChanceRead *read = chance_read_at(lockstep->twin, machine_get(machine, regPC));
        if (read)
            hand_over_chance(lockstep, read->source);
        else if (!machine_run(machine, deadline - machine->now))
            break;
        const uint16_t address = machine_get(machine, regPC);
        if (machine->stops[address] && !chance_read_at(lockstep->twin, address))
            return address;
    }
    lockstep_mismatch(lockstep, "the original does not finish the step; it is at $%04X",
                      machine_get(machine, regPC));
    return 0;
}

void lockstep_run_to(Lockstep *lockstep, uint16_t address)
{
    bool *stop = &lockstep->machine->stops[address];
    const bool kept = *stop;
    *stop = true;
    const uint16_t reached = lockstep_run(lockstep);
    *stop = kept;
    if (reached != address)
        lockstep_mismatch(lockstep, "the original comes to $%04X, not to $%04X", reached, address);
}

static void require_listed(Lockstep *lockstep, ExemptionKind kind, uint32_t address,
                           const char *what)
{
    if (!is_exempt(lockstep->twin->exemptions, kind, address))
        lockstep_mismatch(lockstep, "%s at $%04X is not among the exemptions", what, address);
}

static void require_listed_here(Lockstep *lockstep, ExemptionKind kind, const char *what)
{
    require_listed(lockstep, kind, machine_get(lockstep->machine, regPC), what);
}

void lockstep_force(Lockstep *lockstep, uint32_t address, uint8_t value)
{
    require_listed(lockstep, FORCED_BYTE, address, "the forced byte");
    lockstep->machine->memory[address] = value;
    lockstep->watch.written[address] = true;
    lockstep->watch.stale[address] = false;
}

void lockstep_force_register(Lockstep *lockstep, Z80_REG_T which, uint16_t value)
{
    require_listed_here(lockstep, FORCED_REGISTER, "the forced register");
    machine_set(lockstep->machine, which, value);
}

void lockstep_excuse_rom_read(Lockstep *lockstep)
{
    require_listed_here(lockstep, EXEMPT_ROM_READ, "the read of the ROM");
    lockstep->watch.read_rom = false;
}

void lockstep_begin_menu(Lockstep *lockstep)
{
    require_listed_here(lockstep, EXEMPT_MENU, "the start of the menu");
    lockstep->watch.in_menu = true;
}

void lockstep_end_menu(Lockstep *lockstep)
{
    require_listed_here(lockstep, EXEMPT_MENU, "the end of the menu");
    lockstep->watch.in_menu = false;
    lockstep->had_interlude = true;
    lockstep->watch.port_write_count = 0;
    sound_forget(&lockstep->sound);
}

static void force_bytes(Lockstep *lockstep, uint32_t address, const uint8_t *bytes, size_t size)
{
    for (uint32_t i = 0; i < size; i++)
        lockstep_force(lockstep, address + i, bytes[i]);
}

void lockstep_force_title(Lockstep *lockstep, uint32_t draft, size_t size)
{
    const World *world = lockstep->game.world;
    Canvas title = {0};
    world->rules->title(world->data, 0, &(Output){.draws = &lockstep->draws});
    canvas_draw(&title, &lockstep->draws);
    force_bytes(lockstep, RAM_START, title.pixels, sizeof title.pixels);
    force_bytes(lockstep, SCREEN_COLOURS, title.colours, sizeof title.colours);
    force_bytes(lockstep, draft, title.draft, size);
}

void lockstep_match_bits(Lockstep *lockstep, uint32_t address, uint8_t mask, uint32_t value,
                         const void *field)
{
    uint8_t *theirs = &lockstep->machine->memory[address];
    const uint8_t ours = (uint8_t)((*theirs & ~mask) | (value & mask));
    if (lockstep->mode == FORCING) {
        lockstep_force(lockstep, address, ours);
    } else if (lockstep->mode == STAGING) {
        *theirs = ours;
        lockstep->watch.stale[address] = false;
    } else if ((lockstep->audit.compared[address] |= mask) == UINT8_MAX) {
        lockstep->watch.written[address] = false;
    }
    if (*theirs == ours)
        return;
    char name[128];
    fields_name(lockstep->game.world->rules->state_fields,
                (size_t)((const char *)field - (const char *)&lockstep->game.state), name,
                sizeof name);
    lockstep_mismatch(lockstep, "%s: we have %u, the original has %u at $%04X", name, ours, *theirs,
                      address);
}

void lockstep_match(Lockstep *lockstep, uint32_t address, uint32_t value, const void *field)
{
    lockstep_match_bits(lockstep, address, UINT8_MAX, value, field);
}

void lockstep_match_word(Lockstep *lockstep, uint32_t address, uint32_t value, const void *field)
{
    lockstep_match(lockstep, address, value, field);
    lockstep_match(lockstep, address + 1, value >> 8, field);
}

void lockstep_match_bytes(Lockstep *lockstep, uint32_t address, const uint8_t *bytes, size_t size,
                          const char *name)
{
    if (lockstep->mode != COMPARING)
        return;
    const uint8_t *theirs = lockstep->machine->memory + address;
    memset(lockstep->watch.written + address, false, size);
    memset(lockstep->audit.compared + address, UINT8_MAX, size);
    if (memcmp(theirs, bytes, size) == 0)
        return;
    size_t i = 0;
    while (theirs[i] == bytes[i])
        i++;
    lockstep_mismatch(lockstep, "%s[%zu]: we have %u, the original has %u at $%04zX", name, i,
                      bytes[i], theirs[i], address + i);
}

static void match_tones(Lockstep *lockstep, const ToneList *tones)
{
    Error error;
    if (!sound_matches(&lockstep->sound, tones, lockstep->our_time, &error))
        lockstep_mismatch(lockstep, "%s", error.text);
}

void lockstep_match_sound(Lockstep *lockstep)
{
    match_tones(lockstep, &lockstep->tones);
    lockstep->tones.count = 0;
}

void lockstep_match_interlude(Lockstep *lockstep, const ToneList *tones)
{
    lockstep->had_interlude = true;
    sound_forget(&lockstep->sound);
    match_tones(lockstep, tones);
    sound_forget(&lockstep->sound);
}

static void compare(Lockstep *lockstep)
{
    /* First, since it would be the cause of any other difference. */
    if (lockstep->watch.stale_read.address)
        lockstep_mismatch(lockstep,
                          "the original reads the scratch byte $%04X at $%04X before writing it",
                          lockstep->watch.stale_read.address, lockstep->watch.stale_read.by);
    lockstep->twin->map(lockstep);
    lockstep_match_bytes(lockstep, RAM_START, lockstep->canvas.pixels, PIXEL_BYTES, "pixels");
    lockstep_match_bytes(lockstep, SCREEN_COLOURS, lockstep->canvas.colours, CELLS, "colours");
    lockstep_match_sound(lockstep);
    if (lockstep->chances_used < lockstep->chances.count)
        lockstep_mismatch(lockstep, "chance: we read %u values, the original reads %u",
                          lockstep->chances.count, lockstep->chances_used);
    if (lockstep->watch.read_rom)
        lockstep_mismatch(lockstep, "the original reads the ROM where we do not ask chance");
    if (lockstep->watch.in_menu)
        lockstep_mismatch(lockstep, "the step ends with the original in its menu");
    audit(lockstep);
}

static void match_as(Lockstep *lockstep, MatchMode mode, void (*part)(Lockstep *lockstep))
{
    lockstep->mode = mode;
    part(lockstep);
    lockstep->mode = COMPARING;
}

void lockstep_stage(Lockstep *lockstep)
{
    if (lockstep->in_step)
        lockstep_mismatch(lockstep, "staging within a step would leave nothing to compare");
    else
        match_as(lockstep, STAGING, lockstep->twin->map);
}

void lockstep_force_part(Lockstep *lockstep, void (*part)(Lockstep *lockstep))
{
    match_as(lockstep, FORCING, part);
}

void lockstep_step(Lockstep *lockstep, Input input)
{
    if (!lockstep_going(lockstep))
        return;
    Game *game = &lockstep->game;
    VerifiedStep step = {.number = ++lockstep->report.steps, .before = game_status(game)};
    if (game->assists & ASSIST_ALL && step.before.in_play) {
        game->world->rules->assist(game->world->data, &game->state, game->assists & ASSIST_ALL);
        lockstep_stage(lockstep);
    }

    const State before = game->state;
    step.ours = game_step(game, input,
                          &(Output){.draws = &lockstep->draws,
                                    .tones = &lockstep->tones,
                                    .chances = &lockstep->chances});
    canvas_draw(&lockstep->canvas, &lockstep->draws);
    step.charged = (Tstates)(game->state.clock.now - before.clock.now);

    const uint64_t began = machine_time(lockstep->machine);
    lockstep->chances_used = 0;
    lockstep->in_step = true;
    lockstep->had_interlude = false;
    lockstep->twin->follow(lockstep, &before, input);
    step.theirs = (Tstates)(machine_time(lockstep->machine) - began);
    step.comparable = !lockstep->had_interlude;
    compare(lockstep);
    lockstep->in_step = false;
    lockstep->our_time += step.ours;

    step.after = game_status(game);
    lockstep->report.outcome = step.after.outcome;
    if (step.after.in_play && !lockstep->visited[step.after.room]) {
        lockstep->visited[step.after.room] = true;
        lockstep->report.rooms_visited++;
    }
    if (lockstep->plan.observe)
        lockstep->plan.observe(lockstep->plan.context, &step);
}
