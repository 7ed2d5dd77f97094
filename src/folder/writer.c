#include "folder/writer.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "core/tune.h"

enum { LONG_LINE = 84, INDENT = 2 };

void next_file(Writer *writer, const char *name)
{
    if (writer->name) {
        emit(writer, "\n");
        writer->failed = writer->failed || !file_set_add(writer->files, writer->name, writer->text,
                                                         writer->size, writer->error);
    }
    free(writer->text);
    writer->name = name;
    writer->text = NULL;
    writer->size = writer->room = writer->line_start = 0;
    writer->indent = 0;
}

static bool make_room(Writer *writer, size_t more)
{
    if (writer->size + more < writer->room)
        return true;
    const size_t room = 2 * (writer->size + more) + 1;
    char *grown = realloc(writer->text, room);
    if (!grown)
        return refuse(writer->error, "out of memory");
    writer->text = grown;
    writer->room = room;
    return true;
}

void emit(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!make_room(writer, length)) {
        writer->failed = true;
        return;
    }
    va_start(arguments, format);
    (void)vsnprintf(writer->text + writer->size, length + 1, format, arguments);
    va_end(arguments);
    writer->size += length;
}

void put_line(Writer *writer)
{
    if (writer->size)
        emit(writer, "\n");
    writer->line_start = writer->size;
    emit(writer, "%*s", INDENT * writer->indent, "");
}

void put_gap(Writer *writer)
{
    if (writer->size - writer->line_start > LONG_LINE) {
        put_line(writer);
        emit(writer, "%*s", 2 * INDENT - 1, "");
    }
    emit(writer, " ");
}

void put_quoted(Writer *writer, const char *text, bool lettering)
{
    emit(writer, "\"");
    for (; *text; text++) {
        if (lettering && *text == COPYRIGHT_SIGN)
            emit(writer, "©");
        else if (iscntrl((uint8_t)*text))
            emit(writer, "\\x%02x", (uint8_t)*text);
        else
            emit(writer, strchr("\"\\", *text) ? "\\%c" : "%c", *text);
    }
    emit(writer, "\"");
}

/* In quotes, where YAML would take it for something else. */
static void put_name(Writer *writer, const char *name)
{
    bool plain = isalnum((uint8_t)*name);
    for (const char *letter = name; *letter; letter++)
        plain = plain && (isalnum((uint8_t)*letter) || strchr("-_.", *letter));
    if (plain)
        emit(writer, "%s", name);
    else
        put_quoted(writer, name, false);
}

void put_key(Writer *writer, const char *key)
{
    if (!writer->in_braces) {
        put_line(writer);
    } else if (writer->wants_comma) {
        emit(writer, ",");
        put_gap(writer);
    }
    writer->wants_comma = true;
    put_name(writer, key);
    emit(writer, ":");
}

void begin_section(Writer *writer, const char *key)
{
    if (!writer->indent && writer->size)
        emit(writer, "\n");
    put_key(writer, key);
    writer->indent++;
}

void end_section(Writer *writer)
{
    writer->indent--;
}

void put_item(Writer *writer)
{
    put_line(writer);
    emit(writer, "%*s-", INDENT, "");
}

void begin_braces(Writer *writer)
{
    emit(writer, " {");
    writer->in_braces++;
    writer->wants_comma = false;
}

void end_braces(Writer *writer)
{
    emit(writer, "}");
    writer->in_braces--;
    writer->wants_comma = true;
}

static void put_colour(Writer *writer, int32_t colour)
{
    emit(writer, "%s%s%s", colour & FLASH ? "flashing " : "", colour & BRIGHT ? "bright " : "",
         INK_NAMES[colour & INK]);
    if (colour >> PAPER_SHIFT & INK)
        emit(writer, " on %s", INK_NAMES[colour >> PAPER_SHIFT & INK]);
}

static void put_tune(Writer *writer, const Tune *tune)
{
    emit(writer, "\"");
    for (const Note *note = tune->notes; note < tune->notes + tune->count; note++) {
        const int32_t above_c0 = note->pitch - PITCH_OF_C0;
        if (note > tune->notes)
            put_gap(writer);
        if (note->pitch)
            emit(writer, "%s%d", NOTE_NAMES[above_c0 % SEMITONES], above_c0 / SEMITONES);
        else
            emit(writer, "-");
        if (note->beats != 1)
            emit(writer, ":%d", note->beats);
    }
    emit(writer, "\"");
}

static void put_scalar(Writer *writer, const Key *key, const uint8_t *value)
{
    const Lexicon *lexicon = &writer->lexicon;
    const uint16_t number = key->size == 1 ? *value : *(const uint16_t *)value;
    switch (key->type) {
    case AS_NUMBER:
        emit(writer, "%d", key->lowest < 0 && key->size == 1 ? (int8_t)number : number);
        break;
    case AS_FLAG:
        emit(writer, number ? "yes" : "no");
        break;
    case AS_RGB:
        emit(writer, "%06x", *(const uint32_t *)value);
        break;
    case AS_COLOUR:
        put_colour(writer, number);
        break;
    case AS_KIND:
        put_name(writer, number ? name_at(lexicon->kinds, number) : "none");
        break;
    case AS_ROOM:
    case AS_SHAPE:
        put_name(writer, name_at(key->type == AS_ROOM ? lexicon->rooms : lexicon->shapes, number));
        break;
    case AS_PICTURE:
        put_name(writer, lexicon->gallery->pictures[number].name);
        break;
    default:
        emit(writer, "%s", key->words[number]);
    }
}

static void put_value(Writer *writer, const Key *key, const uint8_t *value)
{
    if (key->type == AS_TUPLE) {
        for (const Key *inner = key->keys; inner->name; inner++) {
            emit(writer, inner == key->keys ? "[" : ", ");
            put_value(writer, inner, value + inner->offset);
        }
        emit(writer, "]");
    } else if (key->type == AS_TUNE) {
        put_tune(writer, (const Tune *)value);
    } else if (key->type == AS_TEXT || key->type == AS_LETTERING) {
        put_quoted(writer, (const char *)value, key->type == AS_LETTERING);
    } else {
        put_scalar(writer, key, value);
    }
}

/* `usual` is NULL for zeros. Groups are compared key by key, since structs have padding. */
static bool is_same_value(const Key *key, const uint8_t *value, const uint8_t *usual)
{
    if (key->keys)
        return has_same_keys(key->keys, value, usual);
    for (size_t i = 0; i < key->size; i++)
        if (value[i] != (usual ? usual[i] : 0))
            return false;
    return true;
}

static size_t length_of(const Key *key, const uint8_t *value)
{
    if (!key->most)
        return 1;
    if (key->counter)
        return value ? value[key->counter - 1] : 0;
    size_t length = value ? key->most : 0;
    while (length && is_same_value(key, value + key->offset + (length - 1) * key->size, NULL))
        length--;
    return length;
}

static bool is_same(const Key *key, const uint8_t *value, const uint8_t *usual)
{
    const size_t length = length_of(key, value);
    bool same = length == length_of(key, usual);
    for (size_t i = 0, at = key->offset; same && i < length; i++, at += key->size)
        same = is_same_value(key, value + at, usual ? usual + at : NULL);
    return same;
}

bool has_same_keys(const Key *keys, const void *value, const void *other)
{
    for (const Key *key = keys; key->name; key++)
        if (!is_same(key, value, other))
            return false;
    return true;
}

static void write_groups(Writer *writer, const Key *key, const uint8_t *values, size_t length)
{
    put_key(writer, key->name);
    for (size_t i = 0; i < length; i++) {
        put_item(writer);
        begin_braces(writer);
        write_keys(writer, key->keys, values + i * key->size, key->usual);
        end_braces(writer);
    }
}

static void write_list(Writer *writer, const Key *key, const uint8_t *values, size_t length)
{
    put_key(writer, key->name);
    emit(writer, " [");
    for (size_t i = 0; i < length; i++) {
        if (i) {
            emit(writer, ",");
            put_gap(writer);
        }
        put_value(writer, key, values + i * key->size);
    }
    emit(writer, "]");
}

void write_key(Writer *writer, const Key *key, const void *value, const void *usual)
{
    if (key->type == AS_OWN || (!key->needed && is_same(key, value, usual)))
        return;
    const uint8_t *values = (const uint8_t *)value + key->offset;
    const uint8_t *usuals = usual ? (const uint8_t *)usual + key->offset : NULL;
    const size_t length = length_of(key, value);
    if (key->type == AS_GROUP && key->most) {
        write_groups(writer, key, values, length);
    } else if (key->type == AS_GROUP) {
        begin_section(writer, key->name);
        write_keys(writer, key->keys, values, usuals);
        end_section(writer);
    } else if (length != 1 || (key->most && key->type == AS_TUPLE)) {
        write_list(writer, key, values, length);
    } else {
        put_key(writer, key->name);
        emit(writer, " ");
        put_value(writer, key, values);
    }
}

void write_keys(Writer *writer, const Key *keys, const void *value, const void *usual)
{
    for (const Key *key = keys; key->name; key++)
        write_key(writer, key, value, usual);
}

bool are_frames_of(const Writer *writer, const char *name, const PictureId *ids, size_t count)
{
    const Gallery *gallery = writer->lexicon.gallery;
    uint16_t found[MAX_FRAMES];
    return find_series(NAMES_IN("picture", gallery->pictures, gallery->count + 1U), name, found) ==
               count &&
           memcmp(found, ids, count * sizeof *ids) == 0;
}

void write_frames(Writer *writer, const char *key, const PictureId *ids, size_t count)
{
    char stem[NAME_SIZE];
    const char *first = writer->lexicon.gallery->pictures[ids[0]].name;
    (void)snprintf(stem, sizeof stem, "%.*s", larger((int32_t)strlen(first) - 2, 0), first);
    if (count > 1 && !are_frames_of(writer, stem, ids, count)) {
        write_list(writer, &(Key){key, AS_PICTURE, .size = sizeof *ids}, (const uint8_t *)ids,
                   count);
        return;
    }
    put_key(writer, key);
    emit(writer, " ");
    put_name(writer, count > 1 ? stem : first);
}

/* 0 for a colour that has no letter. */
static char letter_of(uint8_t cell)
{
    if (cell == CELL_BACKGROUND || cell == CELL_KEPT)
        return cell == CELL_KEPT ? LETTER_KEPT : LETTER_BACKGROUND;
    return (char)(cell & ~(INK | BRIGHT) ? 0 : CELL_LETTERS[(cell & INK) + (cell & BRIGHT) / 8]);
}

static void put_cell(Writer *writer, uint8_t cell)
{
    if (cell == CELL_BACKGROUND)
        emit(writer, "room");
    else
        put_colour(writer, cell);
}

void write_cells(Writer *writer, const char *key, size_t columns, size_t rows, const uint8_t *cells)
{
    const size_t count = columns * rows;
    bool lettered = true;
    bool even = true;
    for (size_t i = 0; i < count; i++) {
        lettered = lettered && letter_of(cells[i]);
        even = even && cells[i] == cells[0];
    }
    put_key(writer, key);
    emit(writer, " ");
    if (even) {
        put_cell(writer, cells[0]);
        return;
    }
    emit(writer, lettered ? "|" : "[");
    writer->indent++;
    for (size_t i = 0; i < count; i++) {
        if (i % columns == 0)
            put_line(writer);
        if (lettered) {
            emit(writer, "%c", letter_of(cells[i]));
        } else {
            put_cell(writer, cells[i]);
            emit(writer, i + 1 == count ? "]" : (i + 1) % columns ? ", " : ",");
        }
    }
    writer->indent--;
}
