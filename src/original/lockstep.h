/*
 * The machinery of `verify`, for each game's Twin to drive.
 *
 * A step runs on our rules first. The original then runs to its own next boundary, with the same
 * controls and with our chance values wherever it reads the refresh register or the ROM. Then the
 * two are compared: state, screen, speaker and border. Every byte that the original wrote must have
 * been compared, and whatever else the Twin gives it must be listed: see exemptions.h.
 */
#pragma once

#include "game/game.h"
#include "original/sound_match.h"
#include "original/verify.h"
#include "view/canvas.h"

typedef struct Lockstep Lockstep;

typedef enum { FROM_REFRESH, FROM_HL, FROM_OPERAND } ChanceSource;

/* An instruction that reads what our rules take from chance. */
typedef struct {
    uint16_t address;
    ChanceSource source;
} ChanceRead;

struct Twin {
    uint32_t instructions; /* that the game can reach */
    const ChanceRead *chance_reads;
    size_t chance_read_count;
    Exemptions exemptions;
    Tstates rest_slack; /* see SoundMatch; 0 unless some of the time charges are rough */

    /* Sets the machine's stops. */
    void (*boot)(Lockstep *lockstep);
    /* Takes the original through the step that our rules have just taken from `before`. */
    void (*follow)(Lockstep *lockstep, const State *before, Input input);
    /* Calls lockstep_match() for each byte of the original's state. */
    void (*map)(Lockstep *lockstep);
    /* Plays through every room and the staged scenes while lockstep_going(). */
    void (*tour)(Lockstep *lockstep);
    /* One step of play on a machine that is left to itself, with the hero's lives topped up. */
    void (*run_freely)(Machine *machine, Input input);
    const struct FreeRun *free_run; /* see free_run.h */
};

/* What lockstep_match() does with a value. */
typedef enum { COMPARING, STAGING, FORCING } MatchMode;

struct Lockstep {
    const Copy *copy;
    const Twin *twin;
    VerifyPlan plan;
    VerifyReport report;

    Game game;
    Canvas canvas;
    DrawList draws;
    ToneList tones;
    ChanceList chances;
    uint32_t chances_used;

    Machine *machine;
    Watch watch;
    Audit audit;
    uint64_t our_time; /* at which this step began */
    SoundMatch sound;
    bool in_step, had_interlude;
    MatchMode mode;
    bool visited[1024];
};

/* Both sides before their first step, or NULL. */
Lockstep *lockstep_new(const Copy *copy, const VerifyPlan *plan, Error *error);
void lockstep_free(Lockstep *lockstep);

/* A copy of the original as it now is, for Twin.run_freely() and machine_free(); or NULL. */
Machine *lockstep_set_free(const Lockstep *lockstep);

/* Whether the plan has steps left and all has matched so far. */
bool lockstep_going(const Lockstep *lockstep);

/* One step on both sides and the comparison, if the lockstep is still going. */
void lockstep_step(Lockstep *lockstep, Input input);

/* Between steps only: gives the original whatever has just been changed in our State. */
void lockstep_stage(Lockstep *lockstep);

/* Within a step: gives the original just the bytes that `part` matches, like lockstep_force(). */
void lockstep_force_part(Lockstep *lockstep, void (*part)(Lockstep *lockstep));

/* These are mismatches unless the Twin's exemptions list the byte, or where the original is. */
void lockstep_force(Lockstep *lockstep, uint32_t address, uint8_t value);
void lockstep_force_register(Lockstep *lockstep, Z80_REG_T which, uint16_t value);
void lockstep_excuse_rom_read(Lockstep *lockstep);

/* Between these two the original's sound is dropped, and its code does not count as covered. */
void lockstep_begin_menu(Lockstep *lockstep);
void lockstep_end_menu(Lockstep *lockstep);

/* Forces our title onto the original's screen, and onto `size` bytes of its hidden page. */
void lockstep_force_title(Lockstep *lockstep, uint32_t draft, size_t size);

/* Runs the original to a stop and returns its address, or reports that it hung and returns 0. */
uint16_t lockstep_run(Lockstep *lockstep);

/* Runs it to an address that need not be a stop. To come to a stop first is a mismatch. */
void lockstep_run_to(Lockstep *lockstep, uint16_t address);

/* Our next chance value, for a read that is not in the Twin's table. */
uint8_t lockstep_chance(Lockstep *lockstep);

/* The original's byte at `address` must be `value`, which comes from `field` of our State. */
void lockstep_match(Lockstep *lockstep, uint32_t address, uint32_t value, const void *field);

/* The same for the bits of `mask`. The others must be listed as EXEMPT_IGNORED. */
void lockstep_match_bits(Lockstep *lockstep, uint32_t address, uint8_t mask, uint32_t value,
                         const void *field);

/* The same for two bytes, the lower first. */
void lockstep_match_word(Lockstep *lockstep, uint32_t address, uint32_t value, const void *field);

/* The same for a run of bytes that are not in our State. Staging never copies these. */
void lockstep_match_bytes(Lockstep *lockstep, uint32_t address, const uint8_t *bytes, size_t size,
                          const char *name);

/* Compares the step's sound now, and not at its end, since an interlude is to follow. */
void lockstep_match_sound(Lockstep *lockstep);

/* Compares the sound made since with one that is in no step of ours, such as the title's tune. */
void lockstep_match_interlude(Lockstep *lockstep, const ToneList *tones);

void lockstep_mismatch(Lockstep *lockstep, const char *format, ...) PRINTF_LIKE(2, 3);
