#include "cli/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/outputs.h"
#include "cli/report.h"
#include "files/system.h"

typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_NAME, TAKES_WORD, TAKES_OUTPUT } OptionType;

typedef struct {
    const char *name, *value, *help;
    OptionType type;
    size_t offset, size; /* of the value's place in Arguments */
} Option;

#define INTO(type, member) type, offsetof(Arguments, member), sizeof MEMBER_(Arguments, member)
#define FLAG TAKES_NOTHING, 0, 0

/* clang-format off */
static const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_REPLAY]  = {"replay", "FILE", "play this recording or save", INTO(TAKES_WORD, replay)},
    [OPTION_AFTER]   = {"after", "FILE", "go on from this recording or save", INTO(TAKES_WORD, after)},
    [OPTION_RANDOM]  = {"random", "", "hold random controls", FLAG},
    [OPTION_STEPS]   = {"steps", "N", "stop after N steps", INTO(TAKES_NUMBER, steps)},
    [OPTION_VIEW]    = {"view", "VIEW", "draw as classic, enhanced or crt", INTO(TAKES_WORD, view)},
    [OPTION_SKIN]    = {"skin", "DIR", "lay this skin, a folder or a zip, over the world's own", INTO(TAKES_WORD, skin)},
    [OPTION_PIXELS]  = {"pixels", "HOW", "draw one-bit pictures smoothed or square", INTO(TAKES_WORD, pixels)},
    [OPTION_PNG]     = {"png", "FILE", "write the last screen", INTO(TAKES_OUTPUT, png)},
    [OPTION_GIF]     = {"gif", "FILE", "write an animation", INTO(TAKES_OUTPUT, gif)},
    [OPTION_WAV]     = {"wav", "FILE", "write the sound", INTO(TAKES_OUTPUT, wav)},
    [OPTION_SOUND]   = {"sound", "VOICE", "sound as soft, in stereo, or as beeper", INTO(TAKES_WORD, sound)},
    [OPTION_RECORD]  = {"record", "FILE", "write a recording", INTO(TAKES_OUTPUT, record)},
    [OPTION_WATCH]   = {"watch", "", "load GAME and the skin again whenever they are saved", FLAG},
    [OPTION_OUTPUT]  = {"output", "FILE", "write to this file; also -o", INTO(TAKES_OUTPUT, output)},
    [OPTION_DENSITY] = {"density", "N", "draw in colour, at N times the size", INTO(TAKES_NUMBER, density)},
    [OPTION_ALL]     = {"all", "", "try every start, deal, hiding place and hero", FLAG},
    [OPTION_TIME_LIMIT] = {"time-limit", "S", "give up after S seconds", INTO(TAKES_NUMBER, time_limit)},
    [OPTION_SEED]    = {"seed", "N", "decide chance by N", INTO(TAKES_NUMBER, start.seed)},
    [OPTION_HERO]    = {"hero", "NAME", "play as this hero", INTO(TAKES_NAME, start.hero)},
    [OPTION_ROOM]    = {"room", "ROOM", "start in this room", INTO(TAKES_NAME, start.room)},
    [OPTION_FROM]    = {"from", "DOOR", "come in by this door", INTO(TAKES_NAME, start.from)},
    [OPTION_CARRY]   = {"carry", "A,B", "start with these items", INTO(TAKES_NAME, start.carry)},
    [OPTION_LIKE]    = {"like", "WORLD", "copy this built-in world", INTO(TAKES_WORD, like)},
    [OPTION_OF]      = {"of", "GAME", "compare with this game, and not with the original", INTO(TAKES_WORD, of)},
    [OPTION_JSON]    = {"json", "", "print the results as JSON", FLAG},
    [OPTION_HELP]    = {"help", "", "print this help", FLAG},
    [OPTION_VERSION] = {"version", "", "print the version", FLAG},
};
/* clang-format on */

/* What getopt_long() returns for the first option: clear of every character. */
enum { FIRST_CODE = 256 };

static bool store_number(const Option *option, const char *value, uint64_t *number, Error *error)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(value, &end, 10);
    return (isdigit((uint8_t)*value) && !*end && !errno) ||
           refuse(error, "--%s takes a whole number from 0 to %" PRIu64 ", not \"%s\"",
                  option->name, UINT64_MAX, value);
}

static bool store(Arguments *arguments, OptionId id, const char *value, Error *error)
{
    const Option *option = &OPTIONS[id];
    void *place = (char *)arguments + option->offset;
    arguments->given |= 1U << id;
    if (option->type == TAKES_NOTHING)
        return true;
    if (!*value)
        return refuse(error, "--%s needs a value", option->name);
    if (option->type == TAKES_NUMBER)
        return store_number(option, value, place, error);
    if (option->type == TAKES_NAME)
        return (size_t)snprintf(place, option->size, "%s", value) < option->size ||
               refuse(error, "--%s takes at most %zu letters", option->name, option->size - 1);
    *(const char **)place = value;
    return true;
}

static OptionId option_for(int code)
{
    if (code == 'o')
        return OPTION_OUTPUT;
    return code == 'h' ? OPTION_HELP : (OptionId)(code - FIRST_CODE);
}

static bool refuse_option(int code, const char *word, Error *error)
{
    if (optopt >= FIRST_CODE || (optopt == 'o' && code == ':'))
        return refuse(error, code == ':' ? "--%s needs a value" : "--%s takes no value",
                      OPTIONS[option_for(optopt)].name);
    return optopt ? refuse(error, "there is no option -%c", optopt)
                  : refuse(error, "there is no option %s here", word);
}

bool arguments_parse(Arguments *arguments, OptionSet allowed, int count, char **words, Error *error)
{
    struct option known[OPTION_COUNT + 1] = {0};
    struct option *next = known;
    for (int id = 0; id < OPTION_COUNT; id++)
        if (allowed >> id & 1)
            *next++ = (struct option){OPTIONS[id].name, OPTIONS[id].type != TAKES_NOTHING, NULL,
                                      FIRST_CODE + id};

    *arguments = (Arguments){0};
    const char *letters = allowed & WITH(OUTPUT) ? ":ho:" : ":h";
    for (int code = 0; (code = getopt_long(count, words, letters, known, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return refuse_option(code, words[optind - 1], error);
        if (!store(arguments, option_for(code), optarg, error))
            return false;
    }
    arguments->operands = words + optind;
    arguments->operand_count = (size_t)(count - optind);
    arguments->square_pixels = arguments->pixels && same_name(arguments->pixels, "square");
    if (arguments->pixels && !arguments->square_pixels && !same_name(arguments->pixels, "smoothed"))
        return refuse(error, "--pixels takes smoothed or square, not \"%s\"", arguments->pixels);
    if (arguments->replay && arguments->given & (START_OPTIONS | WITH(RANDOM)))
        return refuse(error, "a recording has its own start and controls, so --replay takes no "
                             "--random, --seed, --hero, --room, --from or --carry");
    if (arguments->after && arguments->given & START_OPTIONS)
        return refuse(error, "a recording has its own start, so --after takes no --seed, --hero, "
                             "--room, --from or --carry");
    return true;
}

/* NULL unless the option is an output, and was given. */
static const char *output_path(const Arguments *arguments, size_t id)
{
    return OPTIONS[id].type == TAKES_OUTPUT
               ? *(const char *const *)((const char *)arguments + OPTIONS[id].offset)
               : NULL;
}

bool arguments_write_to_stdout(const Arguments *arguments)
{
    for (size_t id = 0; id < OPTION_COUNT; id++)
        if (output_path(arguments, id) && is_standard_output(output_path(arguments, id)))
            return true;
    return false;
}

bool arguments_check_outputs(const Arguments *arguments, const char *input, const Source *source,
                             Error *error)
{
    const char *taken[3 + OPTION_COUNT] = {input};
    size_t count = 1;
    if (arguments->replay)
        taken[count++] = arguments->replay;
    if (arguments->skin)
        taken[count++] = arguments->skin;
    for (size_t id = 0; id < OPTION_COUNT; id++) {
        const char *path = output_path(arguments, id);
        if (!path)
            continue;
        if (!check_output(path, taken, count, source, error))
            return false;
        taken[count++] = path;
    }
    return true;
}

bool arguments_spare_skin(const Arguments *arguments, const FileSet *skin, Error *error)
{
    char path[PATH_SIZE];
    for (size_t id = 0; id < OPTION_COUNT; id++)
        for (size_t i = 0; output_path(arguments, id) && i < skin->count; i++)
            if (join_path(path, arguments->skin, skin->list[i].name, error) &&
                same_file(output_path(arguments, id), path))
                return refuse_overwriting(output_path(arguments, id), path, error);
    return true;
}

void print_options(OptionSet options)
{
    for (size_t id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &OPTIONS[id];
        if (options >> id & 1)
            print("  --%s %-*s %s\n", option->name, 14 - (int)strlen(option->name), option->value,
                  option->help);
    }
}
