#include "game/recording_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "game/catalogue.h"

#include "core/utf8.h"

/* The later one is written only where it is needed. */
enum { FORMAT = 1, FORMAT_WITH_SWITCHES = 2 };

/* Both in the order of their bits. */
static const char CONTROL_LETTERS[] = "lrudftg";
static const char *const ASSIST_NAMES[] = {"endless-lives", "no-clock", "no-hunger", "hints",
                                           "earlier"};

/* The start options that are names. */
static const Field NAMED_OPTIONS[] = {
    TEXT(StartOptions, hero),
    TEXT(StartOptions, room),
    TEXT(StartOptions, from),
    TEXT(StartOptions, carry),
    END_OF_FIELDS,
};

typedef struct {
    char *text;
    size_t capacity, size;
} TextWriter;

static void put_char(TextWriter *writer, char character)
{
    if (writer->size < writer->capacity)
        writer->text[writer->size] = character;
    writer->size++;
}

static void put_text(TextWriter *writer, const char *text)
{
    for (; *text; text++)
        put_char(writer, *text);
}

/* A line break in a world's title must not begin a line of ours. */
static void put_line(TextWriter *writer, const char *key, const char *value)
{
    char line[8 * NAME_SIZE];
    (void)snprintf(line, sizeof line, "%s%s%s", key, *value ? " " : "", value);
    make_printable(line);
    put_text(writer, line);
    put_char(writer, '\n');
}

static void put_number(TextWriter *writer, size_t number)
{
    if (number >= 10)
        put_number(writer, number / 10);
    put_char(writer, (char)('0' + number % 10));
}

static void put_header(TextWriter *writer, const Recording *recording)
{
    const StartOptions *options = &recording->options;
    char value[128];
    (void)snprintf(value, sizeof value, "recording %d",
                   recording->switch_count ? FORMAT_WITH_SWITCHES : FORMAT);
    put_line(writer, "flipscreen", value);
    (void)snprintf(value, sizeof value, "%s %" PRIu32, recording->rules, recording->rules_version);
    put_line(writer, "rules", value);
    (void)snprintf(value, sizeof value, "%016" PRIx64 " %s", recording->world_id, recording->title);
    put_line(writer, "world", value);
    (void)snprintf(value, sizeof value, "%" PRIu64, options->seed);
    put_line(writer, "seed", value);
    for (const Field *field = NAMED_OPTIONS; field->name; field++) {
        const char *name = (const char *)options + field->offset;
        if (*name)
            put_line(writer, field->name, name);
    }
    for (size_t bit = 0; bit < COUNT(ASSIST_NAMES); bit++)
        if (options->assists >> bit & 1)
            put_line(writer, "assist", ASSIST_NAMES[bit]);
    put_char(writer, '\n');
}

static void put_inputs(TextWriter *writer, const Input *inputs, size_t step, size_t end)
{
    while (step < end) {
        const size_t first = step;
        while (step < end && inputs[step] == inputs[first])
            step++;
        put_number(writer, step - first);
        put_text(writer, inputs[first] ? " " : " -");
        for (size_t bit = 0; CONTROL_LETTERS[bit]; bit++)
            if (inputs[first] >> bit & 1)
                put_char(writer, CONTROL_LETTERS[bit]);
        put_char(writer, '\n');
    }
}

static void put_switch(TextWriter *writer, uint8_t assists)
{
    put_text(writer, assists ? "assists" : "assists -");
    for (size_t bit = 0; bit < COUNT(ASSIST_NAMES); bit++)
        if (assists >> bit & 1) {
            put_char(writer, ' ');
            put_text(writer, ASSIST_NAMES[bit]);
        }
    put_char(writer, '\n');
}

/* How much of a recording has been put. */
typedef struct {
    size_t steps, switches;
} Written;

static void put_steps(TextWriter *writer, const Recording *recording, Written *written, size_t end)
{
    for (; written->switches < recording->switch_count; written->switches++) {
        const AssistSwitch *next = &recording->switches[written->switches];
        if (next->steps >= end)
            break;
        put_inputs(writer, recording->inputs, written->steps, next->steps);
        written->steps = next->steps;
        put_switch(writer, next->assists);
    }
    put_inputs(writer, recording->inputs, written->steps, end);
    written->steps = end;
}

size_t recording_write(const Recording *recording, char *text, size_t capacity)
{
    TextWriter writer = {.capacity = text ? capacity : 0};
    writer.text = text;
    put_header(&writer, recording);
    Written written = {0};
    for (size_t i = 0; i < recording->checksum_count; i++) {
        const Checksum *checksum = &recording->checksums[i];
        put_steps(&writer, recording, &written, checksum->steps);
        char hash[17];
        (void)snprintf(hash, sizeof hash, "%016" PRIx64, checksum->hash);
        put_line(&writer, "check", hash);
    }
    put_steps(&writer, recording, &written, recording->steps);
    put_line(&writer, "end", "");
    return writer.size;
}

/* What is left to read of the text, or of a line. */
typedef struct {
    const char *next, *end;
} TextSpan;

static bool is_empty(TextSpan span)
{
    return span.next == span.end;
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static void skip_blanks(TextSpan *span)
{
    while (!is_empty(*span) && is_blank(*span->next))
        span->next++;
}

static void skip_one(TextSpan *span, char character)
{
    span->next += !is_empty(*span) && *span->next == character;
}

/* Without the blanks at either end. */
static TextSpan take_line(TextSpan *text)
{
    TextSpan line = {text->next, text->next};
    while (line.end < text->end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    text->next = line.end;
    skip_one(text, '\r');
    skip_one(text, '\n');
    skip_blanks(&line);
    while (!is_empty(line) && is_blank(line.end[-1]))
        line.end--;
    return line;
}

static TextSpan take_word(TextSpan *line)
{
    TextSpan word = {line->next, line->next};
    while (word.end < line->end && !is_blank(*word.end))
        word.end++;
    line->next = word.end;
    skip_blanks(line);
    return word;
}

static bool copy_text(TextSpan span, char *text, size_t capacity)
{
    const size_t length = (size_t)(span.end - span.next);
    if (length >= capacity)
        return false;
    memcpy(text, span.next, length);
    text[length] = '\0';
    return true;
}

static bool is_word(TextSpan span, const char *word)
{
    char text[NAME_SIZE];
    return copy_text(span, text, sizeof text) && same_name(text, word);
}

/* 16 if it is none. */
static uint64_t digit_of(char character)
{
    const uint8_t decimal = (uint8_t)(character - '0');
    const uint8_t letter = (uint8_t)((character | 0x20) - 'a');
    if (decimal < 10)
        return decimal;
    return letter < 6 ? letter + 10U : 16;
}

/* Of either case; 0 if it is none. A long save has millions, so no branch depends on it. */
static Input control_of(char letter)
{
    uint32_t control = 0;
    for (size_t bit = 0; bit < sizeof CONTROL_LETTERS - 1; bit++)
        control |= (uint32_t)((letter | 0x20) == CONTROL_LETTERS[bit]) << bit;
    return (Input)control;
}

static bool take_number(TextSpan *line, uint64_t base, uint64_t *number)
{
    const TextSpan word = take_word(line);
    *number = 0;
    for (const char *at = word.next; at < word.end; at++) {
        const uint64_t digit = digit_of(*at);
        if (digit >= base || __builtin_mul_overflow(*number, base, number) ||
            __builtin_add_overflow(*number, digit, number))
            return false;
    }
    return !is_empty(word);
}

static bool read_format(TextSpan line, Error *error)
{
    uint64_t format = 0;
    if (!is_word(take_word(&line), "flipscreen") || !is_word(take_word(&line), "recording") ||
        !take_number(&line, 10, &format))
        return refuse(error,
                      "not a recording, which begins \"flipscreen recording %d\"; "
                      "make one with --record",
                      FORMAT);
    return format == FORMAT || format == FORMAT_WITH_SWITCHES ||
           refuse(error,
                  "the recording has format %" PRIu64 ", and this release reads up to format %d; "
                  "upgrade Flipscreen",
                  format, FORMAT_WITH_SWITCHES);
}

static bool read_inputs(Recording *recording, TextSpan line, Error *error)
{
    uint64_t steps = 0;
    if (!take_number(&line, 10, &steps) || is_empty(line))
        return refuse(error, "expected a number of steps and the controls held, as in \"12 uf\"");
    Input input = 0;
    for (; !is_empty(line); line.next++) {
        const Input control = control_of(*line.next);
        input |= control;
        if (!control && *line.next != '-' && !is_blank(*line.next))
            return refuse(error, "'%c' is not a control; use the letters %s, or - for none",
                          isprint((uint8_t)*line.next) ? *line.next : '?', CONTROL_LETTERS);
    }
    return recording_add_inputs(recording, input, steps, error);
}

static bool read_checksum(Recording *recording, TextSpan line, Error *error)
{
    uint64_t hash = 0;
    if (!take_number(&line, 16, &hash) || !is_empty(line))
        return refuse(error, "expected \"check\" and 16 hexadecimal digits");
    return recording_add_checksum(recording, hash, error);
}

static bool is_ascii(const char *text)
{
    while (*text && (uint8_t)*text < 0x80)
        text++;
    return !*text;
}

static bool read_rules(Recording *recording, TextSpan line, Error *error)
{
    uint64_t version = 0;
    if (!is_word(take_word(&line), "rules") ||
        !copy_text(take_word(&line), recording->rules, sizeof recording->rules) ||
        !is_ascii(recording->rules) || !take_number(&line, 10, &version) || version > UINT32_MAX ||
        !is_empty(line))
        return refuse(error, "expected the rules and their version, as in \"rules %s 1\"",
                      GAME_NAMES[0]);
    recording->rules_version = (uint32_t)version;
    return true;
}

static bool read_world(Recording *recording, TextSpan line, Error *error)
{
    return (is_word(take_word(&line), "world") && take_number(&line, 16, &recording->world_id) &&
            copy_text(line, recording->title, sizeof recording->title)) ||
           refuse(error, "expected \"world\", then the id and title that `flipscreen info` gives");
}

static bool read_assist(uint8_t *assists, TextSpan name, Error *error)
{
    for (size_t bit = 0; bit < COUNT(ASSIST_NAMES); bit++)
        if (is_word(name, ASSIST_NAMES[bit])) {
            *assists |= (uint8_t)(1U << bit);
            return true;
        }
    return refuse(error, "an assist is %s, %s or %s", ASSIST_NAMES[0], ASSIST_NAMES[1],
                  ASSIST_NAMES[2]);
}

static bool read_switch(Recording *recording, TextSpan line, Error *error)
{
    uint8_t assists = 0;
    do {
        const TextSpan name = take_word(&line);
        if (!is_word(name, "-") && !read_assist(&assists, name, error))
            return false;
    } while (!is_empty(line));
    return recording_switch_assists(recording, assists, error);
}

static bool read_option(StartOptions *options, TextSpan key, TextSpan value, Error *error)
{
    if (is_word(key, "seed"))
        return (take_number(&value, 10, &options->seed) && is_empty(value)) ||
               refuse(error, "the seed must be a whole number");
    if (is_word(key, "assist"))
        return read_assist(&options->assists, value, error);
    for (const Field *field = NAMED_OPTIONS; field->name; field++)
        if (is_word(key, field->name))
            return copy_text(value, (char *)options + field->offset, field->size) ||
                   refuse(error, "\"%s\" takes at most %zu letters", field->name, field->size - 1);
    return refuse(
        error, "expected steps, or seed, hero, room, from, carry, assist, assists, check or end");
}

/* The parts of a recording, in their order. */
typedef enum { PART_FORMAT, PART_RULES, PART_WORLD, PART_GAME, PART_NONE } RecordingPart;

static bool read_game(Recording *recording, TextSpan line, RecordingPart *part, Error *error)
{
    const TextSpan key = take_word(&line);
    if (is_word(key, "check"))
        return read_checksum(recording, line, error);
    if (is_word(key, "assists"))
        return read_switch(recording, line, error);
    if (is_word(key, "end")) {
        *recording = recording_until(recording, recording->steps); /* a switch needs a step */
        *part = PART_NONE;
        return true;
    }
    return read_option(&recording->options, key, line, error) &&
           ((!recording->steps && !recording->switch_count) ||
            refuse(error, "start options must come before the first step"));
}

/* What a line holds may be printed on a terminal, and is written again as it was read. */
static bool is_plain_text(TextSpan line)
{
    for (; !is_empty(line); line.next++)
        if (iscntrl((uint8_t)*line.next) && !is_blank(*line.next))
            return false;
    return true;
}

static bool read_line(Recording *recording, TextSpan line, RecordingPart *part, Error *error)
{
    if (*part == PART_GAME && digit_of(*line.next) < 10)
        return read_inputs(recording, line, error);
    if (*part != PART_FORMAT && !is_plain_text(line))
        return refuse(error, "there is a control character here; remove it");
    switch (*part) {
    case PART_FORMAT:
        *part = PART_RULES;
        return read_format(line, error);
    case PART_RULES:
        *part = PART_WORLD;
        return read_rules(recording, line, error);
    case PART_WORLD:
        *part = PART_GAME;
        return read_world(recording, line, error);
    case PART_GAME:
        return read_game(recording, line, part, error);
    default:
        return refuse(error, "nothing may follow \"end\"");
    }
}

static bool read_lines(Recording *recording, TextSpan text, size_t *number, Error *error)
{
    RecordingPart part = PART_FORMAT;
    while (!is_empty(text)) {
        const TextSpan line = take_line(&text);
        ++*number;
        if (!is_empty(line) && *line.next != '#' && !read_line(recording, line, &part, error))
            return false;
    }
    if (part == PART_FORMAT)
        return read_format(text, error);
    return part == PART_NONE ||
           refuse(error, "the recording is cut short; add the line \"end\" to play what is left");
}

bool recording_read(Recording *recording, const char *text, size_t size, Error *error)
{
    const size_t mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    size_t line = 0;
    if (read_lines(recording, (TextSpan){text + mark, text + size}, &line, error))
        return true;
    recording_free(recording);
    char place[32];
    (void)snprintf(place, sizeof place, "line %zu", line ? line : 1);
    return refuse_at(error, place);
}
