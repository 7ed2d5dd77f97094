/* Games are edited by chance, as text, and the mod that is made of each must be the same world. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/png_file.h"
#include "folder/mod_files.h"
#include "game/catalogue.h"
#include "support/originals.h"
#include "support/test.h"

enum { ROUNDS = 4, EDITS = 5, MOST_LINES = 4096, BYTES_FOR_EDIT = 300 };

static uint64_t dice = 17;
static Error error;

static size_t below(size_t limit)
{
    return limit ? (size_t)(next_random(&dice) % limit) : 0;
}

typedef struct {
    size_t count;
    char *lines[MOST_LINES];
} Lines;

/* Where the lines end that belong under one. */
static size_t end_of_entry(const Lines *text, size_t first)
{
    size_t end = first + 1;
    while (end < text->count &&
           (!*text->lines[end] || strspn(text->lines[end], " ") > strspn(text->lines[first], " ")))
        end++;
    return end;
}

static void put_lines(FILE *out, const Lines *text, size_t first, size_t end)
{
    for (; first < end; first++)
        (void)fprintf(out, "%s\n", text->lines[first]);
}

/* A digit for a digit, or a sign for another of the same line. */
static void change_a_sign(char *line)
{
    const size_t indent = strspn(line, " ");
    const size_t length = strlen(line + indent);
    char *sign = length ? line + indent + below(length) : NULL;
    if (sign && isdigit((uint8_t)*sign))
        *sign = (char)('0' + below(10));
    else if (sign)
        *sign = line[indent + below(length)];
}

/* Changes a sign, or removes an entry, repeats it under a new name, or moves it past the next. */
static void edit_yaml(FILE *out, Lines *text)
{
    const size_t first = below(text->count);
    const size_t end = end_of_entry(text, first);
    const size_t way = below(6);
    const size_t next_end = way == 2 && end < text->count ? end_of_entry(text, end) : end;
    char *line = text->lines[first];
    const int indent = (int)strspn(line, " ");
    if (way > 2)
        change_a_sign(line);
    put_lines(out, text, 0, first);
    put_lines(out, text, end, next_end);
    if (way == 1) {
        (void)fprintf(out, "%*s%s%s\n", indent, "", strchr("-.", line[indent]) ? "" : "z",
                      line + indent);
        put_lines(out, text, first + 1, end);
    }
    put_lines(out, text, way ? first : end, end);
    put_lines(out, text, next_end, text->count);
}

static Bytes edited_yaml(const WorldFile *file)
{
    static Lines text;
    char *copy = strndup((const char *)file->data, file->size);
    char *rest = copy;
    for (text.count = 0; rest && text.count < MOST_LINES;)
        text.lines[text.count++] = strsep(&rest, "\n");
    Bytes edited;
    FILE *out = open_memstream((char **)&edited.data, &edited.size);
    edit_yaml(out, &text);
    assert_int_equal(fclose(out), 0);
    free(copy);
    return edited;
}

static Bytes edited_png(const WorldFile *file)
{
    static const uint8_t PAINTS[][4] = {{0}, {0, 0, 0, 255}, {255, 255, 255, 255}};
    RgbaImage image;
    Bytes edited;
    assert_true(decode_png(file->data, file->size, SIZE_MAX, &image, &error));
    const size_t count = (size_t)image.width * image.height;
    for (size_t at = below(count), left = 1 + below(40); left-- && at < count; at++)
        memcpy(image.rgba + 4 * at, PAINTS[below(COUNT(PAINTS))], 4);
    assert_true(encode_png(&image, &edited, &error));
    free(image.rgba);
    return edited;
}

/* The same files, but that the one at `place` has other bytes. */
static FileSet copy_of(const FileSet *files, size_t place, Bytes other)
{
    FileSet copy = {0};
    for (size_t i = 0; i < files->count; i++) {
        const WorldFile *file = &files->list[i];
        assert_true(file_set_add(&copy, file->name, i == place ? other.data : file->data,
                                 i == place ? other.size : file->size, &error));
    }
    return copy;
}

/* Tries edits until one leaves a world that loads, and returns its id. */
static uint64_t edit_once(FileSet *files)
{
    if (!files->list)
        abort();
    for (;;) {
        const size_t place = below(files->count);
        const WorldFile *file = &files->list[place];
        if (!is_read(file) || (is_png(file->name) && below(3)) || strstr(file->name, "cuts/"))
            continue;
        const Bytes bytes = is_png(file->name) ? edited_png(file) : edited_yaml(file);
        FileSet edited = copy_of(files, place, bytes);
        free(bytes.data);
        World *world = folder_load_or_refuse(&edited, BUILT_IN_SOURCES, "", &error);
        file_set_free(world ? files : &edited);
        if (!world)
            continue;
        const uint64_t id = world->id;
        *files = edited;
        free(world);
        return id;
    }
}

static void assert_mod_is_same_and_small(const FileSet *game, const FileSet *edited, uint64_t id,
                                         size_t edits)
{
    FileSet mod = {0};
    if (!make_mod(&(ModPlan){"game", game, edited, id}, BUILT_IN_SOURCES, &mod, &error))
        fail_msg("%s", error.text);
    World *world = folder_load_or_refuse(&mod, BUILT_IN_SOURCES, "", &error);
    assert_int_equal(world->id, id);
    const WorldFile *yaml = file_set_find(&mod, WORLD_YAML);
    if (yaml->size > sizeof "flipscreen: 1\nmod-of: game" + edits * BYTES_FOR_EDIT)
        fail_msg("%.*s", (int)yaml->size, yaml->data);
    assert_true(edits || mod.count == 1);
    free(world);
    file_set_free(&mod);
}

static void try_edits_of(const FileSet *game)
{
    World *world = folder_load_or_refuse(game, BUILT_IN_SOURCES, "", &error);
    assert_mod_is_same_and_small(game, game, world->id, 0);
    free(world);
    for (size_t round = 0; round < ROUNDS; round++) {
        FileSet edited = copy_of(game, SIZE_MAX, (Bytes){0});
        uint64_t id = 0;
        for (size_t i = 0; i < EDITS; i++)
            id = edit_once(&edited);
        assert_mod_is_same_and_small(game, &edited, id, EDITS);
        file_set_free(&edited);
    }
}

TEST(any_edit_of_a_starter_or_a_built_in_world_makes_a_small_mod_of_the_same_world)
{
    for (const Base *base = BUILT_IN_SOURCES; base->name; base++)
        if (!base->is_earlier)
            try_edits_of(&base->files);
}

TEST(so_does_any_edit_of_an_extracted_original)
{
    for (const char *const *rules = GAME_NAMES; *rules; rules++) {
        Copy *copy = find_original(*rules);
        FileSet files = {0};
        if (!copy) {
            skip();
            return;
        }
        assert_true(folder_extract(copy->world, &files, &error));
        copy_free(copy);
        try_edits_of(&files);
        file_set_free(&files);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            any_edit_of_a_starter_or_a_built_in_world_makes_a_small_mod_of_the_same_world),
        cmocka_unit_test(so_does_any_edit_of_an_extracted_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
