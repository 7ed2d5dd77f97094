/* A 48K Spectrum without its ROM or its interrupts, on libz80ex. */
#pragma once

#include <z80ex/z80ex.h>

#include "original/image.h"

/* A key is its half-row, times eight, plus its bit. */
typedef enum {
    KEY_CAPS_SHIFT = 0,
    KEY_Z,
    KEY_X,
    KEY_C,
    KEY_V,
    KEY_A = 8,
    KEY_S,
    KEY_D,
    KEY_F,
    KEY_G,
    KEY_Q = 16,
    KEY_W,
    KEY_E,
    KEY_R,
    KEY_T,
    KEY_1 = 24,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_0 = 32,
    KEY_9,
    KEY_8,
    KEY_7,
    KEY_6,
    KEY_P = 40,
    KEY_O,
    KEY_I,
    KEY_U,
    KEY_Y,
    KEY_ENTER = 48,
    KEY_L,
    KEY_K,
    KEY_J,
    KEY_H,
    KEY_SPACE = 56,
    KEY_SYMBOL_SHIFT,
    KEY_M,
    KEY_N,
    KEY_B,
    /* The Kempston joystick, as a ninth half-row. */
    STICK_RIGHT = 64,
    STICK_LEFT,
    STICK_DOWN,
    STICK_UP,
    STICK_FIRE,
} Key;

enum { MAX_PULSES = 1 << 16 };

/* What a watched machine notes as it runs. Its owner clears the notes. */
typedef struct {
    bool written[MEMORY_SIZE];
    bool executed[MEMORY_SIZE]; /* at the first byte of each instruction */
    bool read_rom;
    uint32_t pulse_count;
    uint64_t pulses[MAX_PULSES]; /* each time that the speaker was pushed out */
} Watch;

typedef struct {
    Z80EX_CONTEXT *cpu;
    uint64_t now;
    Watch *watch;
    uint8_t held[9];         /* keys, by half-row */
    bool stops[MEMORY_SIZE]; /* where machine_run() returns */
    uint8_t memory[MEMORY_SIZE];
} Machine;

/* NULL without memory. */
Machine *machine_new(const Image *image);
void machine_free(Machine *machine);

/* With NULL, the machine notes nothing and runs as fast as libz80ex can. */
void machine_watch(Machine *machine, Watch *watch);

void machine_release_keys(Machine *machine);
void machine_press(Machine *machine, Key key);

uint16_t machine_get(const Machine *machine, Z80_REG_T which);
void machine_set(Machine *machine, Z80_REG_T which, uint16_t value);

/* Runs one whole instruction. */
void machine_step(Machine *machine);

/* Runs one instruction, then on to the next stop. False if `limit` T-states pass first. */
bool machine_run(Machine *machine, uint64_t limit);
