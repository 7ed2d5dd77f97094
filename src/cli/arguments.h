/* The options of every command, and what a command line comes to. */
#pragma once

#include "core/rules.h"
#include "library/source.h"

typedef enum {
    OPTION_REPLAY,
    OPTION_AFTER,
    OPTION_RANDOM,
    OPTION_STEPS,
    OPTION_VIEW,
    OPTION_SKIN,
    OPTION_PIXELS,
    OPTION_PNG,
    OPTION_GIF,
    OPTION_WAV,
    OPTION_SOUND,
    OPTION_RECORD,
    OPTION_WATCH,
    OPTION_OUTPUT,
    OPTION_DENSITY,
    OPTION_ALL,
    OPTION_TIME_LIMIT,
    OPTION_SEED,
    OPTION_HERO,
    OPTION_ROOM,
    OPTION_FROM,
    OPTION_CARRY,
    OPTION_LIKE,
    OPTION_OF,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef uint32_t OptionSet;

#define WITH(option) (1U << OPTION_##option)
#define LOOK_OPTIONS (WITH(SKIN) | WITH(PIXELS))
#define START_OPTIONS (WITH(SEED) | WITH(HERO) | WITH(ROOM) | WITH(FROM) | WITH(CARRY))

typedef struct {
    OptionSet given;
    char **operands;
    size_t operand_count;

    StartOptions start;
    uint64_t steps, time_limit, density;
    const char *like, *of;
    const char *view, *skin, *pixels, *sound;
    bool square_pixels;                                             /* as `pixels` says */
    const char *replay, *after, *record, *png, *gif, *wav, *output; /* paths, or NULL */
} Arguments;

/* Reads a command line, whose first word is the command's name, and may reorder it. */
bool arguments_parse(Arguments *arguments, OptionSet allowed, int count, char **words,
                     Error *error);

/* Whether one of the outputs is /dev/stdout, by any name. */
bool arguments_write_to_stdout(const Arguments *arguments);

/* Refuses an output that cannot be written, or that is an input or another output. */
bool arguments_check_outputs(const Arguments *arguments, const char *input, const Source *source,
                             Error *error);

/* Refuses an output that is one of the files in the folder of --skin. */
bool arguments_spare_skin(const Arguments *arguments, const FileSet *skin, Error *error);

/* Prints a line of help for each option. */
void print_options(OptionSet options);
