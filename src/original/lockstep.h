/*
 * The machinery of `verify`, for each game's Twin to drive.
 *
 * A step runs on our rules first. The original then runs to its own next boundary, with the same
 * controls and with our chance values wherever it reads the refresh register or the ROM. Then the
 * two are compared: state, screen and speaker. Every byte that the original wrote must have been
 * compared or be listed as scratch.
 */
#pragma once

#include "game/game.h"
#include "original/machine.h"
#include "original/verify.h"
#include "view/canvas.h"

typedef struct Lockstep Lockstep;

typedef enum { FROM_REFRESH, FROM_HL, FROM_OPERAND } ChanceSource;

/* An instruction that reads what our rules take from chance. */
typedef struct {
    uint16_t address;
    ChanceSource source;
} ChanceRead;

/* Memory that the original writes before it reads, so that no step depends on what it held. */
typedef struct {
    uint16_t first, last;
    const char *reason;
} Scratch;

struct Twin {
    uint32_t instructions; /* that the game can reach */
    const ChanceRead *chance_reads;
    size_t chance_read_count;
    const Scratch *scratch;
    size_t scratch_count;

    /* Sets the machine's stops, and its registers for the game's first instruction. */
    void (*boot)(Lockstep *lockstep);
    /* Takes the original through the step that our rules have just taken from `before`. */
    void (*follow)(Lockstep *lockstep, const State *before, Input input);
    /* Calls lockstep_match() for each byte of the original's state. */
    void (*map)(Lockstep *lockstep);
    /* Plays through every room and the staged scenes while lockstep_going(). */
    void (*tour)(Lockstep *lockstep);
    /* One step of play on a machine that is left to itself: the benchmark's baseline. */
    void (*run_freely)(Machine *machine, Input input);
};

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
    bool staging;
    bool visited[1024];
};

/* Both sides before their first step, or NULL. */
Lockstep *lockstep_new(const Copy *copy, const VerifyPlan *plan, Error *error);
void lockstep_free(Lockstep *lockstep);

/* Whether the plan has steps left and all has matched so far. */
bool lockstep_going(const Lockstep *lockstep);

/* One step on both sides and the comparison, if the lockstep is still going. */
void lockstep_step(Lockstep *lockstep, Input input);

/* Declared staging: gives the original whatever has just been changed in our State. */
void lockstep_stage(Lockstep *lockstep);

/* Runs the original to a stop and returns its address, or reports that it hung and returns 0. */
uint16_t lockstep_run(Lockstep *lockstep);

/* Our next chance value, for a read that is not in the Twin's table. */
uint8_t lockstep_chance(Lockstep *lockstep);

/* The original's byte at `address` must be `value`, which comes from `field` of our State. */
void lockstep_match(Lockstep *lockstep, uint32_t address, uint32_t value, const void *field);

/* The same for two bytes, the lower first. */
void lockstep_match_word(Lockstep *lockstep, uint32_t address, uint32_t value, const void *field);

/* The same for a run of bytes that are not in our State. Staging never copies these. */
void lockstep_match_bytes(Lockstep *lockstep, uint32_t address, const uint8_t *bytes, size_t size,
                          const char *name);

/* How many waves our tones have that are still to be compared. */
uint32_t lockstep_waves(const Lockstep *lockstep);

/* Compares the speaker's pulses with our tones, in number and to 1% in pitch, then drops both. */
void lockstep_match_sound(Lockstep *lockstep);

void lockstep_mismatch(Lockstep *lockstep, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
