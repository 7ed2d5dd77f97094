/*
 * A game as its start, the controls held at each step and any switches of its assists, with
 * checksums of the State along the way. recording_text.h reads and writes it, and replay.h plays
 * it.
 */
#pragma once

#include "game/game.h"

enum { MAX_RECORDED_STEPS = 20000000, STEPS_PER_CHECKSUM = 2000 };

typedef struct {
    size_t steps; /* taken by then */
    uint64_t hash;
} Checksum;

typedef struct {
    size_t steps;    /* taken before it */
    uint8_t assists; /* from then on, with the marks */
} AssistSwitch;

/* A Recording of zeros is empty, and may be freed. */
typedef struct {
    char rules[NAME_SIZE];
    uint32_t rules_version;
    char title[sizeof MEMBER_(About, title)];
    uint64_t world_id;
    StartOptions options;

    Input *inputs;
    size_t steps, input_capacity;
    Checksum *checksums; /* in order, at most one for a step */
    size_t checksum_count, checksum_capacity;
    AssistSwitch *switches; /* likewise */
    size_t switch_count, switch_capacity;
} Recording;

/* Replaces whatever the recording held with a game that has just started. */
void recording_begin(Recording *recording, const World *world, const StartOptions *options);
void recording_free(Recording *recording);

/* Replaces whatever `copy` held with a recording of its own that is the same. */
bool recording_copy(Recording *copy, const Recording *recording, Error *error);

/* The first `steps` steps, in the same memory: assign it to the recording, or only read it. */
Recording recording_until(const Recording *recording, size_t steps);

/* Whether `part` is the same game as `whole`, as far as it goes. */
bool recording_begins_with(const Recording *whole, const Recording *part);

/* The assists and marks of the last step. */
uint8_t recording_assists(const Recording *recording);

/* Switches the assists if the recording does before this step, and gives the step's input. */
Input recorded_input(const Recording *recording, size_t step, Game *game);

/* Notes that the steps from here on have these assists. No mark is lost. */
bool recording_switch_assists(Recording *recording, uint8_t assists, Error *error);

/* Notes the step that `game` has just taken, with its assists, and now and then its checksum. */
bool recording_step(Recording *recording, Input input, const Game *game, Error *error);

/* Notes `steps` steps with the same controls. Refuses to pass MAX_RECORDED_STEPS. */
bool recording_add_inputs(Recording *recording, Input input, uint64_t steps, Error *error);

/* Notes the State's hash after the steps so far. */
bool recording_add_checksum(Recording *recording, uint64_t hash, Error *error);
